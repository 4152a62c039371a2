//! The ways in which a [`Pen`] can draw its path as a line. Every line has round ends.

use cairo::{LineCap, LineJoin};

use super::{Colour, Pen, set_colour};

impl Pen<'_> {
    /// Draws the path as a line of this `width`, with round corners.
    pub(crate) fn stroke(self, colour: Colour, width: f64) {
        self.stroke_preserve(colour, width, LineJoin::Round);
        self.context().new_path();
    }

    /// Draws a border of this `width` outside the path, and keeps the path for its fill.
    pub(crate) fn outline(self, colour: Colour, width: f64) -> Self {
        // The fill covers the inner half of the line.
        self.stroke_preserve(colour, width * 2.0, LineJoin::Round)
    }

    /// Draws the path as a line of this `width` and `join`, and keeps the path.
    pub(crate) fn stroke_preserve(self, colour: Colour, width: f64, join: LineJoin) -> Self {
        let context = self.context();
        set_colour(context, colour, 1.0);
        context.set_line_width(width);
        context.set_line_cap(LineCap::Round);
        context.set_line_join(join);
        let _ = context.stroke_preserve();
        self
    }
}
