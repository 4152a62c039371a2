//! Drawings as files: opening, saving, and keeping unsaved work safe. Everything here blocks.

mod artwork;
pub(crate) mod format;
mod loss;
mod open;
pub(crate) mod recovery;
mod save;
#[cfg(test)]
mod tests;

pub(crate) use self::artwork::Artwork;
pub(crate) use self::loss::Loss;
pub(crate) use self::open::OpenError;
pub(crate) use self::save::{FileFormat, SaveError, SaveTarget};
