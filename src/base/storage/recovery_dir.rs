//! A folder that one window holds for its unsaved work.
//!
//! The system frees the lock however the process ends, so a folder that can be locked is one
//! that a crash left behind.

use std::cmp::Reverse;
use std::fs::{self, File, OpenOptions};
use std::io;
use std::path::{Path, PathBuf};

/// The file that is locked.
const LOCK: &str = "lock";

/// A locked folder.
#[derive(Debug)]
pub(crate) struct RecoveryDir {
    folder: PathBuf,
    /// The file without which the folder holds nothing worth offering.
    main_file: &'static str,
    _lock: File,
}

impl RecoveryDir {
    /// A new, empty folder under `root`.
    pub(super) fn create(root: &Path, main_file: &'static str) -> io::Result<Self> {
        fs::create_dir_all(root)?;
        Self::lock(
            tempfile::Builder::new()
                .prefix("unsaved-")
                .tempdir_in(root)?
                .keep(),
            main_file,
        )
    }

    /// The folder under `root` with the newest `main_file`, of those that no window holds.
    pub(super) fn left_behind(root: &Path, main_file: &'static str) -> Option<Self> {
        let written = |folder: PathBuf| {
            Some((
                folder.join(main_file).metadata().ok()?.modified().ok()?,
                folder,
            ))
        };
        let entries = fs::read_dir(root).ok()?.flatten();
        let mut folders: Vec<_> = entries.filter_map(|entry| written(entry.path())).collect();
        folders.sort_by_key(|(time, _)| Reverse(*time));
        folders
            .into_iter()
            .find_map(|(_, folder)| Self::lock(folder, main_file).ok())
    }

    /// Takes `folder`, unless another window has it.
    fn lock(folder: PathBuf, main_file: &'static str) -> io::Result<Self> {
        let lock = OpenOptions::new()
            .create(true)
            .append(true)
            .open(folder.join(LOCK))?;
        lock.try_lock()?;
        Ok(Self {
            folder,
            main_file,
            _lock: lock,
        })
    }

    /// Whether it is still there. Someone who frees up the disk may have deleted it.
    pub(super) fn exists(&self) -> bool {
        self.path(LOCK).exists()
    }

    /// Where the file called `name` is in it.
    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    /// Deletes the folder. One that cannot be deleted is merely offered again.
    pub(super) fn discard(self) {
        // The main file first, so that what a kill leaves here is not taken for work.
        let _ = fs::remove_file(self.path(self.main_file));
        let _ = fs::remove_dir_all(&self.folder);
    }
}
