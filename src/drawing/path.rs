//! Hands kurbo's paths to Cairo.

use cairo::Context;
use kurbo::{BezPath, CubicBez, PathEl, Point, QuadBez};

/// Adds `path` to the current path of `context`.
pub(crate) fn add_path(context: &Context, path: &BezPath) {
    for element in path {
        match element {
            PathEl::MoveTo(to) => context.move_to(to.x, to.y),
            PathEl::LineTo(to) => context.line_to(to.x, to.y),
            PathEl::QuadTo(control, to) => {
                // Cairo has only cubic curves.
                let from = context.current_point().map_or(control, Point::from);
                let CubicBez { p1, p2, .. } = QuadBez::new(from, control, to).raise();
                context.curve_to(p1.x, p1.y, p2.x, p2.y, to.x, to.y);
            }
            PathEl::CurveTo(p1, p2, to) => context.curve_to(p1.x, p1.y, p2.x, p2.y, to.x, to.y),
            PathEl::ClosePath => context.close_path(),
        }
    }
}
