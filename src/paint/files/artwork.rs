//! What is opened and saved.

use std::sync::Arc;

use crate::codec::{Metadata, Pixels};
use crate::paint::model::drawing::Drawing;
use crate::paint::render::flat::{self, PageBackground};
use crate::paint::render::{Rasters, RenderError};

/// A drawing with the pixels of its pictures. It is cheap to clone and hand to a worker thread.
#[derive(Clone, Debug, Default)]
pub(crate) struct Artwork {
    pub(crate) drawing: Arc<Drawing>,
    pub(crate) rasters: Rasters,
}

impl Artwork {
    /// The whole page on `background`, at most `side` pixels long or high.
    pub(crate) fn shrunk(
        &self,
        side: u16,
        background: PageBackground,
    ) -> Result<Pixels, RenderError> {
        let scale = f64::from(side) / self.drawing.size.rect().size().max_side();
        flat::render(&self.drawing, &self.rasters, scale.min(1.0), background)
    }
}

/// What the file of the page's picture says, if `drawing` has one.
pub(super) fn metadata_of(drawing: &Drawing) -> Metadata {
    let picture = drawing.page_picture();
    picture.map_or_else(Metadata::default, |picture| Metadata::read(&picture.bytes))
}
