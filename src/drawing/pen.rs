//! Short, chainable drawing calls.
//!
//! Cairo keeps its first error and draws nothing after it, so no single call here needs checking.

use std::f64::consts::{FRAC_PI_2, PI, TAU};

use cairo::{Context, LineCap, LineJoin, LinearGradient};
use kurbo::{BezPath, PathEl, Point, Rect};

/// A colour, as `0xRRGGBB`.
pub(crate) type Colour = u32;

pub(crate) const WHITE: Colour = 0xffffff;
pub(crate) const NIGHT: Colour = 0x101c4a;
pub(crate) const FROST: Colour = 0xcfeaff;
pub(crate) const GOLD: Colour = 0xffd23f;

/// Builds a path with the shape calls, and uses it up with a paint call.
#[derive(Clone, Copy)]
pub(crate) struct Pen<'a>(pub(crate) &'a Context);

impl Pen<'_> {
    /// Runs `draw` with the origin `at` a point and everything scaled by `scale`.
    pub(crate) fn place(self, at: impl Into<Point>, scale: f64, draw: impl FnOnce()) {
        // A scale of zero would kill the context.
        if scale > 1e-3 {
            let (at, outer) = (at.into(), self.0.matrix());
            self.0.translate(at.x, at.y);
            self.0.scale(scale, scale);
            draw();
            self.0.set_matrix(outer);
        }
    }

    /// Runs `draw`, and shows its result as a whole with this `opacity`.
    pub(crate) fn faded(self, opacity: f64, draw: impl FnOnce()) {
        if opacity >= 1.0 {
            draw();
        } else if opacity > 0.0 {
            self.0.push_group();
            draw();
            let _ = self.0.pop_group_to_source();
            let _ = self.0.paint_with_alpha(opacity);
        }
    }

    /// Adds a rectangle with corners of this `radius`.
    pub(crate) fn panel(self, area: Rect, radius: f64) -> Self {
        let inner = area.inset(-radius);
        let corners = [
            (inner.x1, inner.y1),
            (inner.x0, inner.y1),
            (inner.x0, inner.y0),
            (inner.x1, inner.y0),
        ];
        self.0.new_sub_path();
        for (quarter, (x, y)) in (0..).zip(corners) {
            let angle = f64::from(quarter) * FRAC_PI_2;
            self.0.arc(x, y, radius, angle, angle + FRAC_PI_2);
        }
        self.0.close_path();
        self
    }

    /// Adds a square, centred on the origin, that reaches `half` to each side.
    pub(crate) fn square(self, half: f64, radius: f64) -> Self {
        self.panel(Rect::new(-half, -half, half, half), radius)
    }

    /// Adds a circle.
    pub(crate) fn circle(self, x: f64, y: f64, radius: f64) -> Self {
        self.oval(x, y, radius, radius)
    }

    /// Adds an ellipse with these two radii.
    pub(crate) fn oval(self, x: f64, y: f64, across: f64, down: f64) -> Self {
        self.place((x, y), across, || {
            self.0.scale(1.0, down / across);
            self.0.new_sub_path();
            self.0.arc(0.0, 0.0, 1.0, 0.0, TAU);
        });
        self
    }

    /// Adds a star of so many `points`, whose notches reach `waist` of its `radius`.
    pub(crate) fn star(
        self,
        centre: impl Into<Point>,
        radius: f64,
        points: u8,
        waist: f64,
    ) -> Self {
        let centre = centre.into();
        self.0.new_sub_path();
        for corner in 0..points * 2 {
            let (sin, cos) = (f64::from(corner) * PI / f64::from(points)).sin_cos();
            let reach = if corner % 2 == 0 {
                radius
            } else {
                radius * waist
            };
            self.0
                .line_to(centre.x + sin * reach, centre.y - cos * reach);
        }
        self.0.close_path();
        self
    }

    /// Adds an outline written as SVG path data.
    pub(crate) fn path(self, data: &str) -> Self {
        let path = BezPath::from_svg(data);
        debug_assert!(path.is_ok(), "{data}");
        let mut last = Point::ZERO;
        for element in path.unwrap_or_default() {
            match element {
                PathEl::MoveTo(to) => self.0.move_to(to.x, to.y),
                PathEl::LineTo(to) => self.0.line_to(to.x, to.y),
                PathEl::QuadTo(pull, to) => {
                    let (a, b) = (last.lerp(pull, 2.0 / 3.0), to.lerp(pull, 2.0 / 3.0));
                    self.0.curve_to(a.x, a.y, b.x, b.y, to.x, to.y);
                }
                PathEl::CurveTo(a, b, to) => self.0.curve_to(a.x, a.y, b.x, b.y, to.x, to.y),
                PathEl::ClosePath => self.0.close_path(),
            }
            last = element.end_point().unwrap_or(last);
        }
        self
    }

    /// Fills the path.
    pub(crate) fn fill(self, colour: Colour) {
        self.tint(colour, 1.0);
    }

    /// Fills the path with this `opacity`.
    pub(crate) fn tint(self, colour: Colour, opacity: f64) {
        self.set_source(colour, opacity);
        let _ = self.0.fill();
    }

    /// Fills the path with a gradient from its `top` to its `bottom`.
    pub(crate) fn shade(self, top: Colour, bottom: Colour) {
        self.blend(&[(top, 1.0), (bottom, 1.0)]);
    }

    /// Fills the path from top to bottom with evenly spaced colours and opacities.
    pub(crate) fn blend(self, stops: &[(Colour, f64)]) {
        let (_, top, _, bottom) = self.0.path_extents().unwrap_or_default();
        let gradient = LinearGradient::new(0.0, top, 0.0, bottom);
        for (index, &(colour, opacity)) in stops.iter().enumerate() {
            let [red, green, blue] = channels(colour);
            let offset = index as f64 / (stops.len() - 1) as f64;
            gradient.add_color_stop_rgba(offset, red, green, blue, opacity);
        }
        let _ = self.0.set_source(gradient);
        let _ = self.0.fill();
    }

    /// Draws a rim of this `width` round the path, and keeps the path for its filling.
    pub(crate) fn rim(self, colour: Colour, width: f64) -> Self {
        self.set_source(colour, 1.0);
        self.0.set_line_width(width * 2.0);
        self.0.set_line_cap(LineCap::Round);
        self.0.set_line_join(LineJoin::Round);
        let _ = self.0.stroke_preserve();
        self
    }

    /// Draws the path as a line of this `width`.
    pub(crate) fn stroke(self, colour: Colour, width: f64) {
        self.rim(colour, width / 2.0).0.new_path();
    }

    /// Chooses the colour to paint with.
    pub(crate) fn set_source(self, colour: Colour, opacity: f64) {
        let [red, green, blue] = channels(colour);
        self.0.set_source_rgba(red, green, blue, opacity);
    }
}

/// The red, green and blue of `colour`, from 0 to 1.
fn channels(colour: Colour) -> [f64; 3] {
    [16, 8, 0].map(|shift| f64::from((colour >> shift) & 0xff) / 255.0)
}
