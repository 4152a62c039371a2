//! Hands the model's paths to Cairo.

use cairo::Context;
use kurbo::{BezPath, PathEl};

/// Adds `path` to Cairo's.
pub(crate) fn trace(cr: &Context, path: &BezPath) {
    for element in path {
        match element {
            PathEl::MoveTo(to) => cr.move_to(to.x, to.y),
            PathEl::LineTo(to) => cr.line_to(to.x, to.y),
            PathEl::QuadTo(bend, to) => {
                let from = cr.current_point().map_or(bend, kurbo::Point::from);
                let kurbo::CubicBez { p1, p2, .. } = kurbo::QuadBez::new(from, bend, to).raise();
                cr.curve_to(p1.x, p1.y, p2.x, p2.y, to.x, to.y);
            }
            PathEl::CurveTo(p1, p2, to) => cr.curve_to(p1.x, p1.y, p2.x, p2.y, to.x, to.y),
            PathEl::ClosePath => cr.close_path(),
        }
    }
}
