//! Drawings as files: opening, saving, and keeping unsaved work safe. Everything here blocks.

mod artwork;
pub(crate) mod clip_art;
pub(crate) mod file_format;
pub(crate) mod format;
pub(crate) mod gallery;
#[cfg(test)]
mod gallery_tests;
mod loss;
mod open;
pub(crate) mod recovery;
mod save;
pub(crate) mod stamp_folders;
pub(crate) mod starter;
#[cfg(test)]
mod tests;

pub(crate) use self::artwork::Artwork;
pub(crate) use self::file_format::FileFormat;
pub(crate) use self::loss::Loss;
pub(crate) use self::open::OpenError;
pub(crate) use self::save::{SaveError, SaveTarget};
