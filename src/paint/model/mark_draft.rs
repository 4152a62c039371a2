//! The marks of some shapes while the user is choosing them.

use std::sync::Arc;

use super::drawing::Drawing;
use super::input_error::InputError;
use super::limits::Limit;
use super::marks::{MarkId, MarkKind, Marks};
use super::names::{UsedNames, parse_names};
use super::shape::Shape;
use super::stack::{ShapeEntry, ShapeIds};

/// Shapes, with the marks that they are to have.
pub(crate) struct MarkDraft {
    shapes: Vec<ShapeEntry>,
    /// What the vertices of each are called once names show.
    names: Vec<Vec<String>>,
    /// How many marks the rest of the drawing has.
    others: usize,
}

impl MarkDraft {
    /// A draft of the shapes of `drawing` that have these `ids`; `None` if they are more than could
    /// have a mark each.
    pub(crate) fn of(drawing: &Drawing, ids: &ShapeIds) -> Option<Self> {
        Limit::Marks.check(ids.len()).ok()?;
        let shapes = Vec::from_iter(
            drawing
                .shapes
                .entries()
                .filter(|(id, _)| ids.contains(id))
                .cloned(),
        );
        let count = |shape: &Shape| shape.nameable_points().len();
        let mut used = UsedNames::of(drawing);
        let are_few = Limit::Marks
            .check(shapes.iter().map(|(_, shape)| count(shape)).sum())
            .is_ok();
        let names = shapes.iter().map(|(_, shape)| match shape.names() {
            [] if are_few => used.take(count(shape)),
            names => names.to_vec(),
        });
        Some(Self {
            names: names.collect(),
            others: drawing
                .without(ids)
                .all_shapes()
                .map(|shape| shape.shown_mark_count())
                .sum(),
            shapes,
        })
    }

    /// The shapes as they are to be, unless the drawing would have too many marks.
    pub(crate) fn shapes(&self) -> Result<Vec<ShapeEntry>, Limit> {
        let own: usize = self
            .shapes
            .iter()
            .map(|(_, shape)| shape.shown_mark_count())
            .sum();
        Limit::Marks
            .check(self.others + own)
            .map(|()| self.shapes.clone())
    }

    /// Whether any of the shapes has room for a mark of `kind`.
    pub(crate) fn offers(&self, kind: MarkKind) -> bool {
        self.shapes
            .iter()
            .any(|(_, shape)| shape.mark_count(kind) > 0)
    }

    /// Whether any of them shows its marks of `kind`.
    pub(crate) fn shows(&self, kind: MarkKind) -> bool {
        let mut all = self.shapes.iter().filter_map(|(_, shape)| shape.marks());
        all.any(|marks| marks.shown.contains(&kind))
    }

    /// How many of their marks of `kind` are answers, and how many there are.
    pub(crate) fn answers(&self, kind: MarkKind) -> (usize, usize) {
        let marks = self.shapes.iter().flat_map(|(_, shape)| {
            (0..shape.mark_count(kind)).map(move |index| {
                shape
                    .marks()
                    .is_some_and(|marks| marks.answers.contains(&(kind, index)))
            })
        });
        marks.fold((0, 0), |(answers, all), is_answer| {
            (answers + usize::from(is_answer), all + 1)
        })
    }

    /// Shows or hides all marks of `kind`.
    pub(crate) fn show(&mut self, kind: MarkKind, is_shown: bool) {
        self.change(kind, |marks, _, names| {
            if !is_shown {
                marks.shown.remove(&kind);
                marks.answers.retain(|(own, _)| *own != kind);
            } else if marks.shown.insert(kind) && kind == MarkKind::Name {
                marks.names = names.to_vec();
            }
        });
    }

    /// Makes all marks of `kind` answers, which also shows them, or none.
    pub(crate) fn flag(&mut self, kind: MarkKind, are_answers: bool) {
        if are_answers {
            self.show(kind, true);
        }
        self.change(kind, |marks, count, _| {
            marks.answers.retain(|(own, _)| *own != kind);
            marks.answers.extend(
                (0..count)
                    .map(|index| (kind, index))
                    .filter(|_| are_answers),
            );
        });
    }

    /// Makes the mark `id` of `shape` an answer, or no longer one; `false` if that shape is not here.
    pub(crate) fn toggle_answer(&mut self, shape: &Shape, id: MarkId) -> bool {
        let toggle = |mut marks: Marks| {
            if !marks.answers.remove(&id) {
                marks.answers.insert(id);
            }
            marks
        };
        let own = self.shapes.iter_mut().find(|(_, own)| **own == *shape);
        own.map(|(_, own)| *own = Arc::new(own.marked(toggle)))
            .is_some()
    }

    /// The names of all their vertices, as [`rename`](Self::rename) reads them.
    pub(crate) fn names_text(&self) -> String {
        self.names.concat().join(" ")
    }

    /// Gives their vertices the names in `text`, and shows those.
    pub(crate) fn rename(&mut self, text: &str) -> Result<(), InputError> {
        let mut typed = parse_names(text, self.names.iter().map(Vec::len).sum())?.into_iter();
        for names in &mut self.names {
            *names = typed.by_ref().take(names.len()).collect();
        }
        self.change(MarkKind::Name, |marks, _, names| {
            *marks = marks.clone().named(names.to_vec())
        });
        Ok(())
    }

    /// Makes `change` to the marks of each shape with room for that `kind`. It is told how many
    /// that has room for, and the names for its vertices.
    fn change(&mut self, kind: MarkKind, change: impl Fn(&mut Marks, usize, &[String])) {
        for ((_, shape), names) in self.shapes.iter_mut().zip(&self.names) {
            let count = shape.mark_count(kind);
            if count > 0 {
                *shape = Arc::new(shape.marked(|mut marks| {
                    change(&mut marks, count, names);
                    marks
                }));
            }
        }
    }
}
