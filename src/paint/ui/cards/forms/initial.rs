//! The form that changes the letter among the advanced shapes.

use gtk::prelude::*;

use crate::base::i18n::gettext;
use crate::paint::render::text;
use crate::paint::ui::canvas::Canvas;
use crate::paint::ui::cards::fields::{Entry, Fields};
use crate::paint::ui::cards::form::Form;
use crate::paint::ui::initial;

/// The action that takes a new initial, which an ancestor of the canvas provides.
pub(crate) const CHOOSE_INITIAL: &str = "form.choose-initial";

/// Asks for a letter.
pub(crate) struct InitialForm(Entry);

impl InitialForm {
    /// The form, which first holds the `present` letter.
    pub(crate) fn new(fields: &Fields, present: &str) -> Self {
        fields.heading(
            &gettext("First Letter of Your Name"),
            &gettext("Recreio remembers it for next time."),
        );
        Self(fields.entry(&gettext("Letter"), present))
    }

    /// The letter that is typed, if it has an outline.
    fn read(&self) -> Option<String> {
        initial::of_name(&self.0.text()).filter(|initial| text::letter(initial).is_some())
    }
}

impl Form for InitialForm {
    fn preview(&self, _canvas: &Canvas) -> Result<(), String> {
        self.read()
            .map(drop)
            .ok_or_else(|| gettext("Type a letter."))
    }

    fn apply(&self, canvas: &Canvas) {
        if let Some(initial) = self.read() {
            initial::insert(canvas, &initial);
            // This fails only for a canvas outside the page.
            let _ = canvas.activate_action(CHOOSE_INITIAL, Some(&initial.to_variant()));
        }
    }

    fn shows_outcome(&self) -> bool {
        false
    }
}
