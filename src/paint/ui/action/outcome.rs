//! Announces the outcome of the actions that leave the canvas's own description as it was.

use gtk::subclass::prelude::*;

use super::Action;
use crate::base::i18n::{fill, gettext};
use crate::paint::ui::PaintPage;
use crate::widgets::announce::announce;

impl PaintPage {
    /// Has a screen reader say what `action`, which has just been done, chose or switched.
    pub(super) fn announce_outcome(&self, action: Action) {
        let named = |template: String| fill(&template, &[("name", &action.short_label())]);
        let sentence = match (action, self.is_chosen(action)) {
            (Action::ZoomIn | Action::ZoomOut | Action::ActualSize | Action::Fit, _) => {
                self.imp().status_bar.zoom_text()
            }
            (_, None) => return,
            _ if action.is_one_of_several() => action.short_label(),
            (_, Some(true)) => named(gettext("{name}: on")),
            (_, Some(false)) => named(gettext("{name}: off")),
        };
        announce(self, &sentence);
    }
}
