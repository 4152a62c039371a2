//! Drawings as files: opening, saving, and keeping unsaved work safe. Everything here blocks.

pub(crate) mod format;
mod loss;
mod open;
pub(crate) mod recovery;
mod save;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub(crate) use self::loss::Loss;
pub(crate) use self::open::OpenError;
pub(crate) use self::save::{FileFormat, SaveError, SaveTarget};
use crate::paint::model::drawing::Drawing;
use crate::paint::render::Rasters;

/// A drawing with the pixels of its pictures. It is cheap to clone and hand to a worker thread.
#[derive(Clone, Debug, Default)]
pub(crate) struct Artwork {
    pub(crate) drawing: Arc<Drawing>,
    pub(crate) rasters: Rasters,
}
