//! Words laid out in lines by Pango, and where each letter is.

use std::ops::Range;

use kurbo::{Affine, Point, Rect, Vec2};
use pangocairo::pango::{self, prelude::*};

use crate::paint::model::text::{Alignment, Text, Wrap};
use crate::paint::model::text_cursor::TextCursor;
use crate::paint::render::caption::unhinted;

/// The size at which glyphs are read. Cairo keeps paths to 1/256 of a unit, so it must be large.
pub(super) const DESIGN_SIZE: f64 = 256.0;

/// How far the middle of a capital is above the baseline, as a share of the font's size.
const HALF_CAPITAL: f64 = 0.36;

/// The lines of a text in this computer's fonts. A place in it is the offset of a byte of its words.
pub(crate) struct TextLayout {
    pub(super) lines: pango::Layout,
    /// From the layout, which is at the design size, to the text's coordinates.
    pub(super) placing: Affine,
    is_boxed: bool,
}

impl TextLayout {
    /// The words of `text` as it asks for them; `None` if there are no fonts.
    pub(crate) fn of(text: &Text) -> Option<Self> {
        let options = unhinted().ok()?;
        let context = pangocairo::FontMap::default().create_context();
        pangocairo::functions::context_set_font_options(&context, Some(&options));

        let (lettering, mut font) = (&text.lettering, pango::FontDescription::new());
        font.set_family(&lettering.font);
        font.set_absolute_size(DESIGN_SIZE * f64::from(pango::SCALE));
        if lettering.is_bold {
            font.set_weight(pango::Weight::Bold);
        }
        if lettering.is_italic {
            font.set_style(pango::Style::Italic);
        }
        context.load_font(&font)?;

        let (lines, scale) = (pango::Layout::new(&context), text.size / DESIGN_SIZE);
        lines.set_font_description(Some(&font));
        lines.set_text(&text.words);
        lines.set_alignment(match lettering.alignment {
            Alignment::Left => pango::Alignment::Left,
            Alignment::Centre => pango::Alignment::Center,
            Alignment::Right => pango::Alignment::Right,
        });
        if let Some(length) = text.wrap.length() {
            lines.set_wrap(pango::WrapMode::WordChar);
            lines.set_width((length / scale * f64::from(pango::SCALE)) as i32);
        }
        // With no box, the longest line starts at the origin, however the lines are aligned.
        let is_boxed = matches!(text.wrap, Wrap::Box(_));
        let left = if is_boxed { 0 } else { lines.extents().1.x() };
        let start = Vec2::new(0.0, HALF_CAPITAL * DESIGN_SIZE) - units(left, lines.baseline());
        let placing = Affine::translate(start)
            .then_scale(scale)
            .then_translate(text.origin.to_vec2());
        Some(Self {
            lines,
            placing,
            is_boxed,
        })
    }

    /// The cursor for a `caret` and a `selection`, when `transform` takes the text to the page.
    pub(crate) fn cursor(
        &self,
        caret: usize,
        selection: Range<usize>,
        transform: Affine,
    ) -> TextCursor {
        let mut lines = self.lines.extents().1;
        if self.is_boxed {
            lines = pango::Rectangle::new(0, lines.y(), self.lines.width(), lines.height());
        }
        TextCursor {
            transform,
            lines: self.in_text(lines),
            caret: self.caret(caret),
            selection: self.letters(selection).map(|(_, rect)| rect).collect(),
        }
    }

    /// The place nearest to the text's `point`.
    pub(crate) fn place_at(&self, point: Point) -> usize {
        let point = (self.placing.inverse() * point).to_vec2() * f64::from(pango::SCALE);
        let (_, start, characters_on) = self.lines.xy_to_index(point.x as i32, point.y as i32);
        let words = self.lines.text();
        let passed = words
            .get(start as usize..)
            .unwrap_or_default()
            .chars()
            .take(characters_on as usize);
        start as usize + passed.map(char::len_utf8).sum::<usize>()
    }

    /// The place that is `count` lines below `place`, or an end of the text.
    pub(crate) fn place_below(&self, place: usize, count: i32) -> usize {
        let caret = self.caret(place);
        match self.lines.index_to_line_x(place as i32, false).0 + count {
            ..0 => 0,
            line if line >= self.lines.line_count() => self.lines.text().len(),
            _ => self.place_at(caret.center() + Vec2::new(0.0, f64::from(count) * caret.height())),
        }
    }

    /// The place at the end of the line that `place` is in, or at its start if `way` is negative.
    pub(crate) fn end_of_line(&self, place: usize, way: i32) -> usize {
        self.place_at(self.caret(place).center() + Vec2::new(f64::from(way.signum()) * 1e9, 0.0))
    }

    /// The bytes of each character within `range`, and its box in the text's coordinates.
    pub(super) fn letters(
        &self,
        range: Range<usize>,
    ) -> impl Iterator<Item = (Range<usize>, Rect)> {
        let words = self.lines.text();
        let letters = words
            .char_indices()
            .filter(|(start, _)| range.contains(start));
        let letters = letters.map(|(start, letter)| start..start + letter.len_utf8());
        Vec::from_iter(letters).into_iter().map(|letter| {
            let rect = self.lines.index_to_pos(letter.start as i32);
            (letter, self.in_text(rect))
        })
    }

    /// Where the caret stands before `place`.
    fn caret(&self, place: usize) -> Rect {
        self.in_text(self.lines.cursor_pos(place as i32).0)
    }

    /// The layout's `rect` in the text's coordinates.
    fn in_text(&self, rect: pango::Rectangle) -> Rect {
        self.placing.transform_rect_bbox(to_rect(rect))
    }
}

/// The families of the installed fonts, in the order of the alphabet.
pub(crate) fn font_families() -> Vec<String> {
    let families = pangocairo::FontMap::default().list_families();
    let mut names = Vec::from_iter(families.iter().map(|family| family.name().to_string()));
    // Noto has a family for each of some 200 scripts, which Pango turns to by itself.
    let is_for_one_script = |name: &str| {
        name.starts_with("Noto ") && name.split(' ').count() > 2 && !name.ends_with("Mono")
    };
    names.retain(|name| !is_for_one_script(name));
    names.sort_by_cached_key(|name| name.to_lowercase());
    names
}

/// A distance in Pango's units.
pub(super) fn units(x: i32, y: i32) -> Vec2 {
    Vec2::new(pango::units_to_double(x), pango::units_to_double(y))
}

/// A rectangle in Pango's units.
pub(super) fn to_rect(rect: pango::Rectangle) -> Rect {
    Rect::from_origin_size(
        units(rect.x(), rect.y()).to_point(),
        units(rect.width(), rect.height()).to_size(),
    )
}
