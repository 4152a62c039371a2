//! The length and the angle of the line that is being drawn.

use kurbo::{Line, Vec2};

use super::figure::Figure;

/// The line in hand.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct StrokeMeasure {
    pub(crate) line: Line,
    /// The angle that it makes with the side before it; with none, counter-clockwise from the right.
    pub(crate) degrees: f64,
}

impl StrokeMeasure {
    /// That of a line, or of the latest side of a polygon.
    pub(super) fn of(figure: &Figure) -> Option<Self> {
        let (line, degrees) = match (figure, figure.vertices()) {
            (Figure::Curve(_), _) => return None,
            (_, &[from, to]) => {
                let Vec2 { x, y } = to - from;
                (
                    Line::new(from, to),
                    (-y).atan2(x).to_degrees().rem_euclid(360.0),
                )
            }
            (_, &[.., before, from, to]) => {
                let (back, on) = (before - from, to - from);
                (
                    Line::new(from, to),
                    back.cross(on).atan2(back.dot(on)).abs().to_degrees(),
                )
            }
            _ => return None,
        };
        (line.length() > 0.0).then_some(Self { line, degrees })
    }
}
