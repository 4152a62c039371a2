//! Whether the pointer or the eraser is on a shape.

use kurbo::{BezPath, ParamCurveExtrema, ParamCurveNearest, Point, Shape as _};

use super::Shape;
use crate::paint::model::figure::{Figure, FigureKind};
use crate::paint::model::polygon::{self, Area};

impl Shape {
    /// Whether it shows any paint within `reach` of `point`.
    pub(crate) fn is_painted_at(&self, point: Point, reach: f64) -> bool {
        self.is_touched_by(&[point], reach) && !self.is_erased_at(point)
    }

    /// Whether its outline shows right at `point`.
    pub(in crate::paint::model) fn is_outlined_at(&self, point: Point) -> bool {
        self.figure().kind() != FigureKind::Solid
            && self
                .parts()
                .any(|(path, _)| passes_near(&path, point, self.half_width()))
            && !self.is_erased_at(point)
    }

    /// Whether any of `points` is within `reach` of its paint, as it was before any erasing.
    pub(in crate::paint::model) fn is_touched_by(&self, points: &[Point], reach: f64) -> bool {
        let near = self.painted_bounds().inflate(reach, reach);
        let mut points = points
            .iter()
            .filter(|&&point| near.contains(point))
            .peekable();
        if points.peek().is_none() {
            return false;
        }
        let mut parts: Vec<_> = self
            .parts()
            .map(|(path, fill)| (path, fill.is_some()))
            .collect();
        parts.push((self.arrowheads(), true));
        points.any(|&point| {
            parts.iter().any(|(path, filled)| {
                (*filled && path.winding(point) != 0)
                    || passes_near(path, point, reach + self.half_width())
            })
        })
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

    /// Whether the eraser has left nothing of it.
    pub(in crate::paint::model) fn is_fully_erased(&self) -> bool {
        let gaps: Vec<_> = self
            .gaps
            .iter()
            .map(|gap| gap.on_page(self.transform))
            .collect();
        let around = polygon::around(gaps.iter().map(BezPath::control_box));
        if !around.is_some_and(|around| around.contains_rect(self.bounds)) {
            return false;
        }
        let erased = Area::union(gaps.iter().map(Area::of_path));
        self.paint().minus(&erased).is_empty()
    }

    /// All that it paints, as it was before any erasing.
    fn paint(&self) -> Area {
        let mut areas = vec![Area::of_path(&self.arrowheads())];
        for (path, fill) in self.parts() {
            areas.extend(fill.map(|_| Area::of_path(&path)));
            let lines = polygon::flatten(&path);
            areas.extend(
                lines
                    .iter()
                    .map(|line| Area::swept(line, self.half_width())),
            );
        }
        Area::union(areas)
    }

    /// Whether `point` is in one of its gaps.
    fn is_erased_at(&self, point: Point) -> bool {
        self.gaps
            .iter()
            .any(|gap| gap.on_page(self.transform).winding(point) != 0)
    }

    /// How far its outline reaches on each side of the figure.
    pub(in crate::paint::model) fn half_width(&self) -> f64 {
        match self.figure().kind() {
            FigureKind::Solid => 0.0,
            FigureKind::Open | FigureKind::Closed => self.style.width / 2.0,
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
    use std::sync::Arc;

    use kurbo::{Affine, Circle};

    use super::*;
    use crate::paint::model::style::{Colour, Restyle};
    use crate::paint::model::testing::{line, square};

    /// What one click of the eraser covers.
    fn disc(centre: (f64, f64), radius: f64) -> Arc<BezPath> {
        Arc::new(Area::of_path(&Circle::new(centre, radius).to_path(0.01)).to_path())
    }

    #[test]
    fn only_a_filled_shape_is_painted_inside() {
        let empty = square(0., 0., 100.);
        let middle = Point::new(50., 50.);
        assert!(empty.encloses(middle) && !empty.is_painted_at(middle, 4.));
        let filled = empty.restyled(Restyle::Background(Some(Colour::WHITE)));
        assert!(filled.is_painted_at(middle, 0.));
    }

    #[test]
    fn a_gap_moves_with_its_shape_and_leaves_its_centre_of_mass_alone() {
        let whole = line((0., 0.), (100., 0.));
        let erased = whole.erased(disc((20., 0.), 10.));
        assert_eq!(erased.mass(), whole.mass());
        let moved = erased.transformed(Affine::translate((50., 0.)));
        assert!(!moved.is_painted_at((70., 0.).into(), 0.));
        assert!(moved.is_painted_at((90., 0.).into(), 0.));
    }

    #[test]
    fn a_shape_is_fully_erased_only_when_no_paint_is_left() {
        let ends = line((0., 0.), (40., 0.))
            .erased(disc((0., 0.), 15.))
            .erased(disc((40., 0.), 15.));
        assert!(!ends.is_fully_erased());
        assert!(ends.erased(disc((20., 0.), 15.)).is_fully_erased());
    }
}
