//! Maze's styles of text.

use kurbo::Point;

use super::palette::NIGHT;
use crate::drawing::{Colour, Label, Pen, WHITE};

const PLAIN_FONT: &str = "Cantarell,Ubuntu,Sans";
const BOLD_FONT: &str = "Cantarell,Ubuntu,Sans Ultra-Bold";

/// Lays out `text` in ordinary letters of this `size`.
pub(super) fn plain<'a>(pen: Pen<'a>, text: &str, size: f64) -> Label<'a> {
    Label::new(pen, text, PLAIN_FONT, size).subpixel_positioned()
}

/// Lays out `text` in bold letters of this `size`.
pub(super) fn bold<'a>(pen: Pen<'a>, text: &str, size: f64) -> Label<'a> {
    Label::new(pen, text, BOLD_FONT, size).subpixel_positioned()
}

/// Draws `label` centred `at` a point as raised letters, from white down to `colour`.
pub(super) fn draw_raised(label: &Label, at: impl Into<Point>, colour: Colour) {
    let (at, border) = (at.into(), label.height() / 18.0);
    for (drop, top, bottom) in [(border, NIGHT, NIGHT), (0.0, WHITE, colour)] {
        label
            .path(at + (0.0, drop))
            .outline(NIGHT, border)
            .fill_gradient(top, bottom);
    }
}
