//! The point: one click.

use kurbo::Point;

use super::{Gesture, Pointer, Preview};
use crate::paint::model::figure::Figure;
use crate::paint::model::grid::SnapGrid;

/// A point that follows the pointer until the button comes up.
pub(crate) struct Dot {
    at: Point,
    grid: Option<SnapGrid>,
}

impl Dot {
    /// Puts the point down.
    pub(crate) fn new(pointer: Pointer, grid: Option<SnapGrid>) -> Self {
        Self {
            at: pointer.snapped(grid),
            grid,
        }
    }
}

impl Gesture for Dot {
    fn motion(&mut self, pointer: Pointer) {
        self.at = pointer.snapped(self.grid);
    }

    fn result(&self) -> Preview {
        Preview::New(Figure::Point(self.at))
    }
}
