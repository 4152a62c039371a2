//! The point or the line on the page that a click means.

use kurbo::{Line, ParamCurveNearest, Point, Rect};

use super::construction::SAME_PLACE;
use super::drawing::Drawing;
use super::plane::Plane;
use super::plane_layout::PlaneLayout;

/// How near to a vertex or a line a click means it, in screen pixels.
const REACH: f64 = 7.0;

impl Drawing {
    /// A piece of its x axis and one of its y axis, if it has those.
    pub(crate) fn axes(&self) -> Option<[Line; 2]> {
        self.plane.filter(|plane| plane.has_axes).map(Plane::axes)
    }

    /// The vertex, the centre of an ellipse or the origin within reach of `point` when a screen pixel spans
    /// `pixel` of the page. With it comes its name, if it has one.
    pub(crate) fn vertex_near(&self, point: Point, pixel: f64) -> Option<(Point, Option<&String>)> {
        let near = Rect::from_points(point, point).inflate(REACH * pixel, REACH * pixel);
        let shapes = self
            .shapes
            .iter()
            .rev()
            .filter(|shape| shape.bounds().overlaps(near));
        let vertices = shapes.flat_map(|shape| {
            let points = shape.nameable_points().into_iter().enumerate();
            points.map(|(index, vertex)| (vertex, shape.names().get(index)))
        });
        vertices
            .chain(self.axes().map(|[axis, _]| (axis.p0, None)))
            .filter(|(vertex, _)| near.contains(*vertex))
            .min_by(|a, b| a.0.distance(point).total_cmp(&b.0.distance(point)))
    }

    /// Likewise the line, the side of a polygon, or the axis.
    pub(crate) fn line_near(&self, point: Point, pixel: f64) -> Option<Line> {
        let reach = REACH * pixel;
        let shapes = self
            .shapes
            .iter()
            .rev()
            .filter(|shape| shape.bounds().inflate(reach, reach).contains(point));
        let axes = PlaneLayout::of(self)
            .map(PlaneLayout::axes)
            .unwrap_or_default();
        let distance = |line: &Line| line.nearest(point, 0.0).distance_sq.sqrt();
        shapes
            .flat_map(|shape| shape.sides())
            .chain(axes.into_iter().flatten())
            .filter(|line| distance(line) <= reach && line.length() > SAME_PLACE)
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }
}
