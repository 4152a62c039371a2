//! Reads and writes files without risking what they hold. Everything here blocks.

mod access;
mod crash_copy;
mod in_place;
mod ordinary;
mod recovery_dir;
mod stamp;
mod stored_file;
mod sync;
mod write;

pub(crate) use self::crash_copy::{CopyFormat, CrashCopy};
pub(crate) use self::in_place::InPlaceError;
pub(crate) use self::ordinary::{NotAFile, ordinary_file};
pub(crate) use self::recovery_dir::RecoveryDir;
pub(crate) use self::stamp::FileStamp;
pub(crate) use self::stored_file::{Loaded, Stored, StoredFile, StoredFileError};
pub(crate) use self::write::{write, write_creating_folders};
