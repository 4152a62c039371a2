//! Starts a battle against the computer.

use gtk::subclass::prelude::*;

use super::BattlePage;
use super::choices::{DIFFICULTY, PlayerChoices};
use crate::base::i18n::gettext;
use crate::battle::messages;
use crate::battle::model::computer::Difficulty;
use crate::battle::model::name::Name;
use crate::battle::net::{Computer, Opponent};

impl BattlePage {
    /// The computer's level, if other rules have been chosen since its battle began. A rematch
    /// would keep the old ones.
    pub(super) fn difficulty_to_restart(&self) -> Option<Difficulty> {
        let chosen = self.imp().choices.borrow().rules;
        match self.imp().connection.borrow().as_ref()?.opponent {
            Opponent::Computer(Computer {
                difficulty, rules, ..
            }) if rules != chosen => Some(difficulty),
            _ => None,
        }
    }

    /// Starts a battle against the computer at `difficulty`, after asking if that would end another.
    pub(super) async fn play_alone(&self, difficulty: Difficulty) {
        let imp = self.imp();
        // A double click on a button must not start two battles.
        if imp.asking.replace(true) {
            return;
        }
        let has_left = self.ask_to_leave().await;
        imp.asking.set(false);
        let PlayerChoices { name, rules, .. } = imp.choices.borrow().clone();
        let own = Name::new(&name).or_else(|_| Name::new(&gettext("You")));
        if has_left && let (Ok(own), Ok(name)) = (own, Name::new(&messages::computer(difficulty))) {
            imp.start_screen.suggest(difficulty);
            self.remember(DIFFICULTY, difficulty);
            self.start(
                Opponent::Computer(Computer {
                    difficulty,
                    rules,
                    name,
                }),
                own,
            );
        }
    }
}
