//! The line, the ellipse and the rectangle: two points, given by a drag or by two clicks.

use kurbo::{Point, Rect};

use super::{Draft, Gesture, Pointer, Progress, Prompt};
use crate::paint::model::figure::Figure;
use crate::paint::model::grid::{self, Grid};

/// What the two points make.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Between {
    Line,
    Ellipse,
    Rectangle,
}

/// Two points in the making.
pub(crate) struct Span {
    between: Between,
    grid: Option<Grid>,
    pressed_at: Point,
    pub(super) from: Point,
    pub(super) to: Point,
}

impl Span {
    /// Sets the first point.
    pub(crate) fn new(between: Between, pointer: Pointer, grid: Option<Grid>) -> Self {
        let from = pointer.snapped(grid);
        Self {
            between,
            grid,
            pressed_at: pointer.at,
            from,
            to: from,
        }
    }
}

impl Gesture for Span {
    /// Moves the second point. Shift holds a line's angle, and makes a circle or a square.
    fn motion(&mut self, pointer: Pointer) {
        let to = pointer.snapped(self.grid);
        self.to = match self.between {
            _ if !pointer.shift => to,
            Between::Line => grid::hold_angle(self.from, to),
            Between::Ellipse | Between::Rectangle => grid::hold_square(self.from, to),
        };
    }

    /// Ends a drag or a second click; after a first click, waits for the second.
    fn release(&mut self, pointer: Pointer) -> Progress {
        if pointer.is_near(self.pressed_at) || self.from == self.to {
            Progress::Going
        } else {
            Progress::Done
        }
    }

    /// The figure between the two points.
    fn result(&self) -> Draft {
        let rect = Rect::from_points(self.from, self.to);
        match self.between {
            _ if self.from == self.to => Draft::Nothing,
            Between::Line => Draft::New(Figure::Line([self.from, self.to])),
            Between::Ellipse => Draft::New(Figure::Ellipse(rect)),
            Between::Rectangle => Draft::New(Figure::rectangle(rect)),
        }
    }

    /// Asks for the second point.
    fn prompt(&self) -> Option<Prompt> {
        Some(Prompt::SecondPoint)
    }
}
