//! Sets anew the texts that version 1 of the format may hold wrongly.
//!
//! Its outlines lack every glyph that starts over ten font sizes right of the origin or below it,
//! and have for an emoji a small square for each pixel, or nothing. The words are always whole. An
//! outline that is right is kept, since this computer's font may differ from the one that drew it.

use std::sync::Arc;

use kurbo::{BezPath, Shape as _};

use super::{TextLayout, Typesetter};
use crate::paint::model::drawing::Drawing;
use crate::paint::model::figure::Figure;
use crate::paint::model::polygon::{self, Area};
use crate::paint::model::shape::Shape;
use crate::paint::model::text::{MAX_TEXT_LENGTH, Text};

/// How far from the origin the last glyph that was kept could start, in font sizes.
const CUT_AT: f64 = 10.0;

/// How far a glyph, or another font's line, may end from there, in font sizes.
const MARGIN: f64 = 2.0;

/// More contours than this for each character are an emoji's pixels.
const MAX_CONTOURS: usize = 50;

/// `drawing`, read from version 1, with its faulty texts set anew.
pub(crate) fn repair_version_1(mut drawing: Drawing) -> Drawing {
    let (page, mut typesetter) = (drawing.size.rect(), Typesetter::default());
    for (index, shape) in drawing.shapes.clone().iter().enumerate() {
        if let Figure::Text(stored) = shape.figure()
            && is_faulty(stored, &mut typesetter)
        {
            let mut whole = stored.clone();
            whole.wrap_within(page, shape.transform());
            let whole = typesetter.set(whole);
            if let Some(whole) =
                Some(shape.with_figure(Figure::Text(whole))).filter(Shape::is_valid)
            {
                drawing.shapes.set(index, Arc::new(whole));
            }
        }
    }
    drawing
}

/// Whether `stored` was cut or has squares for an emoji, and this computer's fonts can do better.
fn is_faulty(stored: &Text, typesetter: &mut Typesetter) -> bool {
    let length = stored.words.chars().count();
    let has_all_glyphs = length <= MAX_TEXT_LENGTH
        && TextLayout::of(stored).is_some_and(|all| all.lines.unknown_glyphs_count() == 0);
    if !has_all_glyphs {
        return false;
    }
    let fresh = typesetter.set(stored.clone());
    if polygon::subpaths(&stored.outline).count() > MAX_CONTOURS * length {
        return true;
    }
    let may_be_cut = reach(stored) < CUT_AT + MARGIN && reach(&fresh) > CUT_AT - MARGIN;
    (may_be_cut || !fresh.emoji.is_empty())
        && pieces(&stored.outline) < pieces(&fresh.outline) + fresh.emoji.len()
}

/// How far `text` reaches right of its origin or below it, in font sizes.
fn reach(text: &Text) -> f64 {
    let bounds = text.cover().bounding_box() - text.origin.to_vec2();
    bounds.x1.max(bounds.y1) / text.size
}

/// How many separate patches of ink `outline` has, which hardly depends on the font.
fn pieces(outline: &BezPath) -> usize {
    let untangled = Area::of_path(outline).to_path();
    let way_round = untangled.area().signum();
    polygon::subpaths(&untangled)
        .filter(|contour| contour.area().signum() == way_round)
        .count()
}
