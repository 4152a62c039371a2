//! The lock that keeps a profile from being deleted under a window.
//!
//! Windows share it, and deleting takes it alone. The system frees it however a process ends.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::Path;

use super::error::ProfileError;

/// A lock on one profile, until this is dropped.
///
/// Where no lock can be had, as in a read-only home folder, it holds nothing: that is no reason
/// to keep anyone from playing.
#[derive(Debug, Default)]
pub(super) struct Hold(Option<File>);

impl Hold {
    /// Takes the lock at `path` beside any other windows, unless one is deleting the profile.
    pub(super) fn shared(path: &Path) -> Result<Self, ProfileError> {
        Self::take(path, File::try_lock_shared).ok_or(ProfileError::Gone)
    }

    /// Takes the lock at `path` alone, unless a window has it.
    pub(super) fn exclusive(path: &Path) -> Result<Self, ProfileError> {
        Self::take(path, File::try_lock).ok_or(ProfileError::InUse)
    }

    /// Whether another window has this shared lock too.
    pub(super) fn is_held_elsewhere(&self) -> bool {
        self.0.as_ref().is_some_and(|file| {
            let alone = file.try_lock();
            // Even a refused attempt gives up the shared lock.
            let _ = file.lock_shared();
            matches!(alone, Err(TryLockError::WouldBlock))
        })
    }

    /// Has `lock` take the file at `path`; `None` if someone else is in the way.
    fn take(path: &Path, lock: fn(&File) -> Result<(), TryLockError>) -> Option<Self> {
        let Ok(file) = open(path) else {
            return Some(Self(None));
        };
        let is_refused = matches!(lock(&file), Err(TryLockError::WouldBlock));
        (!is_refused).then_some(Self(Some(file)))
    }
}

/// Opens the lock file at `path` both to read and to write, as locks over NFS need.
fn open(path: &Path) -> io::Result<File> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    File::options()
        .read(true)
        .append(true)
        .create(true)
        .open(path)
}
