//! Starts a battle against the computer.

use gtk::subclass::prelude::*;

use super::BattlePage;
use super::choices::DIFFICULTY;
use crate::base::i18n::gettext;
use crate::battle::messages;
use crate::battle::model::computer::Difficulty;
use crate::battle::model::name::Name;
use crate::battle::net::{Computer, Opponent, SoloGame};

impl BattlePage {
    /// The computer's level, if other rules have been chosen since its battle began. A rematch
    /// would keep the old ones.
    pub(super) fn difficulty_to_restart(&self) -> Option<Difficulty> {
        let chosen = self.imp().choices.borrow().rules;
        match self.imp().connection.borrow().as_ref()?.opponent {
            Opponent::Computer(Computer {
                game: SoloGame::Dealt(difficulty, rules),
                ..
            }) if rules != chosen => Some(difficulty),
            _ => None,
        }
    }

    /// Starts a battle against the computer at `difficulty`, after asking if that would end another.
    pub(super) async fn play_alone(&self, difficulty: Difficulty) {
        let imp = self.imp();
        if self.unless_asking(self.ask_to_leave()).await == Some(true) {
            let rules = imp.choices.borrow().rules;
            imp.start_screen.suggest(difficulty);
            self.remember(DIFFICULTY, difficulty);
            self.start_alone(
                &messages::computer(difficulty),
                SoloGame::Dealt(difficulty, rules),
            );
        }
    }

    /// Starts `game` against the computer, which goes by `name`.
    pub(super) fn start_alone(&self, name: &str, game: SoloGame) {
        let own = Name::new(&self.imp().choices.borrow().name);
        let own = own.unwrap_or_else(|_| Name::of_word(&gettext("You")));
        let name = Name::of_word(name);
        self.start(Opponent::Computer(Computer { name, game }), own);
    }
}
