//! The answers of a worksheet, which one switch takes off the page and puts back.

use std::sync::Arc;

use super::drawing::Drawing;
use super::shape::Shape;
use super::style::{Colour, Restyle};

/// The colour of a teacher's pen.
pub(crate) const ANSWER_COLOUR: Colour = Colour::hex(0xc01c28);

/// That, and the colours that tell later images from the first where they overlap. None is on the palette.
const IMAGE_COLOURS: [Colour; 4] = [
    ANSWER_COLOUR,
    Colour::hex(0x0b7a3b),
    Colour::hex(0x8a2be2),
    Colour::hex(0xb35900),
];

impl Shape {
    /// This shape as an answer in a `colour`, or with none as part of the question. Only black gives
    /// way to that colour, and it comes back afterwards.
    pub(super) fn flagged_as_answer(&self, colour: Option<Colour>) -> Self {
        let own = self.style().foreground;
        let flagged = self.tagged(|tags| tags.is_answer = colour.is_some());
        if own == Colour::BLACK || IMAGE_COLOURS.contains(&own) {
            flagged.restyled(Restyle::Foreground(colour.unwrap_or(Colour::BLACK)))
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

    /// The colour for the next image that is an answer: the one that fewest shapes have.
    pub(super) fn next_image_colour(&self) -> Colour {
        let uses = |colour: &Colour| {
            self.all_shapes()
                .filter(|shape| shape.style().foreground == *colour)
                .count()
        };
        IMAGE_COLOURS
            .into_iter()
            .min_by_key(uses)
            .unwrap_or(ANSWER_COLOUR)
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
