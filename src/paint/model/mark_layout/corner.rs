//! The inner angles of a polygon.

use std::f64::consts::{PI, TAU};

use kurbo::{Line, Point, Vec2};

/// The inside of a polygon at a vertex.
#[derive(Clone, Copy)]
pub(super) struct Corner {
    pub(super) at: Point,
    /// The direction of one side, and the angle from there to the other.
    pub(super) start: f64,
    pub(super) sweep: f64,
    /// The length of the shorter side.
    pub(super) room: f64,
}

impl Corner {
    /// The corner at the start of each of `sides`, if they make a polygon.
    pub(super) fn all(sides: &[Line]) -> Vec<Self> {
        if sides.len() < 3 {
            return Vec::new();
        }
        let way_round = if is_clockwise(sides) { 1.0 } else { -1.0 };
        let before = sides.iter().cycle().skip(sides.len() - 1);
        let mut corners = Vec::from_iter(sides.iter().zip(before).map(|(side, before)| {
            let (start, end) = ((side.p1 - side.p0).atan2(), (before.p0 - side.p0).atan2());
            Self {
                at: side.p0,
                start,
                sweep: way_round * (way_round * (end - start)).rem_euclid(TAU),
                room: side.length().min(before.length()),
            }
        }));
        // If they do not add up as they should, the sides cross, and no one side of them is the inside.
        let sum: f64 = corners.iter().map(|corner| corner.sweep.abs()).sum();
        if (sum - (sides.len() - 2) as f64 * PI).abs() > PI {
            for corner in corners.iter_mut().filter(|corner| corner.sweep.abs() > PI) {
                corner.sweep -= way_round * TAU;
            }
        }
        corners
    }

    /// The unit vector that halves it.
    pub(super) fn inwards(self) -> Vec2 {
        Vec2::from_angle(self.start + self.sweep / 2.0)
    }
}

/// Whether `sides` run clockwise on the page.
pub(super) fn is_clockwise(sides: &[Line]) -> bool {
    let hub = sides.first().map_or(Point::ORIGIN, |side| side.p0);
    let areas = sides
        .iter()
        .map(|side| (side.p0 - hub).cross(side.p1 - hub));
    areas.sum::<f64>() > 0.0
}
