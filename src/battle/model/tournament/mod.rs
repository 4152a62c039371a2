//! A Swiss tournament and its final: who is in it, who meets whom, and who won.
//!
//! It knows nothing of connections or creatures, and is all that is stored of a tournament.

mod roster;
mod rounds;
mod standings;
mod swiss;

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::name::{Name, RoomName};
use super::terms::Terms;
use super::token::Token;
use super::view::Seat;

/// The most pupils in a room at once.
pub(crate) const MAX_PRESENT: usize = 64;
/// The most pupils in a tournament, counting those who played and left.
pub(crate) const MAX_PUPILS: usize = 2 * MAX_PRESENT;

/// Names a pupil for a whole tournament, whatever they are called.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct PupilId(pub(crate) u64);

impl fmt::Display for PupilId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

/// Someone in a tournament.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Pupil {
    pub(crate) id: PupilId,
    pub(crate) name: Name,
    /// With this they come back, even to a host that has been restarted.
    token: Token,
    /// Breaks the last ties, so that arriving early earns nothing.
    lot: u32,
    pub(crate) is_removed: bool,
    /// Whether they are in the room, and so to be paired.
    #[serde(skip)]
    pub(crate) is_present: bool,
}

/// One match of a tournament.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Game {
    /// By seat. `None` is the computer.
    pub(crate) players: [Option<PupilId>; 2],
    pub(crate) winner: Option<Seat>,
    /// Whether the loser left, or stopped choosing.
    pub(crate) forfeit: bool,
}

impl Game {
    /// The seat of `id`, if they play in it.
    pub(crate) fn seat_of(&self, id: PupilId) -> Option<Seat> {
        Seat::BOTH
            .into_iter()
            .find(|&seat| self.player(seat) == Some(id))
    }

    /// The pupil in `seat`; `None` for the computer.
    pub(crate) fn player(&self, seat: Seat) -> Option<PupilId> {
        self.players[seat.index()]
    }

    /// The pupil who won it, if one has.
    pub(crate) fn winning_pupil(&self) -> Option<PupilId> {
        self.player(self.winner?)
    }
}

/// A tournament, from the first arrival to its champion.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Tournament {
    pub(crate) name: RoomName,
    pub(crate) terms: Terms,
    /// What the computer is called, and so no pupil.
    pub(crate) computer: Name,
    /// Whether newcomers are let in.
    pub(crate) is_open: bool,
    /// In the order of arrival.
    pupils: Vec<Pupil>,
    last_id: u64,
    /// The Swiss rounds that have begun.
    rounds: Vec<Vec<Game>>,
    final_game: Option<Game>,
    /// Whether the teacher asked for the final to come next.
    is_cut_short: bool,
    is_over: bool,
}

/// A pupil's results.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Standing<'a> {
    pub(crate) pupil: &'a Pupil,
    /// In the Swiss rounds.
    pub(crate) wins: u32,
    /// The wins of those whom they met, which break a tie: the same wins are worth more against
    /// a stronger field.
    pub(crate) opponents_wins: u32,
}

/// How many wins each pupil has.
type Wins = BTreeMap<PupilId, u32>;

impl Tournament {
    /// A tournament with nobody in it yet.
    pub(crate) fn new(name: RoomName, terms: Terms, computer: Name) -> Self {
        Self {
            name,
            terms,
            computer,
            is_open: true,
            pupils: Vec::new(),
            last_id: 0,
            rounds: Vec::new(),
            final_game: None,
            is_cut_short: false,
            is_over: false,
        }
    }

    /// The Swiss rounds that have begun.
    pub(crate) fn rounds(&self) -> &[Vec<Game>] {
        &self.rounds
    }

    /// The final, once it has begun.
    pub(crate) fn final_game(&self) -> Option<&Game> {
        self.final_game.as_ref()
    }

    /// Whether the first round has been paired.
    pub(crate) fn has_begun(&self) -> bool {
        !self.rounds.is_empty()
    }

    /// Whether there is a champion.
    pub(crate) fn is_over(&self) -> bool {
        self.is_over
    }
}
