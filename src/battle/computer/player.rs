//! The computer as a client: answers what a server says.

use super::mind::{Level, Mind};
use crate::battle::protocol::Request;
use crate::battle::session::{Battle, Session, Stage, Update};

/// A mind that follows one connection.
pub(crate) struct Player {
    mind: Mind,
    session: Session,
}

impl Player {
    /// A player of `level`, whose whims come from `seed`.
    pub(crate) fn new(level: Level, seed: u64) -> Self {
        Self {
            mind: Mind::new(level, seed),
            session: Session::default(),
        }
    }

    /// The match, once there is one.
    pub(crate) fn battle(&self) -> Option<&Battle> {
        match self.session.stage() {
            Stage::Playing(battle) => Some(battle),
            _ => None,
        }
    }

    /// Takes in `update`, and gives what to send in reply. It accepts every rematch.
    pub(crate) fn answer(&mut self, update: Update) -> Option<Request> {
        self.session.apply(update);
        let battle = self.battle()?;
        if battle.rematch_offered {
            return self.session.ask_rematch();
        }
        if !battle.is_own_turn() {
            return None;
        }
        let (rules, view) = (battle.pairing.rules, battle.view.clone());
        self.session.choose(self.mind.choose(rules, &view)?)
    }
}
