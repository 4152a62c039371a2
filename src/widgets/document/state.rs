//! What is known of one document's file and of its crash copy.

use std::cell::{Cell, OnceCell, RefCell};
use std::path::PathBuf;

use crate::base::storage::{CopyFormat, CrashCopy, FileStamp};
use crate::widgets::debounce::DebouncedWrite;

/// How the work stands with its file, for a target `T` and a revision `R`.
#[derive(Clone)]
pub(super) struct FileState<T, R> {
    /// The file that it came from or last went to.
    pub(super) path: Option<PathBuf>,
    /// That file as this window last read or wrote it.
    pub(super) stamp: Option<FileStamp>,
    /// Where Save writes without asking.
    pub(super) target: Option<T>,
    /// What the file holds, or what a new document started as. Recovered work has none.
    pub(super) saved: Option<R>,
    /// Whether the file was opened, and this window has never saved it.
    pub(super) is_original: bool,
}

impl<T, R> Default for FileState<T, R> {
    fn default() -> Self {
        Self {
            path: None,
            stamp: None,
            target: None,
            saved: None,
            is_original: false,
        }
    }
}

/// What a widget keeps for its controller, with targets `T` and crash copies in the format `F`.
pub(crate) struct DocumentState<T, F: CopyFormat> {
    pub(super) file: RefCell<FileState<T, F::Revision>>,
    /// Held by each job from its first question to its end, so that jobs keep their order.
    pub(super) job_lock: tokio::sync::Mutex<()>,
    /// Held only while a job's worker runs, so it can be waited for even under a dialog.
    pub(super) io_lock: tokio::sync::Mutex<()>,
    /// The profile's folder, in which crash copies go.
    pub(super) data_folder: OnceCell<PathBuf>,
    /// This window's crash copy, which is touched only inside `copy_writes`.
    pub(super) copy: Cell<Option<CrashCopy<F>>>,
    pub(super) copy_writes: DebouncedWrite,
    /// What the copy holds or is about to; `None` when there is nothing to keep.
    pub(super) copied: RefCell<Option<F::Revision>>,
    /// A copy that a crash left, held so that no other window offers it too.
    pub(super) offered: Cell<Option<CrashCopy<F>>>,
    pub(super) is_closed: Cell<bool>,
}

impl<T, F: CopyFormat> Default for DocumentState<T, F> {
    fn default() -> Self {
        Self {
            file: RefCell::default(),
            job_lock: tokio::sync::Mutex::default(),
            io_lock: tokio::sync::Mutex::default(),
            data_folder: OnceCell::new(),
            copy: Cell::default(),
            copy_writes: DebouncedWrite::default(),
            copied: RefCell::default(),
            offered: Cell::default(),
            is_closed: Cell::default(),
        }
    }
}
