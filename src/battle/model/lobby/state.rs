//! What a lobby holds, and the passing of its time.

use std::collections::HashMap;
use std::mem;
use std::time::Duration;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::config::{ServerConfig, ServerMode};
use super::effect::{PeerId, ServerEffect};
use super::ticket::Ticket;
use super::timers::Timers;
use crate::battle::model::name::Name;
use crate::battle::model::protocol::Board;
use crate::battle::model::room::Room;
use crate::battle::model::species::Species;
use crate::battle::model::terms::Terms;
use crate::battle::model::tournament::{PupilId, Tournament};
use crate::battle::model::view::Seat;

/// Names a table.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct TableId(pub(super) u64);

/// What a peer is here as.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) enum Role {
    /// A player of friendly matches, or nobody yet.
    #[default]
    Friend,
    Pupil(PupilId),
    Teacher,
}

/// A connection.
#[derive(Default)]
pub(super) struct Peer {
    /// The version of the extended protocol that it speaks; 0 for a plain client.
    pub(super) version: u32,
    pub(super) name: Option<Name>,
    pub(super) role: Role,
    pub(super) place: Option<(TableId, Seat)>,
    pub(super) watching: Option<TableId>,
    /// Whether it is the window that runs the server.
    pub(super) is_host: bool,
    /// Whether it needs no break before the next round.
    pub(super) is_ready: bool,
    pub(super) refusals: u8,
    pub(super) sends_heartbeats: bool,
    pub(super) ticket: Option<Ticket>,
}

impl Peer {
    /// Whether this is a player whose seat is being kept.
    pub(super) fn is_absent(&self) -> bool {
        self.ticket.as_ref().is_some_and(|ticket| ticket.is_absent)
    }
}

/// A room, and who is at it.
pub(super) struct Table {
    pub(super) room: Room,
    /// By seat. `None` is the computer.
    pub(super) players: [Option<PeerId>; 2],
    pub(super) spectators: Vec<PeerId>,
    /// Its place in the tournament's round; `None` for a friendly match.
    pub(super) number: Option<usize>,
}

/// A tournament that is being run.
pub(super) struct Class {
    pub(super) tournament: Tournament,
    pub(super) starts_at: Option<usize>,
    /// Whether it waits for pupils to come back.
    pub(super) is_held: bool,
    /// What the class was last shown.
    pub(super) board: Option<Board>,
}

/// Something that is to happen later.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Timer {
    /// The seat of this dropped player is given up.
    Absence(PeerId),
    /// The time for a choice runs out.
    Clock(TableId),
    /// The break between two rounds ends.
    Break,
    /// The board may be sent again.
    Board,
}

/// The peers and the tables.
pub(crate) struct Lobby {
    pub(super) has_one_room: bool,
    pub(super) terms: Terms,
    /// The host's team and the guest's, where they are not dealt.
    pub(super) teams: Option<[Vec<Species>; 2]>,
    pub(super) seeds: ChaCha8Rng,
    last_id: u64,
    pub(super) peers: HashMap<PeerId, Peer>,
    pub(super) waiting: Option<(PeerId, Name)>,
    pub(super) tables: HashMap<TableId, Table>,
    pub(super) class: Option<Class>,
    pub(super) timers: Timers<Timer>,
    pub(super) effects: Vec<ServerEffect>,
}

impl Lobby {
    /// A lobby with no connections, at the time 0.
    pub(crate) fn new(config: ServerConfig) -> Self {
        let mut lobby = Self {
            has_one_room: !matches!(
                config.mode,
                ServerMode::ManyRooms | ServerMode::Class { .. }
            ),
            terms: config.terms,
            teams: None,
            seeds: ChaCha8Rng::seed_from_u64(config.seed),
            last_id: 0,
            peers: HashMap::new(),
            waiting: None,
            tables: HashMap::new(),
            class: None,
            timers: Timers::new(),
            effects: Vec::new(),
        };
        match config.mode {
            ServerMode::ManyRooms | ServerMode::OneRoom => {}
            ServerMode::ChosenTeams(teams) => lobby.teams = Some(teams),
            ServerMode::Reopened(backup) => lobby.reopen(backup),
            ServerMode::Class {
                tournament,
                starts_at,
            } => lobby.open_class(tournament, starts_at),
        }
        lobby
    }

    /// What is to be done, in order, for the calls since the last time.
    pub(crate) fn take_effects(&mut self) -> Vec<ServerEffect> {
        mem::take(&mut self.effects)
    }

    /// When [`Self::advance_to`] will next have something to do.
    pub(crate) fn next_deadline(&self) -> Option<Duration> {
        self.timers.next_deadline()
    }

    /// Makes it `now`, counted from the lobby's start, and does what is due.
    pub(crate) fn advance_to(&mut self, now: Duration) {
        while let Some(timer) = self.timers.take_due(now) {
            match timer {
                Timer::Absence(id) => self.expire_absence(id),
                Timer::Clock(table) => self.run_out_clock(table),
                Timer::Break => self.end_break(),
                Timer::Board => self.publish_board(),
            }
        }
    }

    /// A number for a new peer or table.
    pub(super) fn new_id(&mut self) -> u64 {
        self.last_id += 1;
        self.last_id
    }
}
