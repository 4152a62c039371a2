//! Turns flooded pixels into an outline.

use std::collections::BTreeSet;

use kurbo::{BezPath, Line, ParamCurveNearest, Point};

use super::bitmap::Bitmap;
use crate::paint::model::polygon;

/// How far the outline may stray from the pixels' edges, which takes the stairs out of slopes.
const TOLERANCE: f64 = 0.8;

/// The boundaries of the set cells of `mask`, with holes running the opposite way round.
pub(super) fn outline(mask: &Bitmap<bool>) -> BezPath {
    let (width, height) = mask.size();
    let is_set = |x, y| mask.get(x, y) == Some(true);
    let cells = (0..height as isize).flat_map(|y| (0..width as isize).map(move |x| (x, y)));
    // Every boundary runs along the top of some cell.
    let mut tops: BTreeSet<_> = cells
        .filter(|&(x, y)| is_set(x, y) && !is_set(x, y - 1))
        .collect();

    let mut path = BezPath::new();
    while let Some(start) = tops.pop_first() {
        let corners = simplify(&walk(start, is_set, &mut tops));
        if corners.len() >= 3 {
            path.extend(polygon::closed(&corners));
        }
    }
    path
}

/// The corners of the boundary along the top of the cell `start`, keeping set cells on the right.
fn walk(
    start: (isize, isize),
    is_set: impl Fn(isize, isize) -> bool,
    tops: &mut BTreeSet<(isize, isize)>,
) -> Vec<Point> {
    const EAST: (isize, isize) = (1, 0);
    let ((mut x, mut y), (mut dx, mut dy)) = (start, EAST);
    let mut corners = vec![Point::new(x as f64, y as f64)];
    loop {
        if (dx, dy) == EAST {
            tops.remove(&(x, y));
        }
        (x, y) = (x + dx, y + dy);
        let ahead_left = is_set(x + (dx + dy - 1) / 2, y + (dy - dx - 1) / 2);
        let ahead_right = is_set(x + (dx - dy - 1) / 2, y + (dy + dx - 1) / 2);
        let turned = match (ahead_left, ahead_right) {
            (_, false) => (-dy, dx),
            (true, true) => (dy, -dx),
            (false, true) => (dx, dy),
        };
        let is_back = (x, y) == start && turned == EAST;
        if is_back || turned != (dx, dy) {
            corners.push(Point::new(x as f64, y as f64));
        }
        if is_back {
            return corners;
        }
        (dx, dy) = turned;
    }
}

/// The corners of a closed `ring` that matter, by the Ramer–Douglas–Peucker method.
fn simplify(ring: &[Point]) -> Vec<Point> {
    let mut kept = Vec::new();
    let mut pending = vec![ring];
    while let Some(run) = pending.pop() {
        let [first, inner @ .., last] = run else {
            continue;
        };
        let chord = Line::new(*first, *last);
        let strays = inner
            .iter()
            .map(|&point| chord.nearest(point, 0.0).distance_sq);
        match (1..).zip(strays).max_by(|a, b| a.1.total_cmp(&b.1)) {
            Some((index, stray)) if stray > TOLERANCE * TOLERANCE => {
                pending.extend([&run[index..], &run[..=index]]);
            }
            _ => kept.push(*first),
        }
    }
    kept
}

#[cfg(test)]
mod tests {
    use kurbo::Shape as _;

    use super::*;

    #[test]
    fn a_hole_is_left_out_of_the_outline() {
        let is_set =
            |index: usize| !((3..7).contains(&(index % 10)) && (2..5).contains(&(index / 10)));
        let path = outline(&Bitmap::new(10, (0..80).map(is_set).collect()));
        assert_eq!(path.area().abs(), 80.0 - 12.0);
        assert_eq!(path.winding((5., 3.).into()), 0);
    }

    #[test]
    fn stairs_become_a_slope() {
        let path = outline(&Bitmap::new(
            50,
            (0..2500).map(|index| index % 50 <= index / 50).collect(),
        ));
        assert!(path.segments().count() <= 5, "{path:?}");
    }
}
