//! The stamp, which leaves a picture where the page is clicked.

use std::sync::Arc;

use kurbo::{Affine, Point};

use super::{Gesture, Pointer, Preview};
use crate::paint::model::figure::Figure;
use crate::paint::model::picture::Picture;
use crate::paint::model::shape::{PICTURE_SCALES, Shape};
use crate::paint::model::style::Style;
use crate::paint::model::tool_size::ToolSize;

/// A stamp's longest side at each size, on a blank page.
const SIDES: [f64; 4] = [60.0, 110.0, 180.0, 290.0];

/// The stamp in hand.
#[derive(Clone, Debug, Default)]
pub(crate) struct StampSetting {
    /// There is none until the first has been loaded.
    pub(crate) picture: Option<Arc<Picture>>,
    pub(crate) size: ToolSize,
}

impl StampSetting {
    /// What it leaves with its middle `at` a point, on a page of this
    /// [unit](crate::base::pixel_size::PixelSize::unit).
    pub(crate) fn shape(&self, at: Point, unit: f64) -> Option<Shape> {
        let picture = self.picture.clone()?;
        let whole = picture.size.rect();
        // A tiny picture stays smaller than its size says, rather than leave nothing.
        let scale =
            (self.size.of(SIDES) * unit / whole.size().max_side()).min(PICTURE_SCALES.end() / 2.0);
        let placing = Affine::translate(-whole.center().to_vec2())
            .then_scale(scale)
            .then_translate(at.to_vec2());
        let shape = Shape::new(Figure::Picture(picture), Style::default()).transformed(placing);
        Some(shape.tagged(|tags| tags.is_stamp = true))
    }
}

/// A stamp that follows the pointer until the button comes up.
pub(crate) struct Stamping(pub(crate) Arc<Shape>);

impl Gesture for Stamping {
    fn motion(&mut self, pointer: Pointer) {
        let shift = Affine::translate(pointer.at - self.0.bounds().center());
        self.0 = Arc::new(self.0.transformed(shift));
    }

    fn result(&self) -> Preview {
        Preview::Added {
            added: vec![self.0.clone()],
            changed: Vec::new(),
        }
    }
}
