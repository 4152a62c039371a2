//! Lays words out, and turns their glyphs into outlines and pictures.

mod glyph;
mod layout;
pub(crate) mod repair;
pub(super) mod searchable;
#[cfg(test)]
mod tests;

use std::collections::HashMap;

use kurbo::{BezPath, Point, Vec2};
use pangocairo::pango;

use self::glyph::Glyph;
use self::layout::{DESIGN_SIZE, units};
pub(crate) use self::layout::{TextLayout, font_families};
use crate::paint::model::figure::Figure;
use crate::paint::model::presets;
use crate::paint::model::text::{Emoji, Text};

/// Sets texts in this computer's fonts. It reads each glyph once, so that a key costs
/// little, and an emoji that comes twice is stored once.
#[derive(Default)]
pub(crate) struct Typesetter {
    glyphs: HashMap<(pango::Font, pango::Glyph), Option<Glyph>>,
}

impl Typesetter {
    /// `text`, with the letters and the emoji that its words and its lettering make.
    pub(crate) fn set(&mut self, text: Text) -> Text {
        self.set_in(TextLayout::of(&text).as_ref(), text)
    }

    /// Like [`set`](Self::set), for a `text` whose `layout` has been made already.
    pub(crate) fn set_in(&mut self, layout: Option<&TextLayout>, text: Text) -> Text {
        let traced = layout.map(|layout| self.trace(layout));
        let (outline, emoji) = traced.unwrap_or_default();
        Text {
            outline,
            emoji,
            ..text
        }
    }

    /// The letters and the emoji of `layout`.
    fn trace(&mut self, layout: &TextLayout) -> (BezPath, Vec<Emoji>) {
        let (mut outline, mut all_emoji) = (BezPath::new(), Vec::new());
        for (run, mut pen) in runs(&layout.lines) {
            let (font, string) = (run.item().analysis().font(), run.glyph_string());
            for info in string.glyph_info() {
                let geometry = info.geometry();
                let start = pen + units(geometry.x_offset(), geometry.y_offset());
                let placing = layout.placing.pre_translate(start);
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
    let mut text = Text {
        words: initial.to_owned(),
        ..Text::blank(DESIGN_SIZE, Point::ZERO)
    };
    text.lettering.is_bold = true;
    let outline = Typesetter::default().set(text).outline;
    (!outline.is_empty()).then(|| presets::letter(&outline))
}

/// Each stretch of `layout` that has one font, with its start on the baseline.
fn runs(layout: &pango::Layout) -> Vec<(pango::GlyphItem, Vec2)> {
    let (mut cursor, mut runs) = (layout.iter(), Vec::new());
    loop {
        let start = units(cursor.run_extents().1.x(), cursor.baseline());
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
