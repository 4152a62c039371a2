//! The form that makes the page squared or Cartesian.

use gtk::prelude::*;

use crate::base::i18n::{fill, gettext};
use crate::paint::messages;
use crate::paint::model::drawing::Drawing;
use crate::paint::model::figure::Figure;
use crate::paint::model::plane_setup::{PlaneSetup, Ruling, SQUARE_SIDES};
use crate::paint::model::ruler::Ruler;
use crate::paint::model::shape::Shape;
use crate::paint::model::style::Style;
use crate::paint::model::tools::Pointer;
use crate::paint::render::text::Typesetter;
use crate::paint::ui::canvas::Canvas;
use crate::paint::ui::cards::fields::{Choice, Entry, Fields};
use crate::paint::ui::cards::form::Form;

/// The most characters in a title, which can then still be read on two lines.
const MAX_TITLE: usize = 150;

/// Asks for the kind of page, its paper, the side of its squares and a title.
pub(crate) struct PlaneForm {
    title: Entry,
    name_line: gtk::CheckButton,
    question_space: gtk::CheckButton,
    ruling: Choice<Ruling>,
    is_landscape_a4: Choice<Option<bool>>,
    side: Entry,
}

impl PlaneForm {
    /// The form for the page of `drawing`.
    pub(crate) fn new(fields: &Fields, drawing: &Drawing) -> Self {
        fields.heading(
            &gettext("Squared or Cartesian Page"),
            &gettext("The squares are printed at their true size, and y grows upwards."),
        );
        let setup = PlaneSetup::of(drawing);
        let title = fields
            .entry_of_length(&gettext("Title"), "", MAX_TITLE)
            .widened();
        let name_line = fields.check(&gettext("With a line for the pupil’s name"), false);
        // Later these are texts like any other.
        name_line.set_visible(drawing.plane.is_none());
        title.set_visible(drawing.plane.is_none(), false);
        let rulings = [
            Ruling::Cartesian,
            Ruling::FirstQuadrant,
            Ruling::Squared,
            Ruling::Plain,
        ];
        let papers = [
            (Some(false), gettext("A4, upright")),
            (Some(true), gettext("A4, sideways")),
            (None, gettext("The page as it is")),
        ];
        Self {
            title,
            name_line,
            question_space: fields.check(
                &gettext("With room for questions"),
                setup.has_question_space,
            ),
            ruling: fields.choice(
                rulings.map(|ruling| (ruling, messages::ruling(ruling))),
                setup.ruling,
            ),
            side: fields.entry(&gettext("Side of a square"), &side_text(setup.side)),
            is_landscape_a4: fields.choice(papers, setup.is_landscape_a4),
        }
    }

    /// What the fields ask for; `None` if the side is not one that a square may have.
    fn read(&self) -> Option<PlaneSetup> {
        let side = Ruler::CENTIMETRES.parse(&self.side.text());
        Some(PlaneSetup {
            ruling: self.ruling.chosen().unwrap_or(Ruling::Plain),
            side: side.filter(|side| SQUARE_SIDES.contains(side))?,
            has_question_space: self.question_space.is_active(),
            is_landscape_a4: self.is_landscape_a4.chosen().flatten(),
        })
    }

    /// `drawing` with the title that is typed, and the line for a name if that is ticked.
    fn headed(&self, mut drawing: Drawing, canvas: &Canvas) -> Drawing {
        let blanks = [("name", "_".repeat(38)), ("class", "_".repeat(9))];
        let name_line = fill(
            &gettext("Name: {name}   Class: {class}"),
            &blanks.each_ref().map(|(key, blank)| (*key, blank as _)),
        );
        let texts = [
            Some(drawing.title(self.title.text().trim())),
            self.name_line
                .is_active()
                .then(|| drawing.name_line(&name_line)),
        ];
        let texts = texts
            .into_iter()
            .flatten()
            .map(|text| Typesetter::default().set(text));
        for text in texts.filter(|text| !text.is_blank()) {
            canvas.load_emoji(&text);
            drawing
                .shapes
                .push(Shape::new(Figure::Text(text), Style::default()).into());
        }
        drawing
    }
}

impl Form for PlaneForm {
    fn preview(&self, _canvas: &Canvas) -> Result<(), String> {
        self.read().map(drop).ok_or_else(|| {
            let [min, max] =
                [SQUARE_SIDES.start(), SQUARE_SIDES.end()].map(|side| side_text(*side));
            fill(
                &gettext("The side of a square goes from {least} to {most}."),
                &[("least", &min), ("most", &max)],
            )
        })
    }

    fn apply(&self, canvas: &Canvas) {
        canvas.edit(|editor| {
            editor.change_page(|drawing| Some(self.headed(self.read()?.apply(drawing)?, canvas)))
        });
    }

    fn overflows(&self, canvas: &Canvas) -> bool {
        self.read()
            .is_some_and(|setup| setup.cuts(canvas.editor().drawing()))
    }

    /// A stray click would otherwise close the card, and lose the title.
    fn pick(&self, _canvas: &Canvas, _pointer: Pointer) -> bool {
        true
    }

    fn shows_outcome(&self) -> bool {
        false
    }
}

/// So many `millimetres`, in centimetres.
fn side_text(millimetres: f64) -> String {
    messages::length_to_edit(millimetres, Ruler::CENTIMETRES, Ruler::CENTIMETRES)
}
