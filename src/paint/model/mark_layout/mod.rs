//! Where the marks of a drawing's shapes go. They lie above all shapes, and are worked out afresh
//! from those, so they follow every change and are never turned or mirrored.

mod builder;
mod corner;
mod obstacles;
mod places;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use kurbo::{Point, Rect, Shape as _};

pub(crate) use self::builder::Sign;
use self::builder::{MarkBuilder, Row};
use self::obstacles::Obstacles;
use super::answers::ANSWER_COLOUR;
use super::caption::Caption;
use super::drawing::Drawing;
use super::limits::Limit;
use super::marks::MarkId;
use super::notation::Notation;
use super::plane_layout::PlaneLayout;
use super::polygon;
use super::shape::Shape;
use super::style::Colour;

/// A part of a mark, and whose it is.
#[derive(Clone, Debug)]
pub(crate) struct Placed<T> {
    pub(crate) what: T,
    pub(crate) shape: Arc<Shape>,
    pub(crate) id: MarkId,
}

impl<T> Placed<T> {
    /// Red for an answer, or else the colour of its shape's line, unless that is too pale to read.
    pub(crate) fn colour(&self) -> Colour {
        match self.shape.style().foreground {
            _ if self
                .shape
                .marks()
                .is_some_and(|marks| marks.answers.contains(&self.id)) =>
            {
                ANSWER_COLOUR
            }
            pale if pale.contrasting() == Colour::BLACK => Colour::BLACK,
            colour => colour,
        }
    }
}

/// The marks on a page.
#[derive(Clone, Debug, Default)]
pub(crate) struct MarkLayout {
    /// The size of their font, in page pixels.
    pub(crate) size: f64,
    pub(crate) signs: Vec<Placed<Sign>>,
    pub(crate) captions: Vec<Placed<Caption>>,
}

impl MarkLayout {
    /// The marks of `drawing` and of the `live` shapes above it, with numbers in `notation`.
    pub(crate) fn of(drawing: &Drawing, live: &[Arc<Shape>], notation: Notation) -> Self {
        let shapes = || drawing.shapes.iter().chain(live);
        let marked = marked_shapes(shapes());
        let size = drawing.mark_size();
        let mut layout = Self {
            size,
            ..Self::default()
        };
        let Some(region) = polygon::around(marked.iter().map(|shape| shape.bounds())) else {
            return layout;
        };

        let mut obstacles = Obstacles::new(drawing.size.rect(), size);
        PlaneLayout::of(drawing)
            .into_iter()
            .for_each(|plane| obstacles.add_plane(plane));
        let region = region.inflate(10.0 * size, 10.0 * size);
        let others = shapes()
            .rev()
            .filter(|shape| shape.marks().is_none() && shape.bounds().overlaps(region));
        marked
            .iter()
            .copied()
            .chain(others)
            .for_each(|shape| obstacles.add_shape(shape));

        let builder = MarkBuilder {
            ruler: drawing.ruler(),
            notation,
            size,
            hides_answers: drawing.hides_answers(),
        };
        let mut rows = Vec::new();
        for shape in marked {
            let parts = builder.parts(shape);
            for (id, what) in parts.signs {
                obstacles.add_path(&what.lines, 0.0);
                obstacles.add_path(&what.solid, 0.0);
                layout.signs.push(Placed {
                    what,
                    shape: shape.clone(),
                    id,
                });
            }
            rows.extend(parts.rows.into_iter().map(|row| (shape, row)));
        }
        // The question gets the best places, and of each kind the names do.
        rows.sort_by_key(|(shape, row)| {
            (
                shape.tags().is_answer,
                row.captions.first().map(|(id, _)| id.0),
            )
        });
        for (shape, row) in rows {
            if let Some(rect) = obstacles.best(Row::extent(&row.captions), &row.places) {
                obstacles.add_box(rect);
                if let Some((id, what)) = row.leader(rect) {
                    obstacles.add_path(&what.lines, 0.0);
                    layout.signs.push(Placed {
                        what,
                        shape: shape.clone(),
                        id,
                    });
                }
                layout.add_row(shape, row, rect);
            }
        }
        layout
    }

    /// Adds the captions of `row`, which is of `shape`: the first at the left of `rect`, any other at its right.
    fn add_row(&mut self, shape: &Arc<Shape>, row: Row, rect: Rect) {
        for ((id, caption), side) in row.captions.into_iter().zip([-1.0, 1.0]) {
            let shift = side * (rect.width() - caption.rect.width()) / 2.0;
            let what = caption.at(rect.center() + (shift, 0.0));
            self.captions.push(Placed {
                what,
                shape: shape.clone(),
                id,
            });
        }
    }

    /// The box of each caption and each sign, with its mark.
    fn boxes(&self) -> impl Iterator<Item = (Rect, &Arc<Shape>, MarkId)> {
        let captions = self
            .captions
            .iter()
            .map(|Placed { what, shape, id }| (what.rect, shape, *id));
        let signs = self.signs.iter().map(|Placed { what, shape, id }| {
            let path = if what.lines.is_empty() {
                &what.solid
            } else {
                &what.lines
            };
            (path.bounding_box(), shape, *id)
        });
        captions.chain(signs)
    }

    /// Whether there are none.
    pub(crate) fn is_empty(&self) -> bool {
        self.signs.is_empty() && self.captions.is_empty()
    }

    /// A box around all that is painted for them, if anything is.
    pub(crate) fn bounds(&self) -> Option<Rect> {
        polygon::around(
            self.boxes()
                .map(|(rect, ..)| rect.inflate(self.size, self.size)),
        )
    }

    /// The mark at `point`, and its shape.
    pub(crate) fn mark_at(&self, point: Point) -> Option<(&Arc<Shape>, MarkId)> {
        let reach = 0.25 * self.size;
        let mut boxes = self.boxes();
        boxes
            .find(|(rect, ..)| rect.inflate(reach, reach).contains(point))
            .map(|(_, shape, id)| (shape, id))
    }
}

/// Those of `shapes` that have marks. Shapes in hand may have more than a drawing is let keep, and
/// those past the limit are left out.
fn marked_shapes<'a>(shapes: impl Iterator<Item = &'a Arc<Shape>>) -> Vec<&'a Arc<Shape>> {
    let mut count = 0;
    let marked = shapes
        .filter(|shape| shape.marks().is_some())
        .take_while(|shape| {
            count += shape.shown_mark_count();
            Limit::Marks.check(count).is_ok()
        });
    marked.collect()
}
