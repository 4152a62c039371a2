//! The state of one connection, and the requests that fit it.

use super::battle::{Battle, Outage};
use super::class::{BoardDraft, ClassView};
use super::countdown::Countdown;
use super::log::LogItem;
use super::update::{ConnectionError, NetworkUpdate};
use crate::battle::model::address::Address;
use crate::battle::model::protocol::{Pairing, Request, Watching};
use crate::battle::model::rules::Choice;
use crate::battle::model::tournament::PupilId;

/// How far a session has come.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum SessionState {
    #[default]
    Connecting,
    /// Waiting for an opponent, to whom a host gives one of these addresses.
    Waiting(Vec<Address>),
    /// At a class's board, with no match on show.
    InClass,
    /// At a match, its own or one that it watches.
    Playing(Box<Battle>),
    /// It ended before any match began.
    Failed(ConnectionError),
}

/// The state of one connection, from its start to its end.
#[derive(Debug, Default)]
pub(crate) struct Session {
    pub(super) state: SessionState,
    /// How many updates there have been.
    updates: u64,
    /// Where others reach this computer's server, if it runs one.
    addresses: Vec<Address>,
    /// The terms of a match whose first view is still to come.
    pub(super) pairing: Option<Pairing>,
    /// The same, for a match that is to be watched.
    pub(super) watching: Option<Watching>,
    /// Who this client is in a class, unless it is the teacher.
    pub(super) pupil: Option<PupilId>,
    pub(super) draft: BoardDraft,
    pub(super) class: Option<ClassView>,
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

    /// The class, if it is in one.
    pub(crate) fn class(&self) -> Option<&ClassView> {
        self.class.as_ref()
    }

    /// Where others reach this computer's server, the best first.
    pub(crate) fn addresses(&self) -> &[Address] {
        &self.addresses
    }

    /// Whether all that it shows is over: a room that has closed, or a match outside a class.
    pub(crate) fn is_finished(&self) -> bool {
        match self.class() {
            Some(class) => class.ended.is_some(),
            None => self.battle().is_some_and(|battle| !battle.is_running()),
        }
    }

    /// Takes in `update`, and gives what it adds to the log.
    pub(crate) fn apply(&mut self, update: NetworkUpdate) -> Option<LogItem> {
        self.updates += 1;
        match update {
            NetworkUpdate::Hosting(addresses) => {
                self.state = SessionState::Waiting(addresses.clone());
                self.addresses = addresses;
            }
            NetworkUpdate::Notice(notice) => return self.handle_notice(notice),
            NetworkUpdate::Reconnecting(time) => {
                self.set_outage(Some(self.countdown(time.as_secs())))
            }
            NetworkUpdate::Reconnected => self.set_outage(None),
            NetworkUpdate::Keep(_) => {}
            NetworkUpdate::Ended(error) => self.end(error),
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

    /// Goes from a match that is over, or only watched, to the class's board, and gives the
    /// request to send.
    pub(crate) fn back_to_class(&mut self) -> Option<Request> {
        self.battle()
            .filter(|it| it.is_in_class && !it.is_at_stake())?;
        self.state = SessionState::InClass;
        Some(Request::Watch(None))
    }

    /// A countdown of `seconds` from the latest update.
    pub(super) fn countdown(&self, seconds: impl Into<u64>) -> Countdown {
        Countdown {
            seconds: seconds.into(),
            update: self.updates,
        }
    }

    /// Takes note that the link is down, with the time to `wait` for it, or is up again.
    fn set_outage(&mut self, wait: Option<Countdown>) {
        if let Some(class) = &mut self.class {
            class.outage = wait;
        }
        match &mut self.state {
            // The server keeps no spectator's place.
            SessionState::Playing(battle) if battle.is_watched() => {
                self.state = SessionState::InClass
            }
            SessionState::Playing(battle) => {
                (battle.outage, battle.wait) = (wait.map(|_| Outage::Own), wait);
            }
            SessionState::Waiting(_) if wait.is_some() => self.state = SessionState::Connecting,
            _ => {}
        }
    }

    /// Takes note that the connection is over, for `error`.
    fn end(&mut self, error: ConnectionError) {
        if let Some(class) = &mut self.class {
            (class.ended, class.outage) = (Some(error.clone()), None);
        }
        match &mut self.state {
            SessionState::Playing(battle) => (battle.ended, battle.outage) = (Some(error), None),
            SessionState::InClass => {}
            state => *state = SessionState::Failed(error),
        }
    }

    /// The match, to be changed.
    pub(super) fn battle_mut(&mut self) -> Option<&mut Battle> {
        match &mut self.state {
            SessionState::Playing(battle) => Some(battle),
            _ => None,
        }
    }
}
