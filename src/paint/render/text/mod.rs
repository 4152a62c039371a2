//! Lays words out, and turns their glyphs into outlines and pictures.

mod glyph;
pub(crate) mod repair;
#[cfg(test)]
mod tests;

use std::collections::HashMap;

use cairo::{Antialias, FontOptions, HintMetrics, HintStyle};
use kurbo::{Affine, BezPath, Point, Vec2};
use pangocairo::pango::{self, prelude::*};

use self::glyph::Glyph;
use crate::paint::model::figure::Figure;
use crate::paint::model::presets;
use crate::paint::model::text::{Emoji, Text};

/// The size at which glyphs are read. Cairo keeps paths to 1/256 of a unit, so it must be large.
const DESIGN_SIZE: f64 = 256.0;

/// How far the middle of a capital is above the baseline, as a share of the font's size.
const HALF_CAPITAL: f64 = 0.36;

/// Sets texts in the desktop's sans-serif font. It reads each glyph once, so that a key costs
/// little, and an emoji that comes twice is stored once.
#[derive(Default)]
pub(crate) struct Typesetter {
    glyphs: HashMap<(pango::Font, pango::Glyph), Option<Glyph>>,
}

impl Typesetter {
    /// `words` at `size`, starting at `origin`, in lines of at most `line_length`.
    pub(crate) fn text(
        &mut self,
        words: &str,
        size: f64,
        origin: Point,
        line_length: Option<f64>,
    ) -> Text {
        let scale = size / DESIGN_SIZE;
        let placing = Affine::scale(scale).then_translate(origin.to_vec2());
        let (outline, emoji) = layout(words, "Sans", line_length.map(|length| length / scale))
            .map(|layout| self.trace(&layout, placing))
            .unwrap_or_default();
        Text {
            words: words.to_owned(),
            size,
            origin,
            outline,
            emoji,
        }
    }

    /// The letters and the emoji of `layout`, whose first line's middle `placing` puts in place.
    fn trace(&mut self, layout: &pango::Layout, placing: Affine) -> (BezPath, Vec<Emoji>) {
        let (mut outline, mut all_emoji) = (BezPath::new(), Vec::new());
        let top = HALF_CAPITAL * DESIGN_SIZE - pango::units_to_double(layout.baseline());
        for (run, mut pen) in runs(layout) {
            let (font, string) = (run.item().analysis().font(), run.glyph_string());
            for info in string.glyph_info() {
                let geometry = info.geometry();
                let start = pen + units(geometry.x_offset(), geometry.y_offset());
                let placing = placing.pre_translate(start + Vec2::new(0.0, top));
                pen += units(geometry.width(), 0);
                let glyph = self.glyphs.entry((font.clone(), info.glyph()));
                // A glyph that Cairo gives up on is left out, and costs no other.
                match glyph.or_insert_with(|| Glyph::read(&font, &mut alone(&string, info)).ok()) {
                    Some(Glyph::Outline(path)) => outline.extend(placing * &*path),
                    Some(Glyph::Emoji(emoji)) => all_emoji.push(Emoji {
                        rect: placing.transform_rect_bbox(emoji.rect),
                        ..emoji.clone()
                    }),
                    None => {}
                }
            }
        }
        (outline, all_emoji)
    }
}

/// `initial` as a closed shape; `None` if it has no outline, as a space has none.
pub(crate) fn letter(initial: &str) -> Option<Figure> {
    let layout = layout(initial, "Sans Bold", None)?;
    let (outline, _) = Typesetter::default().trace(&layout, Affine::IDENTITY);
    (!outline.is_empty()).then(|| presets::letter(&outline))
}

/// `words` at the design size, in lines of at most `line_length`; `None` if there are no fonts.
fn layout(words: &str, font: &str, line_length: Option<f64>) -> Option<pango::Layout> {
    // Hinting fits glyphs to one size of pixel, and these must suit every size.
    let mut options = FontOptions::new().ok()?;
    options.set_hint_style(HintStyle::None);
    options.set_hint_metrics(HintMetrics::Off);
    options.set_antialias(Antialias::Gray);
    let context = pangocairo::FontMap::default().create_context();
    pangocairo::functions::context_set_font_options(&context, Some(&options));

    let mut font = pango::FontDescription::from_string(font);
    font.set_absolute_size(DESIGN_SIZE * f64::from(pango::SCALE));
    context.load_font(&font)?;
    let layout = pango::Layout::new(&context);
    layout.set_font_description(Some(&font));
    layout.set_text(words);
    if let Some(length) = line_length {
        layout.set_wrap(pango::WrapMode::WordChar);
        layout.set_width((length * f64::from(pango::SCALE)) as i32);
    }
    Some(layout)
}

/// Each stretch of `layout` that has one font, with its start on the baseline.
fn runs(layout: &pango::Layout) -> Vec<(pango::GlyphItem, Vec2)> {
    // Lines that read from the right keep to the far end of the room, not to the origin.
    let left = layout.extents().1.x();
    let (mut cursor, mut runs) = (layout.iter(), Vec::new());
    loop {
        let start = units(cursor.run_extents().1.x() - left, cursor.baseline());
        runs.extend(cursor.run_readonly().map(|run| (run, start)));
        if !cursor.next_run() {
            return runs;
        }
    }
}

/// A string of only `glyph`, which is one of `string`, with no offset.
fn alone(string: &pango::GlyphString, glyph: &pango::GlyphInfo) -> pango::GlyphString {
    let mut alone = string.clone();
    alone.set_size(1);
    for only in alone.glyph_info_mut() {
        only.set_glyph(glyph.glyph());
        let geometry = only.geometry_mut();
        geometry.set_width(glyph.geometry().width());
        geometry.set_x_offset(0);
        geometry.set_y_offset(0);
    }
    alone
}

/// A distance in Pango's units.
fn units(x: i32, y: i32) -> Vec2 {
    Vec2::new(pango::units_to_double(x), pango::units_to_double(y))
}
