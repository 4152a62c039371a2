//! Tells files from the folders, pipes and devices that a path can also name.

use std::path::Path;
use std::{fs, io};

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
