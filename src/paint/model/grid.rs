//! The grid that points can snap to, and the angles that Shift holds.

use std::f64::consts::PI;

use kurbo::{Point, Vec2};

/// The step, in degrees, that Shift holds lines and rotations to.
pub(super) const ANGLE_STEP: f64 = 15.0;

/// The crossings that points snap to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct SnapGrid {
    /// The side of a square, in page pixels.
    pub(crate) spacing: f64,
    /// Where the page's plane has its origin. With none, the grid is only on the screen.
    pub(crate) origin: Option<Point>,
}

impl SnapGrid {
    /// The crossing nearest to `point`.
    pub(crate) fn snap(self, point: Point) -> Point {
        let origin = self.origin.unwrap_or_default();
        origin + ((point - origin) / self.spacing).round() * self.spacing
    }
}

/// The point nearest to `to` whose direction from `from` is a multiple of [`ANGLE_STEP`].
pub(super) fn hold_angle(from: Point, to: Point) -> Point {
    let step = ANGLE_STEP * PI / 180.0;
    let direction = Vec2::from_angle(((to - from).atan2() / step).round() * step);
    from + direction * direction.dot(to - from)
}

/// The corner opposite `from` of the smallest square that reaches `to`.
pub(super) fn hold_square(from: Point, to: Point) -> Point {
    let span = to - from;
    let side = span.x.abs().max(span.y.abs());
    from + Vec2::new(side.copysign(span.x), side.copysign(span.y))
}
