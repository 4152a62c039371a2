//! What a session keeps of the progress file.

use crate::maze::model::{Records, Run, SavedRun};

/// The part of a session that outlasts the window.
#[derive(Debug, Default)]
pub(super) struct SessionProgress {
    pub(super) records: Records,
    /// The game that Continue takes up, while it is not the one being played.
    pub(super) shelved: Option<Run>,
    /// The game that was last read from the file or handed over for it.
    pub(super) stored: Option<SavedRun>,
    /// Whether anything has changed since it was last handed over for writing.
    pub(super) unsaved: bool,
}
