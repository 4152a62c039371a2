//! Points and paths as the description stores them.

use kurbo::{BezPath, PathEl, Point, Rect};
use serde::{Deserialize, Serialize};

use crate::paint::files::format::error::FormatError;
use crate::paint::model::shape::MAX_COORDINATE;

/// A point, as `[x, y]`.
pub(super) type StoredPoint = [f64; 2];

/// Closed contours, each a starting point and then steps of one point (a line) or more (a curve).
#[derive(Serialize, Deserialize)]
pub(super) struct StoredPath(Box<[Box<[StoredStep]>]>);

/// The points of one step. Boxed, since a vector would keep room for more than it has.
type StoredStep = Box<[StoredPoint]>;

/// `point` as it is stored.
pub(super) fn pair(point: Point) -> StoredPoint {
    [point.x, point.y]
}

/// The stored point, if it is within reach.
pub(super) fn point([x, y]: StoredPoint) -> Result<Point, FormatError> {
    let in_reach = x.abs().max(y.abs()) <= MAX_COORDINATE;
    in_reach
        .then(|| Point::new(x, y))
        .ok_or(FormatError::Damaged)
}

/// `rect` as it is stored: two opposite corners.
pub(super) fn corners(rect: Rect) -> [StoredPoint; 2] {
    [[rect.x0, rect.y0], [rect.x1, rect.y1]]
}

/// The stored rectangle, if it is within reach.
pub(super) fn rect([a, b]: [StoredPoint; 2]) -> Result<Rect, FormatError> {
    Ok(Rect::from_points(point(a)?, point(b)?))
}

/// The stored points, of which there must be at least one.
pub(super) fn points(pairs: &[StoredPoint]) -> Result<Vec<Point>, FormatError> {
    if pairs.is_empty() {
        return Err(FormatError::Damaged);
    }
    pairs.iter().copied().map(point).collect()
}

impl StoredPath {
    /// `path`, whose subpaths are all closed, as it is stored.
    pub(super) fn of(path: &BezPath) -> Self {
        let mut contours: Vec<Vec<StoredStep>> = Vec::new();
        for element in path {
            let step = match element {
                PathEl::MoveTo(start) => {
                    contours.push(Vec::new());
                    vec![start]
                }
                PathEl::LineTo(end) => vec![end],
                PathEl::QuadTo(bend, end) => vec![bend, end],
                PathEl::CurveTo(first, second, end) => vec![first, second, end],
                PathEl::ClosePath => continue,
            };
            if let Some(contour) = contours.last_mut() {
                contour.push(step.into_iter().map(pair).collect());
            }
        }
        Self(contours.into_iter().map(Vec::into_boxed_slice).collect())
    }

    /// The path.
    pub(super) fn to_path(&self) -> Result<BezPath, FormatError> {
        let mut path = BezPath::with_capacity(self.0.iter().map(|contour| contour.len() + 1).sum());
        for contour in self.0.iter().filter(|contour| !contour.is_empty()) {
            for (index, step) in contour.iter().enumerate() {
                match (index, &points(step)?[..]) {
                    (0, &[start]) => path.move_to(start),
                    (1.., &[end]) => path.line_to(end),
                    (1.., &[bend, end]) => path.quad_to(bend, end),
                    (1.., &[first, second, end]) => path.curve_to(first, second, end),
                    _ => return Err(FormatError::Damaged),
                }
            }
            path.close_path();
        }
        Ok(path)
    }
}
