//! Paints the strokes of brushes.

use std::ops::Range;

use cairo::Error;
use kurbo::Affine;

use super::painter::Painter;
use crate::drawing::set_colour;
use crate::paint::model::brush::BrushStroke;
use crate::paint::model::style::Colour;

/// How many samples are painted at a time. Those that are out of sight cost next to nothing.
const SAMPLES_AT_ONCE: usize = 16;

impl Painter<'_> {
    /// Paints the `samples` of `stroke`, which lies on the page by `to_page`, with `colour` as its own.
    pub(super) fn brush_stroke(
        &self,
        stroke: &BrushStroke,
        samples: Range<usize>,
        to_page: Affine,
        colour: Colour,
    ) -> Result<(), Error> {
        let (visible, copies) = (
            self.visible()?,
            Vec::from_iter(stroke.copies().map(|copy| to_page * copy)),
        );
        for start in samples.clone().step_by(SAMPLES_AT_ONCE) {
            let run = start..samples.end.min(start + SAMPLES_AT_ONCE);
            let bounds = stroke.bounds_of(run.clone());
            let shows = |copy: &&Affine| {
                (self.view * **copy)
                    .transform_rect_bbox(bounds)
                    .overlaps(visible)
            };
            let shown = Vec::from_iter(copies.iter().filter(shows));
            if shown.is_empty() {
                continue;
            }
            // Each dab goes down in all copies before the next, as it did while the stroke grew.
            for dab in stroke.dabs(run) {
                set_colour(self.cr, dab.colour.unwrap_or(colour), 1.0);
                for &&copy in &shown {
                    self.trace(&(copy * &dab.area), visible);
                    self.cr.fill()?;
                }
            }
        }
        Ok(())
    }
}
