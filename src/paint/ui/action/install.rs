//! Hands the actions and their shortcuts to GTK, and keeps its ticks and greys up to date.

use gtk::prelude::*;
use gtk::subclass::prelude::*;
use gtk::{gio, glib};

use super::{Action, GROUP};
use crate::paint::ui::{PaintPage, keys};

impl PaintPage {
    /// Adds every action and its shortcuts.
    pub(in crate::paint::ui) fn install_actions(&self) {
        let imp = self.imp();
        let actions = Action::all().map(|action| (action, self.add_action(action)));
        imp.actions.get_or_init(|| actions.collect());
        self.insert_action_group(GROUP, Some(&imp.action_group));
        for (_, table) in keys::menus() {
            table.install(self, |page, action| action.activate(page));
        }
        self.add_controller(select_all_guard());
    }

    /// Adds `action` to the page's group.
    fn add_action(&self, action: Action) -> gio::SimpleAction {
        let simple = match self.is_chosen(action) {
            Some(state) => {
                let target = action
                    .is_one_of_several()
                    .then_some(glib::VariantTy::BOOLEAN);
                gio::SimpleAction::new_stateful(&action.name(), target, &state.to_variant())
            }
            None => gio::SimpleAction::new(&action.name(), None),
        };
        simple.connect_activate(glib::clone!(
            #[weak(rename_to = page)]
            self,
            move |_, _| {
                page.run(action);
                page.announce_outcome(action);
            }
        ));
        self.imp().action_group.add_action(&simple);
        simple
    }

    /// Greys out and ticks each action as the page now has it.
    pub(in crate::paint::ui) fn update_actions(&self) {
        for (action, simple) in self.imp().actions.get().into_iter().flatten() {
            simple.set_enabled(self.can_run(*action));
            if let Some(state) = self.is_chosen(*action) {
                simple.set_state(&state.to_variant());
            }
        }
    }
}

/// Stops a text field's Ctrl+A, which GTK 4.14 passes on, from selecting the drawing too.
fn select_all_guard() -> gtk::ShortcutController {
    let stop_if_typing = gtk::CallbackAction::new(|page, _| {
        let focus = page.root().and_then(|root| root.focus());
        focus.is_some_and(|focus| focus.is::<gtk::Text>()).into()
    });
    let guard = gtk::ShortcutController::new();
    for chord in Action::SelectAll.keys() {
        guard.add_shortcut(gtk::Shortcut::new(
            Some(chord.trigger()),
            Some(stop_if_typing.clone()),
        ));
    }
    guard
}
