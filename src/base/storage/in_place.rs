//! Writes into a file that cannot be swapped, with its old content kept elsewhere meanwhile.

use std::fs::{self, File, OpenOptions, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::{env, io};

use tempfile::TempDir;

use super::sync::write_and_sync;
use crate::base::folders;

/// Why a file was not written in place. It travels inside an [`io::Error`].
#[derive(Debug, thiserror::Error)]
pub(crate) enum InPlaceError {
    /// The file was left alone.
    #[error("the old content could not be copied aside: {0}")]
    NoCopy(io::Error),
    /// The write failed, and so did putting the old content back.
    #[error("{cause}; the old content is in {copy}")]
    NotRestored { cause: io::Error, copy: PathBuf },
}

/// Replaces the content of the file at `path` by `bytes`, or else puts the old content back.
pub(super) fn overwrite(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // GVFS opens a file for writing only to empty it, and a sticky folder refuses `create`.
    let open = || OpenOptions::new().write(true).truncate(true).open(path);
    overwrite_by(open, path, bytes, &[folders::data(), env::temp_dir()])
}

/// Like [`overwrite`], with `open` to empty the file, and the copy in the first of `backup_folders`
/// that takes it.
fn overwrite_by(
    mut open: impl FnMut() -> io::Result<File>,
    path: &Path,
    bytes: &[u8],
    backup_folders: &[PathBuf; 2],
) -> io::Result<()> {
    let old = fs::read(path)?;
    let name = Path::new(path.file_name().unwrap_or_default());
    let folder = copy_aside(&backup_folders[0], name, &old)
        .or_else(|_| copy_aside(&backup_folders[1], name, &old))
        .map_err(|cause| io::Error::other(InPlaceError::NoCopy(cause)))?;

    let Err(cause) = write_and_sync(open()?, bytes) else {
        return Ok(());
    };
    if open().and_then(|file| write_and_sync(file, &old)).is_ok() {
        return Err(cause);
    }
    let copy = folder.keep().join(name);
    Err(io::Error::other(InPlaceError::NotRestored { cause, copy }))
}

/// A private folder in `parent`, with `content` in a file called `name`. Dropping it deletes it.
fn copy_aside(parent: &Path, name: &Path, content: &[u8]) -> io::Result<TempDir> {
    fs::create_dir_all(parent)?;
    let folder = tempfile::Builder::new()
        .prefix("before-saving-")
        .permissions(Permissions::from_mode(0o700))
        .tempdir_in(parent)?;
    write_and_sync(File::create(folder.path().join(name))?, content)?;
    Ok(folder)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Overwrites "old" by "new" on a disk that is full for the first `failures` writes.
    fn overwrite_failing(folder: &Path, mut failures: u32) -> io::Result<()> {
        let path = folder.join("a");
        fs::write(&path, "old").unwrap();
        let open = || {
            let emptied = File::create(&path);
            let is_full = failures > 0;
            failures = failures.saturating_sub(1);
            if is_full {
                File::create("/dev/full")
            } else {
                emptied
            }
        };
        // The first backup folder cannot be made, as in a home folder that is read-only.
        overwrite_by(
            open,
            &path,
            b"new",
            &[path.join("no"), folder.join("backups")],
        )
    }

    #[test]
    fn a_write_that_fails_is_taken_back_and_leaves_no_copy() {
        let folder = tempfile::tempdir().unwrap();
        let error = overwrite_failing(folder.path(), 1).unwrap_err();
        assert_eq!(error.kind(), io::ErrorKind::StorageFull);
        assert_eq!(fs::read(folder.path().join("a")).unwrap(), b"old");
        assert_eq!(
            fs::read_dir(folder.path().join("backups")).unwrap().count(),
            0
        );
    }

    #[test]
    fn old_content_that_cannot_be_put_back_is_kept_where_the_error_says() {
        let folder = tempfile::tempdir().unwrap();
        let error = overwrite_failing(folder.path(), 2).unwrap_err();
        assert!(matches!(
            error.downcast(),
            Ok(InPlaceError::NotRestored { copy, .. }) if fs::read(&copy).unwrap() == b"old"
        ));
    }

    #[test]
    fn with_nowhere_to_keep_the_old_content_the_file_is_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("backups"), "").unwrap();
        let error = overwrite_failing(folder.path(), 0).unwrap_err();
        assert!(matches!(error.downcast(), Ok(InPlaceError::NoCopy(_))));
        assert_eq!(fs::read(folder.path().join("a")).unwrap(), b"old");
    }
}
