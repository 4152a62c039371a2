//! Grouping, locking, aligning, and the answers.

use std::sync::Arc;

use super::Editor;
use super::notice::Notice;
use crate::paint::model::answers::ANSWER_COLOUR;
use crate::paint::model::arranging::Arrangement;
use crate::paint::model::drawing::Drawing;
use crate::paint::model::shape::Shape;
use crate::paint::model::stack::ShapeIds;
use crate::paint::model::tools::Tool;

impl Editor {
    /// Makes the selection one group, at the height of its topmost shape. Groups within it dissolve.
    pub(crate) fn group(&mut self) {
        self.finish();
        let number = self.edited_drawing().free_group_numbers().next();
        let mut drawing = self.with_selection(|shape| shape.tagged(|tags| tags.group = number));
        if let [_, .., top] = self.selected_indices() {
            drawing
                .shapes
                .restack(self.selection(), top + 1 - self.selection().len());
            self.commit(drawing, self.selection().clone(), None);
        }
    }

    /// Frees the shapes of the selected groups.
    pub(crate) fn ungroup(&mut self) {
        self.finish();
        if self
            .selected_entries()
            .any(|(_, shape)| shape.tags().group.is_some())
        {
            let drawing = self.with_selection(|shape| shape.tagged(|tags| tags.group = None));
            self.commit(drawing, ShapeIds::new(), None);
        } else {
            self.notice = Some(Notice::NoGroup);
        }
    }

    /// Locks the selection, and lets go of it.
    pub(crate) fn lock(&mut self) {
        self.finish();
        if !self.selection().is_empty() {
            let drawing = self.with_selection(|shape| shape.tagged(|tags| tags.is_locked = true));
            self.commit(drawing, ShapeIds::new(), None);
            self.notice = Some(Notice::Locked);
        }
    }

    /// Unlocks every shape, and selects those.
    pub(crate) fn unlock_all(&mut self) {
        self.set_tool(Tool::Select);
        let is_locked = |shape: &Shape| shape.tags().is_locked;
        if !self.drawing().all_shapes().any(|shape| is_locked(shape)) {
            return self.notice = Some(Notice::NothingLocked);
        }
        let locked = self.drawing().shapes.ids_where(is_locked).collect();
        let drawing = self.drawing().map_shapes(|shape| match is_locked(shape) {
            true => Arc::new(shape.tagged(|tags| tags.is_locked = false)),
            false => shape.clone(),
        });
        self.commit(drawing, locked, None);
    }

    /// Lays the selection out by `arrangement`.
    pub(crate) fn arrange(&mut self, arrangement: Arrangement) {
        self.finish();
        match arrangement.apply(self.selected_entries().cloned(), self.drawing().size.rect()) {
            Some(shapes) if shapes.iter().all(|(_, shape)| shape.is_valid()) => {
                self.replace(shapes, None)
            }
            Some(_) => self.notice = Some(Notice::OutOfRange),
            None => self.notice = Some(Notice::TooFewToSpread),
        }
    }

    /// Whether the selection is an answer, going by its lowest shape.
    pub(crate) fn is_answer_selected(&self) -> bool {
        let lowest = self.selected_entries().next();
        lowest.is_some_and(|(_, shape)| shape.tags().is_answer)
    }

    /// Makes the selection an answer, or part of the question again.
    pub(crate) fn toggle_answer(&mut self) {
        self.finish();
        if !self.selection().is_empty() {
            let colour = (!self.is_answer_selected()).then_some(ANSWER_COLOUR);
            let drawing = self.with_selection(|shape| shape.flagged_as_answer(colour));
            let drawing = self.with_new_answers_hidden(drawing);
            self.commit(drawing, self.selection().clone(), None);
        }
    }

    /// `drawing`, which if it hides its answers hides any new ones too. A class may be watching.
    pub(super) fn with_new_answers_hidden(&mut self, drawing: Drawing) -> Drawing {
        if !drawing.hides_answers() || drawing.topmost(|shape| shape.tags().is_answer).is_none() {
            return drawing;
        }
        self.notice = Some(Notice::AnswerHidden);
        drawing.with_answers_hidden()
    }

    /// Takes the answers off the page, or puts them back.
    pub(crate) fn toggle_hidden_answers(&mut self) {
        match (self.drawing().hides_answers(), self.drawing().has_answers()) {
            (true, _) => self.change_page(|drawing| Some(drawing.with_answers_shown())),
            (false, true) => self.change_page(|drawing| Some(drawing.with_answers_hidden())),
            (false, false) => self.notice = Some(Notice::NoAnswers),
        }
    }

    /// The drawing with each selected shape as `change` makes it.
    fn with_selection(&self, change: impl Fn(&Shape) -> Shape) -> Drawing {
        let mut drawing = Drawing::clone(self.edited_drawing());
        let changed = self
            .selected_entries()
            .map(|(id, shape)| (*id, Arc::new(change(shape))));
        drawing.shapes.replace(changed);
        drawing
    }
}
