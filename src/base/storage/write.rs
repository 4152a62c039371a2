//! Writes a file without risking its old content, or changing who can open it.

use std::fs::{self, File, Metadata, OpenOptions};
use std::io::{self, ErrorKind};
use std::os::unix::fs::{MetadataExt, OpenOptionsExt};
use std::path::{Path, PathBuf};

use rustix::fs::Access;
use tempfile::NamedTempFile;

use super::ordinary::ordinary_file;
use super::sync::write_and_sync;
use super::{access, in_place};
use crate::base::folders;

/// As many symbolic links in a row as Linux itself follows.
const MAX_LINKS: usize = 40;

/// Replaces the file at `path` by `bytes`, wholly or not at all.
///
/// It follows symbolic links, and refuses a read-only file. The file keeps its owner, group,
/// permissions, attributes and other names.
pub(crate) fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = follow_links(path)?;
    let old = match ordinary_file(&path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return create(&path, bytes),
        old => old?,
    };
    // Renaming would replace even a file that its owner protected, so ask the system first.
    rustix::fs::access(&path, Access::WRITE_OK)?;
    match swap(&path, &old, bytes) {
        Err(error) if is_refusal(&error) => in_place::overwrite(&path, bytes),
        outcome => outcome,
    }
}

/// Like [`write()`], for Recreio's own files, whose folders may not exist yet.
pub(crate) fn write_creating_folders(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    write(path, bytes)
}

/// Writes a file that is not there yet.
fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    match sibling(path, 0o666).and_then(|sibling| move_into_place(sibling, bytes, path)) {
        Err(error) if is_refusal(&error) => write_and_sync(
            File::options().write(true).create_new(true).open(path)?,
            bytes,
        )
        .inspect_err(|_| _ = fs::remove_file(path)),
        outcome => outcome,
    }
}

/// Puts a new file, which the same people can open, in place of the `old` one at `path`.
fn swap(path: &Path, old: &Metadata, bytes: &[u8]) -> io::Result<()> {
    // Its other names would go on showing the old content, and a server would forget whom it
    // was shared with.
    if old.nlink() > 1 || fs::canonicalize(path).is_ok_and(|path| path.starts_with(folders::gvfs()))
    {
        return Err(ErrorKind::Unsupported.into());
    }
    let sibling = sibling(path, 0o600)?;
    access::copy(path, old, sibling.as_file()).map_err(|_| ErrorKind::Unsupported)?;
    move_into_place(sibling, bytes, path)
}

/// Whether `error` forbids only the swap, so that the file itself may still be written.
fn is_refusal(error: &io::Error) -> bool {
    matches!(
        error.kind(),
        ErrorKind::PermissionDenied
            | ErrorKind::Unsupported
            // The file is a mount point, as a sandbox makes of the one file that it lets in.
            | ErrorKind::ReadOnlyFilesystem
            | ErrorKind::ResourceBusy
            // Some network folders and phones rename onto no name that is taken.
            | ErrorKind::AlreadyExists
    )
}

/// An empty file beside `path`, which is deleted if it is dropped.
fn sibling(path: &Path, mode: u32) -> io::Result<NamedTempFile> {
    // Only for writing, as GVFS opens no file both ways.
    let mut options = OpenOptions::new();
    options.write(true).create_new(true).mode(mode);
    tempfile::Builder::new()
        .prefix(".recreio-")
        .make_in(folder_of(path), |sibling| options.open(sibling))
}

/// Fills `sibling` with `bytes`, and renames it to `path`.
fn move_into_place(sibling: NamedTempFile, bytes: &[u8], path: &Path) -> io::Result<()> {
    // A network folder renames only a file that has been closed.
    let (file, name) = sibling.into_parts();
    write_and_sync(file, bytes)?;
    name.persist(path).map_err(|failure| failure.error)?;
    // The file is in place by now; not every file system can sync a folder.
    let _ = File::open(folder_of(path)).and_then(|folder| folder.sync_all());
    Ok(())
}

/// The folder that holds `path`.
fn folder_of(path: &Path) -> &Path {
    match path.parent() {
        Some(folder) if !folder.as_os_str().is_empty() => folder,
        _ => Path::new("."),
    }
}

/// The path that `path` leads to, even if no file is there yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        match fs::read_link(&path) {
            Ok(target) => path = path.parent().unwrap_or(Path::new("")).join(target),
            Err(_) => return Ok(path),
        }
    }
    fs::canonicalize(path)
}

#[cfg(test)]
mod tests {
    use std::fs::Permissions;
    use std::os::unix::fs::PermissionsExt;

    use super::*;

    #[test]
    fn writing_keeps_the_permissions_and_leaves_no_other_file() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a");
        fs::write(&path, "old").unwrap();
        fs::set_permissions(&path, Permissions::from_mode(0o640)).unwrap();
        write(&path, b"new").unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"new");
        assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, 0o640);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn writing_follows_a_link_even_to_a_missing_file() {
        let folder = tempfile::tempdir().unwrap();
        let link = folder.path().join("link");
        std::os::unix::fs::symlink("target", &link).unwrap();
        write(&link, b"new").unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read(folder.path().join("target")).unwrap(), b"new");
    }

    #[test]
    fn a_folder_or_a_loop_of_links_is_never_replaced() {
        let folder = tempfile::tempdir().unwrap();
        let link = folder.path().join("loop");
        std::os::unix::fs::symlink("loop", &link).unwrap();
        assert!(write(&link, b"new").is_err());
        let error = write(folder.path(), b"new").unwrap_err();
        assert_eq!(error.kind(), io::ErrorKind::IsADirectory);
    }
}
