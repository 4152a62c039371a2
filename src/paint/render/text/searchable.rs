//! Words that a PDF's reader can search and copy.
//!
//! What shows of a text is its outline, which is the same on any computer. Its words are set in a
//! font as well, out of sight under the page, as those of a scanned book are.

use std::ops::Range;

use cairo::Error;
use kurbo::{Affine, Point, Rect, Shape as _};

use super::layout::{TextLayout, to_rect};
use crate::drawing::{set_colour, to_matrix};
use crate::paint::model::drawing::Drawing;
use crate::paint::model::figure::Figure;
use crate::paint::model::shape::{Shape, stretches};
use crate::paint::model::style::Colour;
use crate::paint::render::painter::Painter;

/// Where a letter is looked at, as shares of its box. It is hidden if all three places are.
const PROBES: [(f64, f64); 3] = [(0.5, 0.55), (0.3, 0.45), (0.7, 0.7)];

/// The sizes that a letter is worth setting at, in points. Others would trouble Cairo's fonts.
const SIZES: Range<f64> = 0.1..5000.0;

/// Sets the words of every text in `drawing`, without the letters that are erased, covered or off
/// the page. The page has to be painted over them.
pub(in crate::paint::render) fn paint(
    painter: &Painter<'_>,
    drawing: &Drawing,
) -> Result<(), Error> {
    set_colour(painter.cr, Colour::WHITE, 1.0);
    for (index, shape) in drawing.shapes.iter().enumerate() {
        let Figure::Text(text) = shape.figure() else {
            continue;
        };
        let (longest, shortest) = stretches(painter.view * shape.transform());
        let is_readable = [longest, shortest]
            .iter()
            .all(|scale| SIZES.contains(&(scale * text.size)));
        let Some(layout) = TextLayout::of(text).filter(|_| is_readable) else {
            continue;
        };
        let above = drawing.shapes.skip(index + 1);
        let covers = Vec::from_iter(above.iter().filter(|other| may_hide(other, shape)));
        let shows = |point: Point| {
            drawing.size.rect().contains(point)
                && !shape.is_erased_at(point)
                && !covers.iter().any(|cover| cover.is_painted_at(point, 0.0))
        };
        let fitted = fitting(&layout, text.cover().bounding_box());
        for (run, rect) in runs(&layout, |point| shows(shape.transform() * fitted * point)) {
            let words = text.words.get(run).unwrap_or_default();
            set(painter, &layout, words, rect, shape.transform() * fitted)?;
        }
    }
    Ok(())
}

/// Whether `other` may hide some of `text`.
fn may_hide(other: &Shape, text: &Shape) -> bool {
    other.painted_bounds().overlaps(text.bounds())
        && other.style().opacity > 0.8
        && !matches!(other.figure(), Figure::Text(_))
}

/// What lays `layout` over the `stored` letters, whose font this computer may lack.
fn fitting(layout: &TextLayout, stored: Rect) -> Affine {
    let own = layout
        .placing
        .transform_rect_bbox(to_rect(layout.lines.extents().0));
    let share = |stored: f64, own: f64| {
        Some(stored / own)
            .filter(|share| (0.2..5.0).contains(share))
            .unwrap_or(1.0)
    };
    Affine::translate(-own.center().to_vec2())
        .then_scale_non_uniform(
            share(stored.width(), own.width()),
            share(stored.height(), own.height()),
        )
        .then_translate(stored.center().to_vec2())
}

/// Each stretch of a line whose letters all show, with its box.
fn runs(layout: &TextLayout, shows: impl Fn(Point) -> bool) -> Vec<(Range<usize>, Rect)> {
    let mut runs: Vec<(Range<usize>, Rect)> = Vec::new();
    let words = layout.lines.text();
    for (letter, rect) in layout.letters(0..words.len()) {
        let probe = |(x, y)| Point::new(rect.x0 + x * rect.width(), rect.y0 + y * rect.height());
        let is_break = words
            .get(letter.clone())
            .is_some_and(|letter| letter.contains(['\n', '\r']));
        if is_break || !PROBES.map(probe).into_iter().any(&shows) {
            continue;
        }
        match runs.last_mut() {
            Some((run, all))
                if run.end == letter.start && (all.y0..all.y1).contains(&rect.center().y) =>
            {
                (run.end, *all) = (letter.end, all.union(rect));
            }
            _ => runs.push((letter, rect)),
        }
    }
    runs
}

/// Sets `words` in the font of `layout`, across `rect`, which `transform` takes to the page.
fn set(
    painter: &Painter<'_>,
    layout: &TextLayout,
    words: &str,
    rect: Rect,
    transform: Affine,
) -> Result<(), Error> {
    let line = layout.lines.copy();
    line.set_width(-1);
    line.set_text(words.trim_end());
    let placing =
        Affine::scale(layout.placing.as_coeffs()[0]).then_translate(rect.origin().to_vec2());
    let cr = painter.cr;
    cr.save()?;
    cr.transform(to_matrix(painter.view * transform * placing));
    cr.move_to(0.0, 0.0);
    pangocairo::functions::show_layout(cr, &line);
    cr.new_path();
    cr.restore()
}
