//! What is opened and saved.

use std::sync::Arc;

use crate::codec::Metadata;
use crate::paint::model::drawing::Drawing;
use crate::paint::render::Rasters;

/// A drawing with the pixels of its pictures. It is cheap to clone and hand to a worker thread.
#[derive(Clone, Debug, Default)]
pub(crate) struct Artwork {
    pub(crate) drawing: Arc<Drawing>,
    pub(crate) rasters: Rasters,
}

/// What the file of the page's picture says, if `drawing` has one.
pub(super) fn metadata_of(drawing: &Drawing) -> Metadata {
    let picture = drawing.page_picture();
    picture.map_or_else(Metadata::default, |picture| Metadata::read(&picture.bytes))
}
