//! The line, the ellipse and the rectangle: two points, given by a drag or by two clicks.

use kurbo::{Point, Rect};

use super::{Gesture, GestureStatus, Pointer, Preview, Prompt};
use crate::paint::model::figure::Figure;
use crate::paint::model::grid::{self, SnapGrid};

/// What the two points make.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum SpanKind {
    Line,
    Ellipse,
    Rectangle,
}

/// Two points in the making.
pub(crate) struct Span {
    kind: SpanKind,
    grid: Option<SnapGrid>,
    pressed_at: Point,
    pub(super) from: Point,
    pub(super) to: Point,
}

impl Span {
    /// Sets the first point.
    pub(crate) fn new(kind: SpanKind, pointer: Pointer, grid: Option<SnapGrid>) -> Self {
        let from = pointer.snapped(grid);
        Self {
            kind,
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
        self.to = match self.kind {
            _ if !pointer.shift => to,
            SpanKind::Line => grid::hold_angle(self.from, to),
            SpanKind::Ellipse | SpanKind::Rectangle => grid::hold_square(self.from, to),
        };
    }

    /// Ends a drag or a second click; after a first click, waits for the second.
    fn release(&mut self, pointer: Pointer) -> GestureStatus {
        if pointer.is_near(self.pressed_at) || self.from == self.to {
            GestureStatus::Going
        } else {
            GestureStatus::Done
        }
    }

    fn result(&self) -> Preview {
        let rect = Rect::from_points(self.from, self.to);
        match self.kind {
            _ if self.from == self.to => Preview::Nothing,
            SpanKind::Line => Preview::New(Figure::Line([self.from, self.to])),
            SpanKind::Ellipse => Preview::New(Figure::Ellipse(rect)),
            SpanKind::Rectangle => Preview::New(Figure::rectangle(rect)),
        }
    }

    fn prompt(&self) -> Option<Prompt> {
        Some(Prompt::SecondPoint)
    }
}
