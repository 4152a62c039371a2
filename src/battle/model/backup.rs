//! What a window writes down, so that it can go back to its battle after a crash.

use std::net::SocketAddr;

use serde::{Deserialize, Serialize};

use super::name::Name;
use super::rules::Choice;
use super::terms::Terms;
use super::token::Token;
use super::tournament::Tournament;
use super::view::Seat;

/// One window's part in a battle on the network.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Backup {
    Guest(KeptSeat),
    Host { port: u16, hosted: Hosted },
}

/// A place on another computer's server.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct KeptSeat {
    pub(crate) server: SocketAddr,
    pub(crate) name: Name,
    pub(crate) token: Token,
    /// For how many seconds to wait for a server that is down, if it is one that comes back.
    pub(crate) patience: Option<u16>,
}

/// What a server needs to go on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Hosted {
    Friendly(FriendlyBackup),
    Tournament(Tournament),
}

/// A series between a host and a friend.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct FriendlyBackup {
    pub(crate) series: Series,
    pub(crate) host: Seat,
    /// By seat.
    pub(crate) tokens: [Token; 2],
}

/// All that decides the state of a room: replaying it gives the same match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Series {
    /// By seat.
    pub(crate) names: [Name; 2],
    pub(crate) terms: Terms,
    pub(crate) seed: u64,
    /// The wins of each seat before this match.
    pub(crate) earlier_wins: [u16; 2],
    /// This match's choices so far. `None` gives it up.
    pub(crate) steps: Vec<(Seat, Option<Choice>)>,
}

impl Hosted {
    /// The name under which its host comes in.
    pub(crate) fn host_name(&self) -> Name {
        match self {
            Self::Friendly(backup) => backup.series.names[backup.host.index()].clone(),
            Self::Tournament(tournament) => tournament.name.resized(),
        }
    }
}
