//! The pixels of a stroke of a brush, while it grows. Each sample is painted once, so its last
//! second costs what its first did.

use std::collections::BTreeMap;
use std::rc::Rc;

use cairo::Error;
use kurbo::Affine;

use super::image::{CellIndex, Image};
use super::trail::squares_under;
use super::viewport::Viewport;
use crate::paint::model::brush::BrushStroke;
use crate::paint::model::style::Style;
use crate::paint::render::rasters::Rasters;

/// A stroke's pixels. They are opaque, and are faded as a whole.
pub(super) struct BrushTrail {
    pub(super) style: Style,
    /// The stroke as far as it has been painted.
    painted: Option<BrushStroke>,
    /// The squares, by the bits of the zoom that each was painted at, and its place.
    squares: BTreeMap<(u64, CellIndex), Rc<Image>>,
}

impl BrushTrail {
    /// A trail in `style`, with nothing painted yet.
    pub(super) fn new(style: Style) -> Self {
        Self {
            style,
            painted: None,
            squares: BTreeMap::new(),
        }
    }

    /// Whether `stroke` is this one, as it was or longer.
    pub(super) fn leads_to(&self, stroke: &BrushStroke) -> bool {
        self.painted.as_ref().is_some_and(|painted| {
            painted.seed == stroke.seed && painted.samples.front() == stroke.samples.front()
        })
    }

    /// Its pixels, some of which may be of another scale.
    pub(super) fn images(&self) -> impl Iterator<Item = &Rc<Image>> {
        self.squares.values()
    }

    /// Paints the samples of `stroke` that are new, as far as they are in `viewport`.
    pub(super) fn extend(
        &mut self,
        stroke: &BrushStroke,
        to_page: Affine,
        viewport: Viewport,
        rasters: &Rasters,
    ) -> Result<(), Error> {
        let known = self
            .painted
            .replace(stroke.clone())
            .map_or(0, |painted| painted.samples.len());
        let new = known..stroke.samples.len();
        let boxes = new.clone().map(|index| stroke.bounds_of(index..index + 1));
        let boxes = boxes.flat_map(|rect| {
            stroke
                .copies()
                .map(move |copy| (to_page * copy).transform_rect_bbox(rect))
        });
        for (cell, rect) in squares_under(boxes, viewport) {
            let key = (viewport.scale.zoom.to_bits(), cell);
            // A square that is on the screen never changes, so a new one takes its place.
            let image = match self.squares.get(&key) {
                Some(shown) => shown.copy_of(rect)?,
                None => Image::new(rect, viewport.scale)?,
            };
            image.paint(rasters, |painter| {
                painter.brush_stroke(stroke, new.clone(), to_page, self.style.foreground)
            })?;
            self.squares.insert(key, Rc::new(image));
        }
        Ok(())
    }
}
