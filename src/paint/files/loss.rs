//! What saving over a picture that came from elsewhere would cost.

use super::artwork::Artwork;
use super::file_format::FileFormat;
use crate::codec::Extras;
use crate::paint::model::drawing::Drawing;
use crate::paint::model::shape::stretches;

/// Something of a picture's file that is gone once a drawing is saved over it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Loss {
    /// What the shapes cover.
    Covered,
    /// What the eraser took out, or what was where a part has been moved from.
    Erased,
    /// The pixels that shrinking drops.
    Size,
    /// What lies outside the page.
    Cropped,
    /// The detail that JPEG drops each time.
    Sharpness,
    Transparency,
    Motion,
    RichColour,
    Location,
    Notes,
}

impl Artwork {
    /// What saving in `format` would lose of the picture file that opened as `original`.
    pub(crate) fn losses(&self, original: &Drawing, format: FileFormat) -> Vec<Loss> {
        let Some(picture) = original.page_picture() else {
            return Vec::new();
        };
        let now = self
            .drawing
            .layers()
            .find(|shape| shape.figure().picture() == Some(picture));
        let is_see_through = self.rasters.is_see_through(picture);
        let extras = Extras::read(&picture.bytes);
        let losses = [
            (
                Loss::Covered,
                !self.drawing.shapes.is_empty()
                    || self.drawing.plane.is_some()
                    || self.drawing.stencil.is_some()
                    || now.is_some_and(|now| !now.mosaics().is_empty()),
            ),
            (Loss::Erased, now.is_some_and(|now| !now.gaps().is_empty())),
            (
                Loss::Size,
                now.is_some_and(|now| stretches(now.transform()).1 < 0.999),
            ),
            (
                Loss::Cropped,
                (now.is_none() && self.drawing.stencil.is_none()) || self.drawing.is_cropped(),
            ),
            (Loss::Sharpness, format == FileFormat::Jpeg),
            (
                Loss::Transparency,
                is_see_through && format != FileFormat::Png,
            ),
            (Loss::Motion, extras.motion),
            (Loss::RichColour, extras.rich_colour),
            (Loss::Location, extras.location),
            (Loss::Notes, extras.notes),
        ];
        losses
            .into_iter()
            .filter_map(|(loss, is_lost)| is_lost.then_some(loss))
            .collect()
    }
}
