//! The shapes that a [`Pen`] can add to its path.

use std::f64::consts::{FRAC_PI_2, PI, TAU};

use kurbo::{BezPath, Point, Rect, Vec2};

use super::pen::MIN_SCALE;
use super::{Pen, add_path};

impl Pen<'_> {
    /// Adds a rectangle.
    pub(crate) fn rect(self, area: Rect) -> Self {
        self.context()
            .rectangle(area.x0, area.y0, area.width(), area.height());
        self
    }

    /// Adds a rectangle with corners of this `radius`.
    pub(crate) fn rounded_rect(self, area: Rect, radius: f64) -> Self {
        let (context, inner) = (self.context(), area.inset(-radius));
        let corners = [
            (inner.x1, inner.y1),
            (inner.x0, inner.y1),
            (inner.x0, inner.y0),
            (inner.x1, inner.y0),
        ];
        context.new_sub_path();
        for (quarter, (x, y)) in (0..).zip(corners) {
            let angle = f64::from(quarter) * FRAC_PI_2;
            context.arc(x, y, radius, angle, angle + FRAC_PI_2);
        }
        context.close_path();
        self
    }

    /// Adds a square that reaches `half` to each side of the origin, with corners of this `radius`.
    pub(crate) fn square(self, half: f64, radius: f64) -> Self {
        self.rounded_rect(Rect::new(-half, -half, half, half), radius)
    }

    /// Adds a circle.
    pub(crate) fn circle(self, x: f64, y: f64, radius: f64) -> Self {
        self.ellipse(x, y, radius, radius)
    }

    /// Adds an ellipse.
    pub(crate) fn ellipse(self, x: f64, y: f64, radius_x: f64, radius_y: f64) -> Self {
        let context = self.context();
        if radius_y > MIN_SCALE {
            self.transformed((x, y), radius_x, || {
                context.scale(1.0, radius_y / radius_x);
                context.new_sub_path();
                context.arc(0.0, 0.0, 1.0, 0.0, TAU);
            });
        }
        self
    }

    /// Adds straight lines from each of the `points` to the next.
    pub(crate) fn polyline(self, points: impl IntoIterator<Item: Into<Point>>) -> Self {
        self.context().new_sub_path();
        for Point { x, y } in points.into_iter().map(Into::into) {
            self.context().line_to(x, y);
        }
        self
    }

    /// Adds a polygon.
    pub(crate) fn polygon(self, corners: impl IntoIterator<Item: Into<Point>>) -> Self {
        self.polyline(corners).close()
    }

    /// Adds an upright star with so many `tips`, whose notches reach `inner_ratio` of its `radius`.
    pub(crate) fn star(
        self,
        centre: impl Into<Point>,
        radius: f64,
        tips: u8,
        inner_ratio: f64,
    ) -> Self {
        let centre = centre.into();
        let radii = [radius, radius * inner_ratio].into_iter().cycle();
        self.polygon((0..2 * u16::from(tips)).zip(radii).map(|(corner, radius)| {
            let (sin, cos) = (f64::from(corner) * PI / f64::from(tips)).sin_cos();
            centre + Vec2::new(sin, -cos) * radius
        }))
    }

    /// Adds an outline written as SVG path `data`, which must be valid.
    pub(crate) fn svg_path(self, data: &'static str) -> Self {
        let path = BezPath::from_svg(data);
        debug_assert!(path.is_ok(), "{data}");
        add_path(self.context(), &path.unwrap_or_default());
        self
    }

    /// Joins the end of the last shape to its start.
    pub(crate) fn close(self) -> Self {
        self.context().close_path();
        self
    }
}
