//! Reads points as people type them, where a comma may be a decimal mark as well as part two numbers.

use kurbo::{Point, Vec2};

use super::drawing::Drawing;
use super::input_error::InputError;
use super::ruler::Ruler;

/// A point in a typed list.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct TypedPoint {
    pub(super) name: Option<String>,
    /// On the page.
    pub(super) at: Point,
}

impl Drawing {
    /// The page's point that `text` means: its coordinates, or the name of a vertex.
    pub(crate) fn parse_point(&self, text: &str) -> Result<Point, InputError> {
        match &self.parse_points(text)?[..] {
            [only] => Ok(only.at),
            _ => Err(InputError::NotAPoint(text.trim().to_owned())),
        }
    }

    /// The points in `text`, of which there is at least one. Each is on a line of its own or in
    /// brackets, and may have a name before those: `A (1, 1), B = (4,5; 1)`.
    pub(super) fn parse_points(&self, text: &str) -> Result<Vec<TypedPoint>, InputError> {
        let items = text
            .split_inclusive([')', '\n'])
            .map(|item| item.trim().trim_start_matches([',', ';']).trim_start())
            .filter(|item| !matches!(*item, "" | "."));
        let read = |item: &str| {
            self.typed_point(item)
                .ok_or_else(|| InputError::NotAPoint(item.to_owned()))
        };
        let points = items.map(read).collect::<Result<Vec<_>, _>>()?;
        if points.is_empty() {
            Err(InputError::Empty)
        } else {
            Ok(points)
        }
    }

    /// The one point in `item`.
    fn typed_point(&self, item: &str) -> Option<TypedPoint> {
        let (before, numbers) = item.split_once('(').unwrap_or(("", item));
        let name = before.trim_end_matches([' ', '=', ':']);
        // In "A (1, 1) and B (2, 2)", the name is the last word.
        let name = name.split_whitespace().next_back().map(str::to_owned);
        let at = coordinates(numbers.trim_end_matches(')').trim(), self.ruler());
        Some(TypedPoint {
            name,
            at: at.or_else(|| self.vertex_named(item))?,
        })
    }
}

/// The page's point at the two lengths in `text`, by `ruler`. What parts them is the first of these
/// that leaves two numbers, and does so in only one way: `1,5,2` could be two different points.
fn coordinates(text: &str, ruler: Ruler) -> Option<Point> {
    [";", ", ", " ", ","].into_iter().find_map(|separator| {
        let mut readings = text.match_indices(separator).filter_map(|(start, _)| {
            let (x, y) = (&text[..start], &text[start + separator.len()..]);
            Some(ruler.point_at(Vec2::new(ruler.parse(x)?, ruler.parse(y)?)))
        });
        let first = readings.next()?;
        readings.all(|other| other == first).then_some(first)
    })
}
