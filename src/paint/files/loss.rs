//! What saving over a picture that came from elsewhere would cost.

use super::artwork::Artwork;
use super::save::FileFormat;
use crate::codec::Extras;
use crate::paint::model::drawing::Drawing;

/// Something of a picture's file that is gone once a drawing is saved over it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Loss {
    /// What the shapes cover.
    Covered,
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
        let Some(backdrop) = &original.backdrop else {
            return Vec::new();
        };
        let picture = &backdrop.picture;
        let page = self.drawing.size.rect();
        let is_whole = self.drawing.backdrop.as_ref().is_some_and(|now| {
            now.picture == *picture && page.contains_rect(picture.size.rect() + now.origin)
        });
        let is_see_through = self.rasters.is_see_through(picture);
        let extras = Extras::read(&picture.bytes);
        let losses = [
            (Loss::Covered, !self.drawing.shapes.is_empty()),
            (Loss::Cropped, !is_whole),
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
