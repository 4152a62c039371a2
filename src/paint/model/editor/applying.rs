//! Turns a finished change into a step of the history, or into another selection.

use std::sync::Arc;

use kurbo::{Point, Rect, Shape as _};

use super::backlog::{Entry, Operation};
use super::notice::Notice;
use super::state::EditorState;
use super::{EditKind, Editor};
use crate::paint::model::drawing::Drawing;
use crate::paint::model::figure::Figure;
use crate::paint::model::limits;
use crate::paint::model::names::UsedNames;
use crate::paint::model::shape::Shape;
use crate::paint::model::stack::{ShapeEntry, ShapeIds};
use crate::paint::model::tools::{EraserPass, Preview, Tool, eraser};

impl Editor {
    /// Makes `preview` part of the drawing.
    pub(super) fn apply(&mut self, preview: Preview) {
        match preview {
            Preview::Nothing => {}
            Preview::New(point @ Figure::Point(_)) if self.has_point(&point) => {}
            Preview::New(point @ Figure::Point(_)) => {
                let name = UsedNames::of(self.drawing()).take(1);
                self.add([Shape::new(point, self.pen).marked(|marks| marks.named(name))]);
            }
            Preview::Added { added, changed } if changed.is_empty() => self.add(added),
            Preview::Added { added, changed } => {
                let mut drawing = Drawing::clone(self.edited_drawing());
                drawing.shapes.replace(changed);
                let (drawing, _) = self.with_added(drawing, added);
                self.commit(drawing, self.selection().clone(), None);
            }
            Preview::New(figure) => self.add([Shape::new(figure, self.pen)]),
            Preview::Stroke(track) => {
                self.apply(Preview::New(Figure::Freehand(Vec::from_iter(track))));
            }
            Preview::Brushed(stroke, to_page) => {
                self.add([
                    Shape::new(Figure::Brushed(stroke), self.brush_style()).transformed(to_page)
                ]);
            }
            Preview::Changed(shapes) => self.replace(shapes, None),
            Preview::Erase(track, pass) => self.erase(Vec::from_iter(track), pass),
            Preview::Removed(ids) if ids.is_empty() => {}
            Preview::Removed(ids) => {
                self.commit(self.edited_drawing().without(&ids), ShapeIds::new(), None)
            }
            Preview::Band(rect) => self.select_within(rect),
            Preview::Part(outline) => self.select_part(&outline),
            Preview::Crop(rect) => {
                let cropped = self.drawing().cropped(rect);
                if let Some(drawing) = cropped.filter(|part| part.size != self.drawing().size) {
                    self.commit(drawing, ShapeIds::new(), None);
                    self.tool = Tool::Select;
                }
            }
        }
    }

    /// Whether the drawing has this very `point` already, as after the first half of a double click.
    fn has_point(&self, point: &Figure) -> bool {
        let is_it = |shape: &Shape| {
            matches!(shape.figure(), Figure::Point(_))
                && shape.vertices().eq(point.vertices().iter().copied())
        };
        self.drawing().topmost(is_it).is_some()
    }

    /// Adds the shapes within `rect` to the selection. If that leaves it empty, selects that part
    /// of the page's picture, as a band does in any paint program.
    fn select_within(&mut self, rect: Rect) {
        let mut selection = self.selection().clone();
        let is_inside = |shape: &Shape| rect.contains_rect(shape.bounds());
        selection.extend(self.edited_drawing().shapes.ids_where(is_inside));
        if selection.is_empty() && self.drawing().backdrop.is_some() {
            self.select_part(&rect.round().to_path(0.0));
        } else {
            self.select(selection);
        }
    }

    /// Puts `shapes` on top of the drawing, selected.
    pub(super) fn add(&mut self, shapes: impl IntoIterator<Item = impl Into<Arc<Shape>>>) {
        let shapes = shapes.into_iter().map(Into::into);
        let valid: Vec<Arc<Shape>> = shapes.filter(|shape| shape.is_valid()).collect();
        if valid.is_empty() {
            return;
        }
        let before = self.drawing().clone();
        let (drawing, added) = self.with_added(Drawing::clone(&before), valid.clone());
        self.commit(drawing, added, None);
        self.add_to_backlog(Operation::Add(valid), before);
    }

    /// `drawing` with `shapes` on top, and their ids.
    fn with_added(&mut self, mut drawing: Drawing, shapes: Vec<Arc<Shape>>) -> (Drawing, ShapeIds) {
        let shapes = drawing.adopted(shapes).into_iter();
        let ids = shapes.map(|shape| drawing.shapes.push(shape)).collect();
        (self.with_new_answers_hidden(drawing), ids)
    }

    /// Takes out what `pass` covers along `points`.
    pub(super) fn erase(&mut self, points: Vec<Point>, pass: EraserPass) {
        let before = self.drawing().clone();
        match eraser::erase(&before, &points, pass) {
            Some(drawing) => self.commit(drawing, ShapeIds::new(), None),
            None if before.backdrop.is_some() && !pass.rubs_picture => {
                self.notice = Some(Notice::PictureSpared)
            }
            None => {}
        }
        self.add_to_backlog(Operation::Erase(points, pass), before);
    }

    /// Tells the backlog that `operation` has been done to the drawing `before`.
    pub(super) fn add_to_backlog(&mut self, operation: Operation, before: Arc<Drawing>) {
        self.backlog.push(
            Entry { operation, before },
            self.history.present().drawing(),
        );
    }

    /// Puts each of the `changed` shapes in place of the one with its id, unless all are the same.
    pub(super) fn replace(&mut self, changed: Vec<ShapeEntry>, kind: Option<EditKind>) {
        let mut drawing = Drawing::clone(self.edited_drawing());
        drawing.shapes.replace(changed);
        if drawing.shapes != self.edited_drawing().shapes {
            self.commit(drawing, self.selection().clone(), kind);
        }
    }

    /// Selects `ids` with the rest of their groups, which is no step of its own.
    pub(super) fn select(&mut self, ids: ShapeIds) {
        self.select_exactly(self.edited_drawing().selectable(ids));
    }

    /// Makes `selection` the selection, whatever groups its shapes are in.
    fn select_exactly(&mut self, selection: ShapeIds) {
        if selection == *self.selection() {
            return self.history.end_run();
        }
        self.proposal.source = None;
        let state = EditorState::new(self.edited_drawing().clone(), &selection);
        match &mut self.floating {
            Some(floating) if selection.contains(&floating.part) => floating.state = state,
            Some(_) => {
                self.put_part_back();
                self.select_exactly(selection);
            }
            None => self.history.amend(state),
        }
    }

    /// Selects only the shape at `index`.
    pub(super) fn select_index(&mut self, index: usize) {
        self.select_exactly(ShapeIds::from_iter(self.drawing().shapes.id_at(index)));
    }

    /// Makes `drawing` the present one, as a step that can be undone, unless it holds too much.
    pub(super) fn commit(&mut self, drawing: Drawing, selection: ShapeIds, kind: Option<EditKind>) {
        match limits::check(&drawing) {
            Ok(()) => {
                let state = EditorState::new(Arc::new(drawing), &selection);
                self.put_part_back();
                self.history.commit(state, kind);
                self.follow_page();
            }
            Err(limit) => self.notice = Some(Notice::Full(limit)),
        }
    }
}
