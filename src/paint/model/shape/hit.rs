//! Whether the pointer is on a shape.

use kurbo::{BezPath, ParamCurveExtrema, ParamCurveNearest, Point, Shape as _};

use super::{Shape, mean_stretch, stretches};
use crate::paint::model::figure::{Figure, FigureKind};

impl Shape {
    /// Whether it shows any paint within `reach` of `point`.
    pub(crate) fn is_painted_at(&self, point: Point, reach: f64) -> bool {
        self.is_touched_at(point, reach) && !self.is_erased_at(point)
    }

    /// Whether its outline shows right at `point`.
    pub(in crate::paint::model) fn is_outlined_at(&self, point: Point) -> bool {
        self.figure().kind() != FigureKind::Solid
            && self
                .parts()
                .any(|(path, _)| passes_near(&path, point, self.half_width()))
            && !self.is_erased_at(point)
    }

    /// Whether `point` is within `reach` of its paint, as it was before any erasing.
    fn is_touched_at(&self, point: Point, reach: f64) -> bool {
        let touches = |path: &BezPath, is_filled: bool| {
            (is_filled && path.winding(point) != 0)
                || passes_near(path, point, reach + self.half_width())
        };
        self.painted_bounds().inflate(reach, reach).contains(point)
            && (self
                .parts()
                .any(|(path, fill)| touches(&path, fill.is_some()))
                || touches(&self.arrowheads(), true))
    }

    /// Whether `point` is inside it, filled or not. Text counts with the space between letters.
    pub(crate) fn encloses(&self, point: Point) -> bool {
        if !self.bounds.contains(point) || self.is_erased_at(point) {
            return false;
        }
        match self.figure() {
            Figure::Text(_) => {
                let point = self.transform.inverse() * point;
                let mut parts = self.geometry.parts.iter();
                parts.any(|cover| cover.bounding_box().contains(point))
            }
            figure if figure.kind() == FigureKind::Open => false,
            _ => self.parts().any(|(path, _)| path.winding(point) != 0),
        }
    }

    /// How far its outline, or a text's halo, reaches on each side of the figure.
    pub(crate) fn half_width(&self) -> f64 {
        match self.figure() {
            Figure::Text(text) => text.halo_width() * mean_stretch(self.transform),
            Figure::Brushed(stroke) => stroke.width / 2.0 * stretches(self.transform).0,
            Figure::Point(_) => 1.0 + 1.5 * self.style.width,
            figure if figure.kind() == FigureKind::Solid => 0.0,
            _ => self.style.width / 2.0,
        }
    }
}

/// Whether `path` comes within `reach` of `point`.
fn passes_near(path: &BezPath, point: Point, reach: f64) -> bool {
    path.segments().any(|segment| {
        let bounds = ParamCurveExtrema::bounding_box(&segment);
        // A fixed accuracy would take for ever on a curve scaled a billion times.
        let accuracy = (bounds.size().max_side() * 1e-12).max(0.05);
        bounds.inflate(reach, reach).contains(point)
            && segment.nearest(point, accuracy).distance_sq <= reach * reach
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::paint::model::style::{Colour, Restyle};
    use crate::paint::model::testing::square;

    #[test]
    fn only_a_filled_shape_is_painted_inside() {
        let empty = square(0., 0., 100.);
        let middle = Point::new(50., 50.);
        assert!(empty.encloses(middle) && !empty.is_painted_at(middle, 4.));
        let filled = empty.restyled(Restyle::Background(Some(Colour::WHITE)));
        assert!(filled.is_painted_at(middle, 0.));
    }
}
