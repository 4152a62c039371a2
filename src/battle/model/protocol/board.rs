//! What everyone in a class's room is shown: the stage, the pupils and the latest round.

use serde::{Deserialize, Serialize};

use crate::battle::model::name::{Name, RoomName};
use crate::battle::model::terms::Terms;
use crate::battle::model::tournament::{Game, PupilId};

/// What a class is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Stage {
    /// Pupils are coming in.
    Gathering,
    Playing,
    /// A round is over, and the next starts by itself.
    Break,
    /// It waits for pupils to come back, or for the teacher to go on without them.
    Held,
    Over,
}

/// All of a board but its rows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct BoardHeader {
    pub(crate) name: RoomName,
    pub(crate) terms: Terms,
    pub(crate) is_open: bool,
    pub(crate) stage: Stage,
    /// The latest Swiss round, from 1.
    pub(crate) round: usize,
    /// How many of those there are to be.
    pub(crate) rounds: usize,
    /// Whether the one table is the final.
    pub(crate) is_final: bool,
    /// How many clients are too old for a tournament, and play friendly matches.
    pub(crate) outdated: usize,
    /// How many rows of pupils there are.
    pub(crate) pupils: usize,
    /// How many rows of tables there are.
    pub(crate) tables: usize,
}

impl BoardHeader {
    /// Whether another Swiss round is to come before the final.
    pub(crate) fn has_more_rounds(&self) -> bool {
        self.round < self.rounds
    }
}

/// Whether a pupil is in the room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Presence {
    Here,
    /// Their connection is down, and their seat is being kept.
    Dropped,
    Away,
}

/// A pupil on the board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PupilRow {
    pub(crate) id: PupilId,
    pub(crate) name: Name,
    pub(crate) wins: u32,
    pub(crate) presence: Presence,
}

/// A whole board. It travels as the rows that changed, and then the header.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    pub(crate) header: BoardHeader,
    /// From first place down, or in the order of arrival before the start.
    pub(crate) pupils: Vec<PupilRow>,
    pub(crate) tables: Vec<Game>,
}

impl Board {
    /// The row of `id`, unless they were removed.
    pub(crate) fn pupil(&self, id: PupilId) -> Option<&PupilRow> {
        self.pupils.iter().find(|row| row.id == id)
    }

    /// The winner of the tournament, once it is over.
    pub(crate) fn champion(&self) -> Option<&PupilRow> {
        self.pupils
            .first()
            .filter(|_| self.header.stage == Stage::Over)
    }

    /// Whether the pupil at `place`, counting from 1, is behind both finalists with more `wins`
    /// than the second of them, as is one who was away when the final was paired.
    pub(crate) fn has_missed_final(&self, place: usize, wins: u32) -> bool {
        let runner_up = self.pupils.get(1).map_or(0, |row| row.wins);
        place > 2 && wins > runner_up
    }
}
