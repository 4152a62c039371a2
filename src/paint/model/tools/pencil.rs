//! The pencil.

use super::{Gesture, GestureStatus, Pointer, Preview, Track};

/// Nearer points than this, in screen pixels, would only record the mouse's pixel steps.
const SPACING: f64 = 2.5;

/// A freehand stroke.
pub(crate) struct Pencil {
    points: Track,
}

impl Pencil {
    /// Puts the pencil down.
    pub(crate) fn new(pointer: Pointer) -> Self {
        Self {
            points: Track::unit(pointer.at),
        }
    }

    /// Adds the pointer's place if it is over `spacing` from the last.
    fn extend(&mut self, pointer: Pointer, spacing: f64) {
        if self
            .points
            .last()
            .is_none_or(|last| last.distance(pointer.at) > spacing)
        {
            self.points.push_back(pointer.at);
        }
    }
}

impl Gesture for Pencil {
    fn motion(&mut self, pointer: Pointer) {
        self.extend(pointer, SPACING * pointer.pixel);
    }

    /// Ends the stroke exactly where the pencil was lifted.
    fn release(&mut self, pointer: Pointer) -> GestureStatus {
        self.extend(pointer, 0.0);
        GestureStatus::Done
    }

    fn result(&self) -> Preview {
        Preview::Stroke(self.points.clone())
    }
}
