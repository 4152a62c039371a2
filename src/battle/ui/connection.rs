//! What the page holds while it is in a battle, or on its way to one.

use crate::base::i18n::{fill, gettext};
use crate::battle::messages;
use crate::battle::model::league::Trainer;
use crate::battle::model::name::Name;
use crate::battle::model::session::Session;
use crate::battle::net::{Computer, Link, Opponent, SoloGame};
use crate::widgets::background::Task;

/// A session, and what keeps it going.
pub(super) struct Connection {
    pub(super) name: Name,
    pub(super) opponent: Opponent,
    pub(super) session: Session,
    pub(super) link: Link,
    /// The future that brings the link's updates to the page.
    pub(super) listener: Task,
}

impl Connection {
    /// What to say until the server has answered.
    pub(super) fn status(&self) -> String {
        match &self.opponent {
            Opponent::Join(address, _) => fill(
                &gettext("Connecting to {address}…"),
                &[("address", address)],
            ),
            Opponent::Rejoin(_) => gettext("Going back to your battle…"),
            Opponent::Host(..) | Opponent::Serve(..) | Opponent::Computer(_) => {
                gettext("Opening the arena…")
            }
        }
    }

    /// What is special about the match: a tournament's stage, or terms that an old guest cannot follow.
    pub(super) fn occasion(&self) -> Option<String> {
        if let Some(class) = self.session.class() {
            return Some(messages::class::headline(&class.board.header));
        }
        let (Opponent::Host(_, terms), Some(battle)) = (&self.opponent, self.session.battle())
        else {
            return None;
        };
        (!battle.follows(*terms)).then(|| gettext("Older Recreio: six creatures, no clock"))
    }

    /// The opponent, if it is a trainer of the league.
    pub(super) fn trainer(&self) -> Option<Trainer> {
        match self.opponent {
            Opponent::Computer(Computer {
                game: SoloGame::League(trainer, _),
                ..
            }) => Some(trainer),
            _ => None,
        }
    }
}
