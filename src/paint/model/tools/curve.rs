//! The curve: a line, then two bends.

use kurbo::Point;

use super::span::{Between, Span};
use super::{Draft, Gesture, Pointer, Progress, Prompt};
use crate::paint::model::figure::Figure;
use crate::paint::model::grid::Grid;

/// How far a curve has come. A bend that is `None` has not been aimed yet.
enum Stage {
    Line,
    FirstBend(Option<Point>),
    SecondBend(Point, Option<Point>),
}

/// A curve in the making.
pub(crate) struct Curve {
    line: Span,
    stage: Stage,
    grid: Option<Grid>,
}

impl Curve {
    /// Starts the line.
    pub(crate) fn new(pointer: Pointer, grid: Option<Grid>) -> Self {
        Self {
            line: Span::new(Between::Line, pointer, grid),
            stage: Stage::Line,
            grid,
        }
    }
}

impl Gesture for Curve {
    /// Moves the line's end, or the bend in hand.
    fn motion(&mut self, pointer: Pointer) {
        match &mut self.stage {
            Stage::Line => self.line.motion(pointer),
            Stage::FirstBend(bend) | Stage::SecondBend(_, bend) => {
                *bend = Some(pointer.snapped(self.grid));
            }
        }
    }

    /// Goes on to the next stage.
    fn release(&mut self, pointer: Pointer) -> Progress {
        match self.stage {
            Stage::Line if self.line.release(pointer) == Progress::Going => {}
            Stage::Line => self.stage = Stage::FirstBend(None),
            Stage::FirstBend(_) => self.stage = Stage::SecondBend(pointer.snapped(self.grid), None),
            Stage::SecondBend(..) => return Progress::Done,
        }
        Progress::Going
    }

    /// The curve with the bends so far.
    fn result(&self) -> Draft {
        let (first, second) = match self.stage {
            Stage::Line | Stage::FirstBend(None) => return self.line.result(),
            Stage::FirstBend(Some(bend)) => (bend, bend),
            Stage::SecondBend(first, second) => (first, second.unwrap_or(first)),
        };
        Draft::New(Figure::Curve([self.line.from, first, second, self.line.to]))
    }

    /// Asks for what this stage needs.
    fn prompt(&self) -> Option<Prompt> {
        Some(match self.stage {
            Stage::Line => Prompt::SecondPoint,
            Stage::FirstBend(_) => Prompt::FirstBend,
            Stage::SecondBend(..) => Prompt::SecondBend,
        })
    }
}
