//! The lines at the top of a worksheet. Their letters have yet to be set.

use kurbo::Point;

use super::drawing::Drawing;
use super::text::{Alignment, TEXT_SIZES, Text};

/// The font size of a title and how far its middle is from the top, in millimetres; and those of
/// the line under it.
const TITLE: (f64, f64) = (5.5, 12.5);
const NAME_LINE: (f64, f64) = (3.8, 26.0);

/// About how wide a letter is, in font sizes.
const LETTER_WIDTH: f64 = 0.65;

impl Drawing {
    /// `words` as a title, in bold. A long one gets smaller letters, so that two lines hold it.
    pub(crate) fn title(&self, words: &str) -> Text {
        let mut text = self.heading(words, TITLE, 1.7);
        text.lettering.is_bold = true;
        text
    }

    /// `words` as the line under the title, where pupils write their name.
    pub(crate) fn name_line(&self, words: &str) -> Text {
        self.heading(words, NAME_LINE, 1.0)
    }

    /// `words` across the page at this `size` and `drop`, or smaller if they would take more `lines`.
    fn heading(&self, words: &str, (size, drop): (f64, f64), lines: f64) -> Text {
        let (room, millimetre) = (self.room_for_plane(false), self.page_ruler().millimetre());
        let fitting = lines * room.width() / (LETTER_WIDTH * words.chars().count() as f64);
        let size = (size * millimetre)
            .min(fitting)
            .clamp(*TEXT_SIZES.start(), *TEXT_SIZES.end());
        let mut text = Text::blank(size, Point::new(room.x0, drop * millimetre));
        words.clone_into(&mut text.words);
        text.lettering.alignment = Alignment::Centre;
        text.set_box(room.width());
        text
    }
}
