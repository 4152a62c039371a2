//! Plain text, laid out by Pango.

use kurbo::{Point, Size};
use pangocairo::{functions, pango};

use crate::drawing::pen::{Colour, NIGHT, Pen, WHITE};

/// How much smaller the letters get at each try to fit a text.
const SHRINK: f64 = 0.93;
/// The tries after which the letters are a quarter of their size, and any text has had its chance.
const MAX_SHRINKS: usize = 20;

/// Text that is ready to be measured and drawn.
pub(super) struct Label<'a> {
    pen: Pen<'a>,
    layout: pango::Layout,
}

impl<'a> Pen<'a> {
    /// Lays out `words` in bold letters of this `size`.
    pub(super) fn bold(self, words: &str, size: f64) -> Label<'a> {
        self.lay_out(words, size, pango::Weight::Ultrabold)
    }

    /// Lays out `words` in ordinary letters of this `size`.
    pub(super) fn plain(self, words: &str, size: f64) -> Label<'a> {
        self.lay_out(words, size, pango::Weight::Normal)
    }

    /// Lays out `words` on one line.
    fn lay_out(self, words: &str, size: f64, weight: pango::Weight) -> Label<'a> {
        let mut font = pango::FontDescription::from_string("Cantarell,Ubuntu,Sans");
        font.set_absolute_size(size * f64::from(pango::SCALE));
        font.set_weight(weight);
        let layout = functions::create_layout(self.0);
        // The page is scaled, so letters that snap to whole units would be unevenly spaced.
        layout.context().set_round_glyph_positions(false);
        layout.set_font_description(Some(&font));
        layout.set_text(words);
        Label { pen: self, layout }
    }
}

impl Label<'_> {
    /// Wraps the text, and makes its letters smaller if it must, so that all of it fits a `room`.
    pub(super) fn within(self, room: impl Into<Size>) -> Self {
        let room = room.into();
        self.layout.set_width(pango::units_from_double(room.width));
        self.layout.set_wrap(pango::WrapMode::WordChar);
        let mut font = self.layout.font_description().unwrap_or_default();
        for _ in 0..MAX_SHRINKS {
            if self.height() <= room.height {
                break;
            }
            font.set_absolute_size(f64::from(font.size()) * SHRINK);
            self.layout.set_font_description(Some(&font));
        }
        self
    }

    /// Puts each of its lines under the middle of the others.
    pub(super) fn balanced(self) -> Self {
        self.layout.set_alignment(pango::Alignment::Center);
        self
    }

    /// How wide it is.
    pub(super) fn width(&self) -> f64 {
        f64::from(self.layout.pixel_size().0)
    }

    /// How tall it is.
    pub(super) fn height(&self) -> f64 {
        f64::from(self.layout.pixel_size().1)
    }

    /// Draws it with the middle of its left side `at` a point.
    pub(super) fn left(&self, at: impl Into<Point>, colour: Colour) {
        self.move_to(at.into(), 0.0);
        self.pen.set_source(colour, 1.0);
        functions::show_layout(self.pen.0, &self.layout);
        self.pen.0.new_path();
    }

    /// Draws it with its centre `at` a point.
    pub(super) fn centred(&self, at: impl Into<Point>, colour: Colour) {
        let at = at.into();
        self.left((at.x - self.width() / 2.0, at.y), colour);
    }

    /// Draws it centred `at` a point as raised letters, from white down to `colour`.
    pub(super) fn raised(&self, at: impl Into<Point>, colour: Colour) {
        let (at, rim) = (at.into(), self.height() / 18.0);
        for (drop, top, bottom) in [(rim, NIGHT, NIGHT), (0.0, WHITE, colour)] {
            self.move_to(at + (0.0, drop), 0.5);
            functions::layout_path(self.pen.0, &self.layout);
            self.pen.rim(NIGHT, rim).shade(top, bottom);
        }
    }

    /// Moves the pen so that this `fraction` of the text lies to the left of a point.
    fn move_to(&self, at: Point, fraction: f64) {
        let (_, extents) = self.layout.pixel_extents();
        let x = at.x - f64::from(extents.x()) - f64::from(extents.width()) * fraction;
        self.pen
            .0
            .move_to(x, at.y - f64::from(extents.height()) / 2.0);
    }
}
