//! A class's room, as a pupil or the teacher follows it.

use super::countdown::Countdown;
use super::update::ConnectionError;
use crate::battle::model::name::Name;
use crate::battle::model::protocol::{Board, BoardHeader, Presence, PupilRow, Stage};
use crate::battle::model::tournament::{Game, MAX_PUPILS, PupilId};

/// A class, as one of those in it sees it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ClassView {
    /// Who is looking; `None` for the teacher.
    pub(crate) pupil: Option<PupilId>,
    pub(crate) board: Board,
    /// The time until the next round, in a break.
    pub(crate) next_round: Option<Countdown>,
    /// The time that is left to reconnect, while the link is down.
    pub(crate) outage: Option<Countdown>,
    /// Why the room is closed to this client, once it is.
    pub(crate) ended: Option<ConnectionError>,
}

impl ClassView {
    /// Whether the teacher is looking, and the room is still open.
    pub(crate) fn is_in_charge(&self) -> bool {
        self.pupil.is_none() && self.ended.is_none()
    }

    /// Whether a tournament is under way.
    pub(crate) fn is_under_way(&self) -> bool {
        let stage = self.board.header.stage;
        self.ended.is_none() && !matches!(stage, Stage::Gathering | Stage::Over)
    }

    /// Whether leaving would cost a tournament under way, or send out pupils who wait for one.
    pub(crate) fn is_at_stake(&self) -> bool {
        let is_awaited =
            self.board.header.stage == Stage::Gathering && !self.board.pupils.is_empty();
        self.is_under_way() || (self.is_in_charge() && is_awaited)
    }

    /// Whether the teacher can start a tournament, or go on with one that is held.
    pub(crate) fn can_start(&self) -> bool {
        let present = self
            .board
            .pupils
            .iter()
            .filter(|it| it.presence != Presence::Away);
        let is_due = match self.board.header.stage {
            Stage::Gathering | Stage::Over => present.count() >= 2,
            Stage::Held => true,
            Stage::Playing | Stage::Break => false,
        };
        self.is_in_charge() && is_due
    }

    /// Whether `game`, which is on the board, is being played, and so can be watched.
    pub(crate) fn is_live(&self, game: &Game) -> bool {
        game.winner.is_none() && self.board.header.stage == Stage::Playing && self.ended.is_none()
    }

    /// What the pupil who is looking is called on the board.
    pub(crate) fn own_name(&self) -> Option<&Name> {
        Some(&self.board.pupil(self.pupil?)?.name)
    }
}

/// The rows of a board, while a change to it is arriving.
#[derive(Debug, Default)]
pub(super) struct BoardDraft {
    pub(super) pupils: Rows<PupilRow>,
    pub(super) tables: Rows<Game>,
}

impl BoardDraft {
    /// The board that `header` completes.
    pub(super) fn finish(&mut self, header: BoardHeader) -> Board {
        Board {
            pupils: self.pupils.first(header.pupils),
            tables: self.tables.first(header.tables),
            header,
        }
    }
}

/// Rows that arrive one by one, never more than a tournament has pupils.
#[derive(Debug)]
pub(super) struct Rows<T>(Vec<T>);

impl<T> Default for Rows<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Clone> Rows<T> {
    /// Puts `row` at `place`, or after the last.
    pub(super) fn set(&mut self, place: usize, row: T) {
        if let Some(old) = self.0.get_mut(place) {
            *old = row;
        } else if self.0.len() < MAX_PUPILS {
            self.0.push(row);
        }
    }

    /// Drops all but the first `count`, and gives those.
    fn first(&mut self, count: usize) -> Vec<T> {
        self.0.truncate(count);
        self.0.clone()
    }
}
