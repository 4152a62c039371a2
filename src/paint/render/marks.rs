//! Paints the marks of shapes: names, lengths, angles and the like.

use cairo::{Error, LineCap, LineJoin};

use super::painter::Painter;
use crate::drawing::set_colour;
use crate::paint::model::mark_layout::MarkLayout;

/// The width of an arc or a square, in font sizes.
const LINE_WIDTH: f64 = 0.075;

impl Painter<'_> {
    /// Paints the signs of `marks`, and then their captions.
    pub(crate) fn marks(&self, marks: &MarkLayout) -> Result<(), Error> {
        let (cr, visible) = (self.cr, self.visible()?);
        cr.set_line_width(LINE_WIDTH * marks.size * self.zoom());
        cr.set_line_cap(LineCap::Butt);
        cr.set_line_join(LineJoin::Miter);
        for sign in &marks.signs {
            set_colour(cr, sign.colour(), 1.0);
            self.trace(&sign.what.lines, visible);
            cr.stroke()?;
            self.trace(&sign.what.solid, visible);
            cr.fill()?;
        }
        let mut captions = marks.captions.iter();
        captions.try_for_each(|caption| self.caption(&caption.what, caption.colour()))
    }
}
