//! A player's side of a connection: what the page shows, and what it may ask for.

mod log;

use self::log::EventTracker;
pub(crate) use self::log::{EventEffect, LogItem};
use super::address::Address;
use super::protocol::{CloseReason, Notice, Pairing, Request};
use super::rules::{Action, Choice};
use super::view::PlayerView;

/// Why a connection could not be made, or ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ConnectionError {
    PortInUse,
    PortForbidden,
    ForeignAddress,
    UnknownHost,
    Refused,
    Unreachable,
    TimedOut,
    NotRecreio,
    Garbled,
    Lost,
    /// The server ended it.
    Closed(CloseReason),
    /// Anything else, in the system's words.
    System(String),
}

/// What the network thread tells a session.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum NetworkUpdate {
    /// This computer's server is up; the other player can try these addresses, the best first.
    Hosting(Vec<Address>),
    Notice(Notice),
    /// The link broke, and the client is trying to rejoin.
    Reconnecting,
    Reconnected,
    /// The connection is over. Nothing follows.
    Ended(ConnectionError),
}

/// What a match is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Turn {
    Pick,
    Act,
    OpponentPicks,
    OpponentActs,
    Over { won: bool },
}

/// Whose connection a match is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outage {
    Own,
    Opponent,
}

/// A match, as one of its players follows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Battle {
    pub(crate) pairing: Pairing,
    pub(crate) view: PlayerView,
    pub(crate) rematch_asked: bool,
    pub(crate) rematch_offered: bool,
    /// Set while a connection is down. A choice made meanwhile counts once it is back.
    pub(crate) outage: Option<Outage>,
    /// Why no more can be played, once that is so.
    pub(crate) ended: Option<ConnectionError>,
    /// Whether a choice is on its way to the server, which answers with a view.
    choice_sent: bool,
    tracker: EventTracker,
}

impl Battle {
    /// What the match is waiting for.
    pub(crate) fn turn(&self) -> Turn {
        let view = &self.view;
        match view.winner {
            Some(winner) => Turn::Over {
                won: winner == self.pairing.seat,
            },
            None if view.active.is_none() => Turn::Pick,
            None if view.foe.is_none() => Turn::OpponentPicks,
            None if view.chosen.is_none() => Turn::Act,
            None => Turn::OpponentActs,
        }
    }

    /// Whether the match goes on.
    pub(crate) fn is_running(&self) -> bool {
        self.ended.is_none() && self.view.winner.is_none()
    }

    /// Whether the match goes on, with a creature of this player's in the arena.
    pub(crate) fn is_fighting(&self) -> bool {
        self.is_running() && self.view.active.is_some()
    }

    /// Whether it is for this player to choose.
    pub(crate) fn is_own_turn(&self) -> bool {
        self.ended.is_none() && !self.choice_sent && matches!(self.turn(), Turn::Pick | Turn::Act)
    }

    /// Whether the player can make `choice` now.
    pub(crate) fn allows(&self, choice: Choice) -> bool {
        self.is_own_turn() && self.view.check(choice).is_ok()
    }

    /// Whether `action` would change nothing, as things stand.
    pub(crate) fn is_useless(&self, action: Action) -> bool {
        let (rules, own, foe) = (self.pairing.rules, self.view.fighter(), self.view.foe);
        match action {
            Action::Use(item) => own.is_some_and(|own| !own.needs(rules, item)),
            Action::Attack(attack) => foe.is_some_and(|foe| foe.is_unaffected_by(rules, attack)),
        }
    }

    /// Whether `choice` is allowed and could do some good. The server takes wasted ones too.
    pub(crate) fn offers(&self, choice: Choice) -> bool {
        let is_wasted = match choice {
            Choice::Pick(_) => false,
            // Items go first, so the opponent may yet be cured, and then slowed again.
            Choice::Act(Action::Attack(_)) if self.view.foe.is_some_and(|it| it.has_item) => false,
            Choice::Act(action) => self.is_useless(action),
        };
        self.allows(choice) && !is_wasted
    }

    /// Whether the player can ask to play again.
    pub(crate) fn allows_rematch(&self) -> bool {
        self.ended.is_none() && self.view.winner.is_some() && !self.rematch_asked
    }
}

