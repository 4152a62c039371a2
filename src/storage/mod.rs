//! Where Recreio keeps its files, and how it writes any file without risking the old one.

mod locker;

use std::env;
use std::fs::{self, File, OpenOptions, Permissions};
use std::io::{self, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

pub(crate) use self::locker::Locker;

/// What Recreio's own folders are called.
const NAME: &str = "recreio";

/// As many symbolic links in a row as Linux itself follows.
const MAX_LINKS: usize = 40;

/// The folder of the settings.
pub(crate) fn config_folder() -> PathBuf {
    xdg_folder("XDG_CONFIG_HOME", ".config").join(NAME)
}

/// The folder of what users would miss: progress and unsaved drawings.
pub(crate) fn data_folder() -> PathBuf {
    data_home().join(NAME)
}

/// The folder that all programs keep data in, and where the desktop looks for menu entries.
pub(crate) fn data_home() -> PathBuf {
    xdg_folder("XDG_DATA_HOME", ".local/share")
}

/// The folder of what can be made again.
pub(crate) fn cache_folder() -> PathBuf {
    xdg_folder("XDG_CACHE_HOME", ".cache").join(NAME)
}

/// A folder that lasts until logging out, and is writable even when the home folder is not.
pub(crate) fn runtime_folder() -> PathBuf {
    xdg_folder("XDG_RUNTIME_DIR", ".cache").join(NAME)
}

/// The folder that `variable` names, or else `~/fallback`.
fn xdg_folder(variable: &str, fallback: &str) -> PathBuf {
    env::var_os(variable)
        .map(PathBuf::from)
        .filter(|folder| folder.is_absolute())
        .unwrap_or_else(|| env::home_dir().unwrap_or_else(env::temp_dir).join(fallback))
}

/// Replaces the file at `path` by `bytes`, wholly or not at all.
///
/// It follows symbolic links, keeps the old file's permissions, and refuses a read-only file.
pub(crate) fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = follow_links(path)?;
    let folder = match path.parent() {
        Some(folder) if !folder.as_os_str().is_empty() => folder,
        _ => Path::new("."),
    };
    let old_permissions = permissions_to_keep(&path)?;

    // Dropping the sibling, as any failure below does, deletes it.
    let mut sibling = tempfile::Builder::new()
        .prefix(".recreio-")
        .permissions(Permissions::from_mode(0o666))
        .tempfile_in(folder)?;
    if let Some(permissions) = old_permissions {
        // A USB stick's FAT has no permissions to set, which is no reason to fail.
        let _ = sibling.as_file().set_permissions(permissions);
    }
    sibling.as_file_mut().write_all(bytes)?;
    sibling.as_file().sync_all()?;
    sibling.persist(&path).map_err(|failure| failure.error)?;

    // The file is in place by now; not every file system can sync a folder.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Like [`write`], for Recreio's own files, whose folders may not exist yet.
pub(crate) fn write_creating_folders(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    write(path, bytes)
}

/// The permissions of the file to be replaced, or why it must not be.
fn permissions_to_keep(path: &Path) -> io::Result<Option<Permissions>> {
    match fs::metadata(path) {
        Ok(old) if old.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
        Ok(old) if !old.is_file() => Err(io::ErrorKind::InvalidInput.into()),
        // Renaming would replace even a file that its owner protected, so ask the system first.
        Ok(old) => OpenOptions::new()
            .append(true)
            .open(path)
            .map(|_| Some(old.permissions())),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(error) => Err(error),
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
