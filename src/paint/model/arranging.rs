//! Lines shapes up, or spaces them evenly. A group counts as one shape.

use std::collections::BTreeMap;
use std::sync::Arc;

use kurbo::{Affine, Rect, Vec2};

use super::polygon;
use super::stack::ShapeEntry;

/// A way to lay shapes out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Arrangement {
    Left,
    /// One above the other.
    Centre,
    Right,
    Top,
    /// One beside the other.
    Middle,
    Bottom,
    /// With equal gaps from left to right.
    SpreadAcross,
    SpreadDown,
}

/// Shapes that move as one, and the box around them.
type Body = (Vec<ShapeEntry>, Rect);

impl Arrangement {
    pub(crate) const ALIGNMENTS: [Self; 6] = [
        Self::Left,
        Self::Centre,
        Self::Right,
        Self::Top,
        Self::Middle,
        Self::Bottom,
    ];
    pub(crate) const SPREADS: [Self; 2] = [Self::SpreadAcross, Self::SpreadDown];

    /// `shapes` laid out within the box around them all, or a lone one within `page`. `None` if
    /// there are not three to space.
    pub(super) fn apply(
        self,
        shapes: impl Iterator<Item = ShapeEntry>,
        page: Rect,
    ) -> Option<Vec<ShapeEntry>> {
        let mut bodies = bodies(shapes);
        let all = polygon::around(bodies.iter().map(|(_, rect)| *rect))
            .filter(|_| bodies.len() > 1)
            .unwrap_or(page);
        let (way, share) = self.way_and_share();
        let start = |rect: Rect| rect.origin().to_vec2().dot(way);
        let length = |rect: Rect| rect.size().to_vec2().dot(way);
        let starts = match share {
            Some(share) => Vec::from_iter(
                bodies
                    .iter()
                    .map(|&(_, rect)| start(all) + share * (length(all) - length(rect))),
            ),
            None if bodies.len() < 3 => return None,
            None => {
                let middle = |(_, rect): &Body| rect.center().to_vec2().dot(way);
                bodies.sort_by(|a, b| middle(a).total_cmp(&middle(b)));
                let lengths = bodies.iter().map(|&(_, rect)| length(rect));
                let gap = (length(all) - lengths.clone().sum::<f64>()) / (bodies.len() - 1) as f64;
                let advance =
                    |next: &mut f64, length| Some(std::mem::replace(next, *next + length + gap));
                lengths.scan(start(all), advance).collect()
            }
        };
        let moved = bodies
            .into_iter()
            .zip(starts)
            .flat_map(|((members, rect), to)| {
                let shift = Affine::translate(way * (to - start(rect)));
                members
                    .into_iter()
                    .map(move |(id, shape)| (id, Arc::new(shape.transformed(shift))))
            });
        Some(moved.collect())
    }

    /// Which way it moves shapes; and if it aligns them, at what share of their length.
    fn way_and_share(self) -> (Vec2, Option<f64>) {
        let (across, down) = (Vec2::new(1.0, 0.0), Vec2::new(0.0, 1.0));
        match self {
            Self::Left => (across, Some(0.0)),
            Self::Centre => (across, Some(0.5)),
            Self::Right => (across, Some(1.0)),
            Self::Top => (down, Some(0.0)),
            Self::Middle => (down, Some(0.5)),
            Self::Bottom => (down, Some(1.0)),
            Self::SpreadAcross => (across, None),
            Self::SpreadDown => (down, None),
        }
    }
}

/// Each group among `shapes`, and each shape that is in none.
fn bodies(shapes: impl Iterator<Item = ShapeEntry>) -> Vec<Body> {
    let mut bodies = BTreeMap::<_, Body>::new();
    for (id, shape) in shapes {
        let body = bodies.entry(shape.tags().group.ok_or(id));
        let (members, rect) = body.or_insert((Vec::new(), shape.bounds()));
        *rect = rect.union(shape.bounds());
        members.push((id, shape));
    }
    bodies.into_values().collect()
}
