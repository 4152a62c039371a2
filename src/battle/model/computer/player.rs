//! The computer as a client: answers what a server says.

use super::chooser::Difficulty;
use super::style::{Style, StyledChooser};
use crate::battle::model::protocol::Request;
use crate::battle::model::session::{Battle, LogItem, NetworkUpdate, Session};

/// The computer, as the client of one connection.
pub(crate) struct Player {
    style: Style,
    seed: u64,
    /// Made anew for each match, once its rules are known.
    chooser: Option<StyledChooser>,
    session: Session,
}

impl Player {
    /// A player of `difficulty`, whose random choices come from `seed`.
    pub(crate) fn new(difficulty: Difficulty, seed: u64) -> Self {
        Self::with_style(Style::Level(difficulty), seed)
    }

    /// A player of `style`, whose random choices come from `seed`.
    pub(crate) fn with_style(style: Style, seed: u64) -> Self {
        Self {
            style,
            seed,
            chooser: None,
            session: Session::default(),
        }
    }

    /// Its side of the connection.
    pub(crate) fn session(&self) -> &Session {
        &self.session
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
            self.chooser = Some(StyledChooser::new(self.style, rules, self.seed));
        }
        let battle = self.battle()?;
        if battle.rematch_offered {
            return self.session.ask_rematch();
        }
        if !battle.is_own_turn() {
            return None;
        }
        let view = battle.view.clone();
        self.session.choose(self.chooser.as_mut()?.choose(&view)?)
    }
}
