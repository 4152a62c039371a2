//! Tells whether something else has written a file.

use std::fs;
use std::path::Path;
use std::time::SystemTime;

/// What changes when a file is written. Its inode is left out, as a USB stick or a network
/// folder may give it a new one each time that it is mounted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct FileStamp {
    length: u64,
    modified: SystemTime,
}

impl FileStamp {
    /// The stamp of the file at `path`; `None` if there is none within reach.
    pub(crate) fn of(path: &Path) -> Option<Self> {
        let metadata = fs::metadata(path).ok()?;
        Some(Self {
            length: metadata.len(),
            modified: metadata.modified().ok()?,
        })
    }
}
