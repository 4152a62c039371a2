//! The answers of a worksheet, which one switch takes off the page and puts back.

use std::sync::Arc;

use super::drawing::Drawing;
use super::shape::Shape;
use super::style::{Colour, Restyle};

/// The colour of a teacher's pen.
pub(crate) const ANSWER_COLOUR: Colour = Colour::hex(0xc01c28);

impl Shape {
    /// This shape as an answer, or as part of the question. Black turns red to show it, and back.
    pub(crate) fn flagged_as_answer(&self, is_answer: bool) -> Self {
        let (from, to) = match is_answer {
            true => (Colour::BLACK, ANSWER_COLOUR),
            false => (ANSWER_COLOUR, Colour::BLACK),
        };
        let flagged = self.tagged(|tags| tags.is_answer = is_answer);
        if self.style().foreground == from {
            flagged.restyled(Restyle::Foreground(to))
        } else {
            flagged
        }
    }

    /// Whether it is an answer, or shows a mark that is.
    fn has_answer(&self) -> bool {
        self.tags().is_answer
            || self.marks().is_some_and(|marks| {
                let mut answers = marks.answers.iter();
                answers.any(|&(kind, index)| {
                    marks.shown.contains(&kind) && index < self.mark_count(kind)
                })
            })
    }
}

impl Drawing {
    /// Whether any shape or mark is an answer, hidden or not.
    pub(crate) fn has_answers(&self) -> bool {
        self.all_shapes().any(|shape| shape.has_answer())
    }

    /// Whether its answers are off the page.
    pub(crate) fn hides_answers(&self) -> bool {
        self.hidden_answers.is_some()
    }

    /// The pupils' sheet. Its answers are out of the stack, so no tool and no flat file meets them.
    pub(crate) fn with_answers_hidden(&self) -> Self {
        let whole = self.with_answers_shown();
        let places = whole.shapes.iter().cloned().enumerate();
        Self {
            hidden_answers: Some(places.filter(|(_, shape)| shape.tags().is_answer).collect()),
            ..whole.without(
                &whole
                    .shapes
                    .ids_where(|shape| shape.tags().is_answer)
                    .collect(),
            )
        }
    }

    /// The key: every answer is back at its height in the stack.
    pub(crate) fn with_answers_shown(&self) -> Self {
        let mut whole = self.clone();
        for (index, shape) in whole
            .hidden_answers
            .take()
            .iter()
            .flat_map(|hidden| hidden.iter())
        {
            whole.shapes.insert(*index, Arc::clone(shape));
        }
        whole
    }
}
