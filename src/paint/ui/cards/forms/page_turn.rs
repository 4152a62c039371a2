//! The form that turns the whole page.

use crate::base::i18n::gettext;
use crate::paint::model::number::Quantity;
use crate::paint::model::page::PageTurn;
use crate::paint::ui::canvas::Canvas;
use crate::paint::ui::cards::fields::{Entry, Fields};
use crate::paint::ui::cards::form::Form;

/// Asks for a number of quarter turns, in degrees.
pub(crate) struct PageTurnForm(Entry);

impl PageTurnForm {
    /// The form, set to a turn to the left.
    pub(crate) fn new(fields: &Fields) -> Self {
        fields.heading(
            &gettext("Turn the Whole Picture"),
            &gettext("Nothing is selected, so all of it turns. 90 turns it left, and −90 right."),
        );
        Self(fields.entry(&gettext("Angle"), "90"))
    }

    /// The turn that is typed.
    fn read(&self) -> Option<PageTurn> {
        Quantity::Angle
            .parse(&self.0.text())
            .and_then(PageTurn::of_angle)
    }
}

impl Form for PageTurnForm {
    fn preview(&self, _canvas: &Canvas) -> Result<(), String> {
        self.read().map(drop).ok_or_else(|| {
            gettext("The whole picture turns by 90, −90 or 180. For another angle, select a part of it first.")
        })
    }

    fn apply(&self, canvas: &Canvas) {
        canvas.edit(|editor| editor.change_page(|page| page.turned(self.read()?)));
    }

    fn shows_outcome(&self) -> bool {
        false
    }
}
