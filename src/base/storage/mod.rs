//! Where Recreio keeps its files, and how it writes any file without risking the old one.

mod access;
mod in_place;
mod recovery_dir;
mod stored_file;
mod write;

use std::path::{Path, PathBuf};
use std::{env, fs, io};

pub(crate) use self::in_place::InPlaceError;
pub(crate) use self::recovery_dir::RecoveryDir;
pub(crate) use self::stored_file::{Loaded, Stored, StoredFile, StoredFileError};
pub(crate) use self::write::write;

/// What Recreio's own folders are called.
const NAME: &str = "recreio";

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

/// The folder in which the desktop shows WebDAV, Google Drive and other servers.
fn gvfs_folder() -> PathBuf {
    xdg_folder("XDG_RUNTIME_DIR", ".cache").join("gvfs")
}

/// The folder that `variable` names, or else `~/fallback`.
fn xdg_folder(variable: &str, fallback: &str) -> PathBuf {
    env::var_os(variable)
        .map(PathBuf::from)
        .filter(|folder| folder.is_absolute())
        .unwrap_or_else(|| env::home_dir().unwrap_or_else(env::temp_dir).join(fallback))
}

/// Something that is neither a file nor a folder. It travels inside an [`io::Error`].
#[derive(Debug, thiserror::Error)]
#[error("not an ordinary file")]
pub(crate) struct NotAFile;

/// What the system knows of the file at `path`, unless it is a folder, a pipe or a device.
///
/// Reading or writing one of the last two may never end.
pub(crate) fn ordinary_file(path: &Path) -> io::Result<fs::Metadata> {
    match fs::metadata(path)? {
        found if found.is_file() => Ok(found),
        found if found.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
        _ => Err(io::Error::other(NotAFile)),
    }
}

/// Like [`write()`], for Recreio's own files, whose folders may not exist yet.
pub(crate) fn write_creating_folders(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    write(path, bytes)
}
