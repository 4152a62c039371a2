//! The computer as a client: answers what a server says.

use super::chooser::{Chooser, Difficulty};
use crate::battle::model::protocol::Request;
use crate::battle::model::rules::Action;
use crate::battle::model::session::{Battle, LogItem, NetworkUpdate, Session};

/// A mind that follows one connection.
pub(crate) struct Player {
    level: Difficulty,
    seed: u64,
    /// Made anew for each match, once its rules are known.
    mind: Option<Chooser>,
    session: Session,
}

impl Player {
    /// A player of `level`, whose whims come from `seed`.
    pub(crate) fn new(level: Difficulty, seed: u64) -> Self {
        Self {
            level,
            seed,
            mind: None,
            session: Session::default(),
        }
    }

    /// The match, once there is one.
    pub(crate) fn battle(&self) -> Option<&Battle> {
        self.session.battle()
    }

    /// Takes in `update`, and gives what to send in reply. It accepts every rematch.
    pub(crate) fn answer(&mut self, update: NetworkUpdate) -> Option<Request> {
        if self.session.apply(update) == Some(LogItem::Began) {
            self.seed = self.seed.wrapping_add(1);
            let rules = self.battle()?.pairing.rules;
            self.mind = Some(Chooser::new(self.level, rules, &Action::ALL, self.seed));
        }
        let battle = self.battle()?;
        if battle.rematch_offered {
            return self.session.ask_rematch();
        }
        if !battle.is_own_turn() {
            return None;
        }
        let view = battle.view.clone();
        self.session.choose(self.mind.as_mut()?.choose(&view)?)
    }
}
