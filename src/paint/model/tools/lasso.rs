//! The lasso: a loop drawn freehand around a part of a picture.

use kurbo::Point;

use super::{Gesture, Pointer, Preview};
use crate::paint::model::polygon;

/// The most corners that a loop has. A longer one loses every other, and is still as smooth to see.
const MAX_CORNERS: usize = 1000;

/// How far apart its corners are at first, in screen pixels.
const SPACING: f64 = 3.0;

/// A loop in the making. A straight line closes it.
pub(crate) struct Lasso {
    corners: Vec<Point>,
    spacing: f64,
}

impl Lasso {
    /// Starts the loop.
    pub(crate) fn new(pointer: Pointer) -> Self {
        Self {
            corners: vec![pointer.at],
            spacing: SPACING,
        }
    }
}

impl Gesture for Lasso {
    fn motion(&mut self, pointer: Pointer) {
        let is_far = |last: &Point| last.distance(pointer.at) > self.spacing * pointer.pixel;
        if self.corners.last().is_some_and(is_far) {
            self.corners.push(pointer.at);
        }
        if self.corners.len() > MAX_CORNERS {
            self.corners = self.corners.iter().copied().step_by(2).collect();
            self.spacing *= 2.0;
        }
    }

    fn result(&self) -> Preview {
        match self.corners.len() {
            ..3 => Preview::Nothing,
            _ => Preview::Part(polygon::closed(&self.corners)),
        }
    }
}
