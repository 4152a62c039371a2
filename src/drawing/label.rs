//! Plain text, laid out by Pango.

use kurbo::{Point, Size};
use pangocairo::{functions, pango};

use super::{Colour, Pen, set_colour};

/// How much smaller the letters get at each try to fit a text.
const SHRINK: f64 = 0.93;
/// The tries after which the letters are a quarter of their size, and any text has had its chance.
const MAX_SHRINKS: usize = 20;
/// The tries after which they are three quarters of their size.
const MAX_LINE_SHRINKS: usize = 4;

/// Text that is ready to be measured and drawn.
pub(crate) struct Label<'a> {
    pen: Pen<'a>,
    layout: pango::Layout,
}

impl<'a> Label<'a> {
    /// Lays out `text` on one line, in letters `size` units high of a `font` such as "Sans Bold".
    pub(crate) fn new(pen: Pen<'a>, text: &str, font: &str, size: f64) -> Self {
        let mut font = pango::FontDescription::from_string(font);
        font.set_absolute_size(size * f64::from(pango::SCALE));
        let layout = functions::create_layout(pen.context());
        layout.set_font_description(Some(&font));
        layout.set_text(text);
        Self { pen, layout }
    }

    /// Keeps the letters from snapping to whole units, which spaces small ones unevenly once scaled.
    pub(crate) fn subpixel_positioned(self) -> Self {
        self.layout.context().set_round_glyph_positions(false);
        self
    }

    /// Wraps the text, and makes its letters smaller if it must, so that all of it fits a `room`.
    pub(crate) fn fit_within(self, room: impl Into<Size>) -> Self {
        let room = room.into();
        self.layout.set_width(pango::units_from_double(room.width));
        self.layout.set_wrap(pango::WrapMode::WordChar);
        self.shrink_while(MAX_SHRINKS, |label| label.height() > room.height)
    }

    /// Fits the text on one line of this `width`: in somewhat smaller letters, and if that is not
    /// enough, without its end.
    pub(crate) fn fit_on_line(self, width: f64) -> Self {
        self.layout.set_width(pango::units_from_double(width));
        self.layout.set_ellipsize(pango::EllipsizeMode::End);
        self.shrink_while(MAX_LINE_SHRINKS, |label| label.layout.is_ellipsized())
    }

    /// Makes the letters smaller, at most so many `times`, for as long as the text `is_too_large`.
    fn shrink_while(self, times: usize, is_too_large: impl Fn(&Self) -> bool) -> Self {
        let mut font = self.layout.font_description().unwrap_or_default();
        for _ in (0..times).take_while(|_| is_too_large(&self)) {
            font.set_absolute_size(f64::from(font.size()) * SHRINK);
            self.layout.set_font_description(Some(&font));
        }
        self
    }

    /// Puts each of its lines under the middle of the others.
    pub(crate) fn align_centre(self) -> Self {
        self.layout.set_alignment(pango::Alignment::Center);
        self
    }

    /// How wide it is.
    pub(crate) fn width(&self) -> f64 {
        f64::from(self.layout.pixel_size().0)
    }

    /// How tall it is.
    pub(crate) fn height(&self) -> f64 {
        f64::from(self.layout.pixel_size().1)
    }

    /// Draws it with the middle of its left side `at` a point.
    pub(crate) fn draw_left(&self, at: impl Into<Point>, colour: Colour) {
        self.move_to(at.into(), 0.0);
        set_colour(self.pen.context(), colour, 1.0);
        functions::show_layout(self.pen.context(), &self.layout);
        self.pen.context().new_path();
    }

    /// Draws it with its centre `at` a point.
    pub(crate) fn draw_centred(&self, at: impl Into<Point>, colour: Colour) {
        let at = at.into();
        self.draw_left((at.x - self.width() / 2.0, at.y), colour);
    }

    /// Adds the shapes of its letters to the pen's path, centred `at` a point.
    pub(crate) fn path(&self, at: impl Into<Point>) -> Pen<'a> {
        self.move_to(at.into(), 0.5);
        functions::layout_path(self.pen.context(), &self.layout);
        self.pen
    }

    /// Moves the pen so that this `fraction` of the text lies to the left of a point.
    fn move_to(&self, at: Point, fraction: f64) {
        let (_, extents) = self.layout.pixel_extents();
        let x = at.x - f64::from(extents.x()) - f64::from(extents.width()) * fraction;
        self.pen
            .context()
            .move_to(x, at.y - f64::from(extents.height()) / 2.0);
    }
}
