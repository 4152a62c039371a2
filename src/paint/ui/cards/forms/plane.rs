//! The form that makes the page squared or Cartesian.

use crate::base::i18n::{fill, gettext};
use crate::paint::messages;
use crate::paint::model::drawing::Drawing;
use crate::paint::model::figure::Figure;
use crate::paint::model::plane_setup::{PlaneSetup, Ruling, SQUARE_SIDES};
use crate::paint::model::ruler::Ruler;
use crate::paint::model::shape::Shape;
use crate::paint::model::style::Style;
use crate::paint::render::text::Typesetter;
use crate::paint::ui::canvas::Canvas;
use crate::paint::ui::cards::fields::{Choice, Entry, Fields};
use crate::paint::ui::cards::form::Form;

/// Asks for the kind of page, its paper, the side of its squares and a title.
pub(crate) struct PlaneForm {
    title: Entry,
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
        let title = fields.entry(&gettext("Title"), "");
        // Later the title is a text like any other.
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
            is_landscape_a4: self.is_landscape_a4.chosen().flatten(),
        })
    }

    /// `drawing` with the title that is typed, if any is.
    fn titled(&self, drawing: Drawing, canvas: &Canvas) -> Drawing {
        let title = Typesetter::default().set(drawing.title(self.title.text().trim()));
        if title.is_blank() {
            return drawing;
        }
        canvas.load_emoji(&title);
        drawing.with_shape(Shape::new(Figure::Text(title), Style::default()))
    }
}

impl Form for PlaneForm {
    fn preview(&self, _canvas: &Canvas) -> Result<(), String> {
        self.read().map(drop).ok_or_else(|| {
            let [least, most] =
                [SQUARE_SIDES.start(), SQUARE_SIDES.end()].map(|side| side_text(*side));
            fill(
                &gettext("The side of a square goes from {least} to {most}."),
                &[("least", &least), ("most", &most)],
            )
        })
    }

    fn apply(&self, canvas: &Canvas) {
        canvas.edit(|editor| {
            editor.change_page(|drawing| Some(self.titled(self.read()?.apply(drawing)?, canvas)))
        });
    }

    fn shows_outcome(&self) -> bool {
        false
    }
}

/// So many `millimetres`, in centimetres.
fn side_text(millimetres: f64) -> String {
    messages::length_to_edit(millimetres, Ruler::CENTIMETRES, Ruler::CENTIMETRES)
}
