//! The curve: a line, then two bends.

use kurbo::Point;

use super::span::{Span, SpanKind};
use super::{Gesture, GestureStatus, Pointer, Preview, Prompt};
use crate::paint::model::figure::Figure;
use crate::paint::model::grid::SnapGrid;

/// How far a curve has come. A bend that is `None` has not been aimed yet.
enum CurveStep {
    Line,
    FirstBend(Option<Point>),
    SecondBend(Point, Option<Point>),
}

/// A curve in the making.
pub(crate) struct Curve {
    line: Span,
    step: CurveStep,
    grid: Option<SnapGrid>,
}

impl Curve {
    /// Starts the line.
    pub(crate) fn new(pointer: Pointer, grid: Option<SnapGrid>) -> Self {
        Self {
            line: Span::new(SpanKind::Line, pointer, grid),
            step: CurveStep::Line,
            grid,
        }
    }
}

impl Gesture for Curve {
    /// Moves the line's end, or the bend in hand.
    fn motion(&mut self, pointer: Pointer) {
        match &mut self.step {
            CurveStep::Line => self.line.motion(pointer),
            CurveStep::FirstBend(bend) | CurveStep::SecondBend(_, bend) => {
                *bend = Some(pointer.snapped(self.grid));
            }
        }
    }

    fn release(&mut self, pointer: Pointer) -> GestureStatus {
        match self.step {
            CurveStep::Line if self.line.release(pointer) == GestureStatus::Going => {}
            CurveStep::Line => self.step = CurveStep::FirstBend(None),
            CurveStep::FirstBend(_) => {
                self.step = CurveStep::SecondBend(pointer.snapped(self.grid), None)
            }
            CurveStep::SecondBend(..) => return GestureStatus::Done,
        }
        GestureStatus::Going
    }

    fn result(&self) -> Preview {
        let (first, second) = match self.step {
            CurveStep::Line | CurveStep::FirstBend(None) => return self.line.result(),
            CurveStep::FirstBend(Some(bend)) => (bend, bend),
            CurveStep::SecondBend(first, second) => (first, second.unwrap_or(first)),
        };
        Preview::New(Figure::Curve([self.line.from, first, second, self.line.to]))
    }

    fn prompt(&self) -> Option<Prompt> {
        Some(match self.step {
            CurveStep::Line => Prompt::SecondPoint,
            CurveStep::FirstBend(_) => Prompt::FirstBend,
            CurveStep::SecondBend(..) => Prompt::SecondBend,
        })
    }
}