/// How far a session has come.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum SessionState {
    #[default]
    Connecting,
    /// Waiting for an opponent, to whom a host gives one of these addresses.
    Waiting(Vec<Address>),
    Playing(Battle),
    /// It ended before any match began.
    Failed(ConnectionError),
}

/// The state of one connection, from its start to its end.
#[derive(Debug, Default)]
pub(crate) struct Session {
    state: SessionState,
    /// The terms of a match whose first view is still to come.
    pairing: Option<Pairing>,
}

impl Session {
    /// How far it has come.
    pub(crate) fn state(&self) -> &SessionState {
        &self.state
    }

    /// The match, once there is one.
    pub(crate) fn battle(&self) -> Option<&Battle> {
        match &self.state {
            SessionState::Playing(battle) => Some(battle),
            _ => None,
        }
    }

    /// Takes in `update`, and gives what it adds to the log.
    pub(crate) fn apply(&mut self, update: NetworkUpdate) -> Option<LogItem> {
        match (update, &mut self.state) {
            (NetworkUpdate::Hosting(addresses), state) => *state = SessionState::Waiting(addresses),
            (NetworkUpdate::Ended(error), SessionState::Playing(battle)) => {
                battle.ended = Some(error);
                battle.outage = None;
            }
            (NetworkUpdate::Reconnecting, SessionState::Playing(battle)) => {
                battle.outage = Some(Outage::Own)
            }
            (NetworkUpdate::Reconnected, SessionState::Playing(battle)) => battle.outage = None,
            (NetworkUpdate::Reconnecting, state @ SessionState::Waiting(_)) => {
                *state = SessionState::Connecting
            }
            (NetworkUpdate::Reconnecting | NetworkUpdate::Reconnected, _) => {}
            (NetworkUpdate::Ended(error), state) => *state = SessionState::Failed(error),
            (NetworkUpdate::Notice(notice), _) => return self.handle_notice(notice),
        }
        None
    }

    /// Takes in what the server said. Whatever makes no sense in this state is ignored.
    fn handle_notice(&mut self, notice: Notice) -> Option<LogItem> {
        match (notice, &mut self.state) {
            (Notice::Wait, SessionState::Connecting) => {
                self.state = SessionState::Waiting(Vec::new())
            }
            (Notice::Paired(pairing), _) => self.pairing = Some(pairing),
            (Notice::View(view), SessionState::Playing(battle)) if self.pairing.is_none() => {
                battle.view = view;
                battle.choice_sent = false;
                battle.tracker.view_changed();
            }
            (Notice::View(view), state) => {
                // A rematch can begin while the player who asked for it is away.
                let outage = match state {
                    SessionState::Playing(last) => last.outage,
                    _ => None,
                };
                *state = SessionState::Playing(Battle {
                    outage,
                    pairing: self.pairing.take()?,
                    view,
                    rematch_asked: false,
                    rematch_offered: false,
                    ended: None,
                    choice_sent: false,
                    tracker: EventTracker::default(),
                });
                return Some(LogItem::Began);
            }
            (Notice::Event(event), SessionState::Playing(battle)) => {
                return Some(battle.tracker.record(event, &battle.view, &battle.pairing));
            }
            (Notice::RematchOffered, SessionState::Playing(battle)) => {
                battle.rematch_offered = true
            }
            (Notice::OpponentDropped, SessionState::Playing(battle)) => {
                battle.outage = Some(Outage::Opponent)
            }
            (Notice::OpponentBack, SessionState::Playing(battle)) => battle.outage = None,
            _ => {}
        }
        None
    }

    /// Makes `choice` for the round on show, if it is allowed, and gives the request to send.
    pub(crate) fn choose(&mut self, choice: Choice) -> Option<Request> {
        let battle = self.battle_mut().filter(|battle| battle.allows(choice))?;
        battle.choice_sent = true;
        Some(Request::Choose {
            choice,
            round: Some(battle.view.round),
        })
    }

    /// Asks to play again, if that is allowed, and gives the request to send.
    pub(crate) fn ask_rematch(&mut self) -> Option<Request> {
        self.battle_mut()
            .filter(|battle| battle.allows_rematch())?
            .rematch_asked = true;
        Some(Request::Rematch)
    }

    /// The match, to be changed.
    fn battle_mut(&mut self) -> Option<&mut Battle> {
        match &mut self.state {
            SessionState::Playing(battle) => Some(battle),
            _ => None,
        }
    }
}
