//! The triangles at the ends of a line.

use kurbo::{BezPath, Point};

use super::polygon;
use super::style::{Arrows, Style};

/// How long the arrowheads of a line in `style` are.
pub(super) fn length(style: Style) -> f64 {
    6.0 + 3.0 * style.width
}

/// How far those reach on each side of the line.
pub(super) fn half_width(style: Style) -> f64 {
    0.4 * length(style)
}

/// The arrowheads that `style` gives the line through `points`.
pub(crate) fn at_ends(
    points: impl DoubleEndedIterator<Item = Point> + Clone,
    style: Style,
) -> Vec<BezPath> {
    let at_end = (style.arrows != Arrows::None).then(|| at_start(points.clone().rev(), style));
    let at_start = (style.arrows == Arrows::Both).then(|| at_start(points, style));
    [at_end, at_start].into_iter().flatten().flatten().collect()
}

/// The triangle whose tip is the first of `points`; `None` if they go nowhere.
fn at_start(mut points: impl Iterator<Item = Point>, style: Style) -> Option<BezPath> {
    let (tip, length) = (points.next()?, length(style));
    // Aiming from a whole head's length back ignores the wobble of a hand that is stopping.
    let mut from = tip;
    while from.distance(tip) < length
        && let Some(next) = points.next()
    {
        from = next;
    }
    let along = (from - tip).normalize();
    let (back, side) = (along * length, along.turn_90() * half_width(style));
    back.is_finite()
        .then(|| polygon::closed(&[tip, tip + back + side, tip + back - side]))
}
