//! Cuts a path down to a box, since Cairo draws far-off coordinates wrongly.

use kurbo::{BezPath, CubicBez, ParamCurve, PathEl, Point, Rect, Shape as _};

use crate::paint::model::polygon::{self, MAX_HALVINGS};

/// How far a straightened piece of curve may stray, in the path's units.
const TOLERANCE: f64 = 0.05;

/// How far outside the visible area a path may reach and still go to Cairo as it is.
const OVERHANG: f64 = 2000.0;

/// `path` as Cairo can draw it rightly within `visible`.
pub(super) fn if_far_from(path: BezPath, visible: Rect) -> BezPath {
    if is_far_from(&path, visible) {
        within(&path, visible.inflate(OVERHANG, OVERHANG))
    } else {
        path
    }
}

/// Whether `path` reaches too far from `visible` for Cairo.
pub(super) fn is_far_from(path: &BezPath, visible: Rect) -> bool {
    !path.is_empty()
        && !visible
            .inflate(OVERHANG, OVERHANG)
            .contains_rect(path.control_box())
}

/// `path` with whatever is outside `bounds` pressed onto their edge.
///
/// Inside the bounds it fills as before, and strokes as before too, away from the edge.
pub(super) fn within(path: &BezPath, bounds: Rect) -> BezPath {
    let mut clipped = BezPath::new();
    for subpath in polygon::subpaths(path) {
        let mut points: Vec<Point> = subpath
            .first()
            .and_then(PathEl::end_point)
            .into_iter()
            .collect();
        for segment in kurbo::segments(subpath.iter().copied()) {
            match segment.as_line() {
                Some(line) => points.push(line.p1),
                None => straighten(segment.to_cubic(), bounds, MAX_HALVINGS, &mut points),
            }
        }
        let points = pressed(&points, bounds);
        let is_closed = subpath.last() == Some(&PathEl::ClosePath);
        clipped.extend(if is_closed {
            polygon::closed(&points)
        } else {
            polygon::open(&points)
        });
    }
    clipped
}

/// Appends points along `curve`: finely where it may cross `bounds`, and hardly at all elsewhere.
fn straighten(curve: CubicBez, bounds: Rect, halvings: u32, points: &mut Vec<Point>) {
    let CubicBez { p0, p1, p2, p3 } = curve;
    let hull = polygon::control_box(curve);
    let bend = p1
        .distance(p0.lerp(p3, 1.0 / 3.0))
        .max(p2.distance(p0.lerp(p3, 2.0 / 3.0)));
    // Very large numbers are too coarse to ever look straighter than this.
    let noise = hull.center().to_vec2().hypot().max(hull.size().max_side()) * 1e-14;
    if halvings == 0 || bend <= TOLERANCE + noise || !hull.overlaps(bounds) {
        points.push(p3);
    } else {
        let (first, second) = curve.subdivide();
        straighten(first, bounds, halvings - 1, points);
        straighten(second, bounds, halvings - 1, points);
    }
}

/// The line through `points`, split wherever it crosses a side's line, then clamped to `bounds`.
fn pressed(points: &[Point], bounds: Rect) -> Vec<Point> {
    let mut split: Vec<Point> = points.first().copied().into_iter().collect();
    for pair in points.windows(2) {
        let from = pair[0];
        let span = pair[1] - pair[0];
        let mut crossings = [
            (bounds.x0 - from.x) / span.x,
            (bounds.x1 - from.x) / span.x,
            (bounds.y0 - from.y) / span.y,
            (bounds.y1 - from.y) / span.y,
        ];
        crossings.sort_by(f64::total_cmp);
        let on_the_way = crossings
            .into_iter()
            .filter(|share| (0.0..1.0).contains(share));
        split.extend(on_the_way.map(|share| from + span * share).chain([pair[1]]));
    }
    let clamp = |point: Point| {
        Point::new(
            point.x.clamp(bounds.x0, bounds.x1),
            point.y.clamp(bounds.y0, bounds.y1),
        )
    };
    split.into_iter().map(clamp).collect()
}

#[cfg(test)]
mod tests {
    use kurbo::Circle;

    use super::*;

    const BOUNDS: Rect = Rect::new(0., 0., 100., 100.);

    #[test]
    fn a_huge_circle_keeps_its_edge_and_its_inside_in_few_points() {
        let circle = Circle::new((50. + 1e12, 50.), 1e12).to_path(1e3);
        let clipped = within(&circle, BOUNDS);
        assert!(
            (clipped.area().abs() - 5000.).abs() < 1.,
            "{}",
            clipped.area()
        );
        assert!(clipped.elements().len() < 500);
    }

    #[test]
    fn a_line_keeps_its_slope_across_the_box() {
        let line = polygon::open(&[Point::new(-1e9, -5e8), Point::new(1e9, 5e8)]);
        let ends = within(&line, BOUNDS)
            .iter()
            .filter_map(|element| element.end_point())
            .collect::<Vec<_>>();
        assert!(
            ends.iter()
                .any(|end| end.distance((100., 50.).into()) < 1e-3),
            "{ends:?}"
        );
    }
}
