//! An area as thin rows, which tell at once what it covers, however tangled its outline is.

use std::ops::Range;

use kurbo::{BezPath, Point, Rect};

use super::polygon;

/// How high a row is, in page pixels, unless that would make too many.
pub(super) const ROW_HEIGHT: f64 = 0.5;

/// Rows are made higher until the outline crosses them no more often than this for each edge.
const CROSSINGS_PER_EDGE: usize = 64;

/// The least and the most crossings that any outline is allowed.
const CROSSINGS: Range<usize> = 16_000..400_000;

/// The stretches of each row that an area covers, from the left.
#[derive(Debug)]
pub(super) struct Spans {
    top: f64,
    row_height: f64,
    rows: Vec<Box<[Range<f64>]>>,
}

impl Spans {
    /// What filling `path`, whose subpaths are closed, paints by the non-zero rule.
    pub(super) fn of(path: &BezPath) -> Self {
        let lines = polygon::flatten_within(path, ROW_HEIGHT / 2.0);
        let edges = || lines.iter().flat_map(|line| line.windows(2));
        let bounds = path.control_box();
        let travel: f64 = edges().map(|edge| (edge[1].y - edge[0].y).abs()).sum();
        let allowed = (edges().count() * CROSSINGS_PER_EDGE).clamp(CROSSINGS.start, CROSSINGS.end);
        let row_height = (travel.max(bounds.height()) / allowed as f64).max(ROW_HEIGHT);

        // In these units, the middle of each row is at a whole number.
        let level = |point: Point| (point.y - bounds.y0) / row_height - 0.5;
        let mut crossings = vec![Vec::new(); (bounds.height() / row_height) as usize + 1];
        for edge in edges() {
            let (from, to) = (level(edge[0]), level(edge[1]));
            let winding = if from < to { 1 } else { -1 };
            for row in from.min(to).ceil() as usize..from.max(to).ceil() as usize {
                let x = edge[0].lerp(edge[1], (row as f64 - from) / (to - from)).x;
                if let Some(crossings) = crossings.get_mut(row) {
                    crossings.push((x, winding));
                }
            }
        }
        Self {
            top: bounds.y0,
            row_height,
            rows: crossings.into_iter().map(spans_between).collect(),
        }
    }

    /// The stretch that `point` lies in.
    pub(super) fn around(&self, point: Point) -> Option<&Range<f64>> {
        let row = (point.y >= self.top).then(|| self.rows.get(self.row_at(point.y)))??;
        first_past(row, point.x).filter(|span| span.start <= point.x)
    }

    /// Whether it covers any of `rect`.
    pub(super) fn meets(&self, rect: Rect) -> bool {
        let rows = self
            .rows
            .iter()
            .take(self.row_at(rect.y1).saturating_add(1));
        rect.y1 >= self.top
            && rows
                .skip(self.row_at(rect.y0))
                .any(|row| first_past(row, rect.x0).is_some_and(|span| span.start <= rect.x1))
    }

    /// Every stretch, with the height of its row's middle.
    pub(super) fn iter(&self) -> impl Iterator<Item = (f64, Range<f64>)> {
        self.rows.iter().enumerate().flat_map(|(index, row)| {
            let y = self.top + (index as f64 + 0.5) * self.row_height;
            row.iter().map(move |span| (y, span.clone()))
        })
    }

    /// The number of the row at `y`; zero above the top.
    fn row_at(&self, y: f64) -> usize {
        ((y - self.top) / self.row_height) as usize
    }
}

/// The first stretch of `row` that ends to the right of `x`.
fn first_past(row: &[Range<f64>], x: f64) -> Option<&Range<f64>> {
    row.get(row.partition_point(|span| span.end <= x))
}

/// The stretches of a row where the windings of its `crossings` do not add up to zero.
fn spans_between(mut crossings: Vec<(f64, i32)>) -> Box<[Range<f64>]> {
    crossings.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
    let (mut spans, mut start, mut winding) = (Vec::new(), 0.0, 0);
    for (x, turn) in crossings {
        if winding == 0 {
            start = x;
        }
        winding += turn;
        if winding == 0 {
            spans.push(start..x);
        }
    }
    spans.into()
}

#[cfg(test)]
mod tests {
    use kurbo::{Affine, Circle, Shape as _};

    use super::*;

    /// A ring about the origin, from 20 to 40 away.
    fn ring() -> BezPath {
        let mut ring = Circle::new((0., 0.), 40.).to_path(0.01);
        ring.extend(Circle::new((0., 0.), 20.).to_path(0.01).reverse_subpaths());
        ring
    }

    #[test]
    fn rows_cover_a_ring_but_neither_its_hole_nor_its_corners() {
        let spans = Spans::of(&ring());
        let places = [
            (0., -41.),
            (0., -39.),
            (19., 0.),
            (21., 0.),
            (35., 35.),
            (0., 41.),
        ];
        let expected = [false, true, false, true, false, false];
        assert_eq!(places.map(|at| spans.around(at.into()).is_some()), expected);
        assert_eq!(
            places.map(|at| spans.meets(Rect::from_center_size(at, (0.4, 0.4)))),
            expected
        );
    }

    #[test]
    fn an_area_of_any_size_has_few_rows() {
        let spans = Spans::of(&(Affine::scale(1e12) * ring()));
        assert!(spans.rows.len() < CROSSINGS.end);
        assert!(spans.around((3e13, 0.).into()).is_some());
    }
}
