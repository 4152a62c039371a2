//! Paths of straight edges, the areas that they bound, and the set operations on those.

use i_overlay::core::fill_rule::FillRule;
use i_overlay::core::overlay_rule::OverlayRule;
use i_overlay::float::simplify::SimplifyShape;
use i_overlay::float::single::SingleFloatOverlay;
use kurbo::{BezPath, CubicBez, PathEl, Point, Rect, Shape as _};

/// Halving a curve this often reaches the precision of its numbers.
pub(crate) const MAX_HALVINGS: u32 = 56;

/// The most areas whose edges are all crossed with each other in one go.
const UNITED_AT_ONCE: usize = 4;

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

    /// What any of `areas` covers.
    pub(crate) fn union(areas: impl IntoIterator<Item = Self>) -> Self {
        let mut areas = Vec::from_iter(areas);
        // By halves, so that an edge which is covered is gone before it has crossed many others.
        if areas.len() > UNITED_AT_ONCE {
            let later = areas.split_off(areas.len() / 2);
            areas = vec![Self::union(areas), Self::union(later)];
        }
        Self::of_contours(&areas.into_iter().flat_map(|area| area.0).collect())
    }

    /// Untangles `contours`, which may cross and overlap.
    fn of_contours(contours: &Vec<Contour>) -> Self {
        Self(contours.simplify_shape(FillRule::NonZero).concat())
    }

    /// The part that `other` covers too.
    pub(super) fn within(&self, other: &Self) -> Self {
        let both = self
            .0
            .overlay(&other.0, OverlayRule::Intersect, FillRule::NonZero);
        Self(both.concat())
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

/// Each subpath as a list of points, within a hundred-thousandth of the path's size.
pub(crate) fn flatten(path: &BezPath) -> Vec<Vec<Point>> {
    flatten_within(path, 1e-12)
}

/// Like [`flatten`], but no finer than `tolerance`.
pub(super) fn flatten_within(path: &BezPath, tolerance: f64) -> Vec<Vec<Point>> {
    let tolerance = (path.bounding_box().size().max_side() * 1e-5).max(tolerance);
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

/// Each subpath of `path`, as a path of its own.
pub(crate) fn contours(path: &BezPath) -> impl Iterator<Item = BezPath> {
    subpaths(path).map(|subpath| subpath.iter().copied().collect())
}

/// The four corners of `rect`, clockwise from the top left.
pub(crate) fn corners(Rect { x0, y0, x1, y1 }: Rect) -> [Point; 4] {
    [(x0, y0), (x1, y0), (x1, y1), (x0, y1)].map(Point::from)
}

/// The box around the ends and the control points of `curve`, which holds all of it.
pub(crate) fn control_box(CubicBez { p0, p1, p2, p3 }: CubicBez) -> Rect {
    Rect::from_points(p0, p3).union_pt(p1).union_pt(p2)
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

    /// The area of a square with its left side at `x`.
    fn square(x: f64, side: f64) -> Area {
        Area::of_path(&Rect::new(x, 0., x + side, side).to_path(0.1))
    }

    #[test]
    fn a_union_of_many_covers_its_ground_once() {
        let all = Area::union((0..30).map(|x| square(x.into(), 3.)));
        assert_eq!(all.to_path().area().abs(), 96.);
    }

    #[test]
    fn the_part_within_another_area_is_what_both_cover() {
        let both = square(0., 4.).within(&square(3., 2.));
        assert_eq!(both.to_path().area().abs(), 2.);
    }
}
