//! A rectangle dragged out to select shapes or to crop the page.

use kurbo::{Point, Rect};

use super::{Gesture, Pointer, Preview};
use crate::paint::model::grid::{self, SnapGrid};

/// A rubber band.
pub(crate) struct Band {
    to_preview: fn(Rect) -> Preview,
    grid: Option<SnapGrid>,
    from: Point,
    /// The opposite corner, while it is further than a click would go.
    to: Option<Point>,
    /// Whether Shift makes it square; when selecting, Shift adds instead.
    can_be_square: bool,
}

impl Band {
    /// A band that selects what it surrounds.
    pub(crate) fn selecting(pointer: Pointer) -> Self {
        Self {
            to_preview: Preview::Band,
            grid: None,
            from: pointer.at,
            to: None,
            can_be_square: false,
        }
    }

    /// A band that crops the page.
    pub(crate) fn cropping(pointer: Pointer, grid: Option<SnapGrid>) -> Self {
        let from = pointer.snapped(grid);
        Self {
            to_preview: Preview::Crop,
            grid,
            from,
            to: None,
            can_be_square: true,
        }
    }
}

impl Gesture for Band {
    fn motion(&mut self, pointer: Pointer) {
        let mut to = pointer.snapped(self.grid);
        if pointer.shift && self.can_be_square {
            to = grid::hold_square(self.from, to);
        }
        self.to = (!pointer.is_near(self.from)).then_some(to);
    }

    fn result(&self) -> Preview {
        self.to.map_or(Preview::Nothing, |to| {
            (self.to_preview)(Rect::from_points(self.from, to))
        })
    }
}
