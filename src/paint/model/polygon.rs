//! Paths of straight edges, the areas that they bound, and the set operations on those.

use i_overlay::core::fill_rule::FillRule;
use i_overlay::core::overlay_rule::OverlayRule;
use i_overlay::float::simplify::SimplifyShape;
use i_overlay::float::single::SingleFloatOverlay;
use kurbo::{BezPath, PathEl, Point, Rect, Shape as _, Vec2};

/// How many edges stand for half a circle.
const ROUNDNESS: u32 = 16;

/// The corners of one boundary. Holes run the opposite way round.
type Contour = Vec<[f64; 2]>;

/// An area whose boundaries never cross, so that it covers each point at most once.
#[derive(Debug, Default)]
pub(crate) struct Area(Vec<Contour>);

impl Area {
    /// What filling `path` paints, by the non-zero rule.
    pub(crate) fn of_path(path: &BezPath) -> Self {
        let contours: Vec<Contour> = flatten(path)
            .into_iter()
            .map(|line| line.into_iter().map(|point| [point.x, point.y]).collect())
            .collect();
        Self::of_contours(&contours)
    }

    /// What a disc of `radius` covers as its centre follows `points`.
    pub(super) fn swept(points: &[Point], radius: f64) -> Self {
        let starts = points.first().into_iter().chain(points);
        let capsules = starts
            .zip(points)
            .map(|(&from, &to)| capsule(from, to, radius));
        Self::of_contours(&capsules.collect())
    }

    /// What any of `areas` covers.
    pub(crate) fn union(areas: impl IntoIterator<Item = Self>) -> Self {
        Self::of_contours(&areas.into_iter().flat_map(|area| area.0).collect())
    }

    /// Untangles `contours`, which may cross and overlap.
    fn of_contours(contours: &Vec<Contour>) -> Self {
        Self(contours.simplify_shape(FillRule::NonZero).concat())
    }

    /// What is left after taking away `other`.
    pub(crate) fn minus(&self, other: &Self) -> Self {
        let left = self
            .0
            .overlay(&other.0, OverlayRule::Difference, FillRule::NonZero);
        Self(left.concat())
    }

    /// Whether it covers nothing.
    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The boundaries, which fill alike by either rule.
    pub(crate) fn to_path(&self) -> BezPath {
        let corners = |contour: &Contour| contour.iter().map(|&[x, y]| Point::new(x, y)).collect();
        let contours: Vec<Vec<Point>> = self.0.iter().map(corners).collect();
        contours
            .iter()
            .flat_map(|contour| closed(contour))
            .collect()
    }
}

/// The outline of a disc of `radius` moved from `from` to `to`.
fn capsule(from: Point, to: Point, radius: f64) -> Contour {
    use std::f64::consts::{FRAC_PI_2, PI};
    let heading = (to - from).atan2();
    let half_circle = |centre: Point, start: f64| {
        (0..=ROUNDNESS).map(move |step| {
            let angle = start + PI * f64::from(step) / f64::from(ROUNDNESS);
            let point = centre + radius * Vec2::from_angle(angle);
            [point.x, point.y]
        })
    };
    half_circle(to, heading - FRAC_PI_2)
        .chain(half_circle(from, heading + FRAC_PI_2))
        .collect()
}

/// Each subpath as a list of points, within a hundred-thousandth of the path's size.
pub(crate) fn flatten(path: &BezPath) -> Vec<Vec<Point>> {
    let tolerance = (path.bounding_box().size().max_side() * 1e-5).max(1e-12);
    let mut lines: Vec<Vec<Point>> = Vec::new();
    kurbo::flatten(path, tolerance, |element| {
        match (element, lines.last_mut()) {
            (PathEl::MoveTo(point), _) => lines.push(vec![point]),
            (PathEl::LineTo(point), Some(line)) => line.push(point),
            (PathEl::ClosePath, Some(line)) => line.extend(line.first().copied()),
            _ => {}
        }
    });
    lines
}

/// The elements of each subpath of `path`.
pub(crate) fn subpaths(path: &BezPath) -> impl Iterator<Item = &[PathEl]> {
    path.elements()
        .chunk_by(|_, next| !matches!(next, PathEl::MoveTo(_)))
}

/// The box around all of `boxes`, if there are any.
pub(crate) fn around(boxes: impl IntoIterator<Item = Rect>) -> Option<Rect> {
    boxes.into_iter().reduce(|all, next| all.union(next))
}

/// The path through `points`.
pub(crate) fn open(points: &[Point]) -> BezPath {
    let first = points.first().copied().map(PathEl::MoveTo);
    let rest = points.iter().skip(1).copied().map(PathEl::LineTo);
    first.into_iter().chain(rest).collect()
}

/// The path through `points` and back to the first.
pub(crate) fn closed(points: &[Point]) -> BezPath {
    let mut path = open(points);
    if !points.is_empty() {
        path.close_path();
    }
    path
}

#[cfg(test)]
mod tests {

    use super::*;

    #[test]
    fn a_sweep_that_doubles_back_covers_its_ground_once() {
        let points = [(0.0, 0.0), (100.0, 0.0), (20.0, 0.0)].map(Point::from);
        let area = Area::swept(&points, 10.0).to_path().area().abs();
        // A band of 100 by 20, and two halves of a regular 32-gon.
        assert!((area - (2000.0 + 312.145)).abs() < 0.01, "{area}");
    }

    #[test]
    fn an_area_minus_a_larger_one_is_empty() {
        let square = |side: f64| Area::of_path(&Rect::new(-side, -side, side, side).to_path(0.1));
        assert!(square(1.0).minus(&square(2.0)).is_empty());
        assert_eq!(square(2.0).minus(&square(1.0)).to_path().area().abs(), 12.0);
    }
}
