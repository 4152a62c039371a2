//! Reads what a peer says, and decides whether it may.

use std::mem;

use super::effect::{LogEntry, PeerId, ServerEffect};
use super::state::{Lobby, Role};
use super::ticket::Ticket;
use crate::battle::model::name::Name;
use crate::battle::model::protocol::{CloseReason, Notice, Request, VERSION};
use crate::battle::model::token::Token;
use crate::battle::model::view::Refusal;

/// A peer is dismissed at this many refused messages in a row.
pub(in crate::battle::model) const MAX_REFUSALS: u8 = 100;

impl Lobby {
    /// Acts on a line from `id`, or refuses it.
    pub(crate) fn receive(&mut self, id: PeerId, line: &str) {
        let outcome = line
            .parse()
            .and_then(|request| self.handle_request(id, request));
        let Some(peer) = self.peers.get_mut(&id) else {
            return;
        };
        let Err(refusal) = outcome else {
            peer.refusals = 0;
            return;
        };
        peer.refusals += 1;
        let reason = match refusal {
            Refusal::Full => Some(CloseReason::Full),
            Refusal::ClassFull => Some(CloseReason::ClassFull),
            Refusal::DoorClosed => Some(CloseReason::DoorClosed),
            Refusal::Removed => Some(CloseReason::Removed),
            _ => (peer.refusals >= MAX_REFUSALS).then_some(CloseReason::Dismissed),
        };
        self.send(id, Notice::Refused(refusal));
        if let Some(reason) = reason {
            self.dismiss(id, reason);
        }
    }

    /// Does what `id` asks, if it may.
    fn handle_request(&mut self, id: PeerId, request: Request) -> Result<(), Refusal> {
        let peer = self.peers.get_mut(&id).ok_or(Refusal::Untimely)?;
        if request.version() > peer.version {
            return Err(Refusal::Unknown);
        }
        if let Some(ticket) = &mut peer.ticket {
            ticket.count(&request);
        }
        let is_new = peer.name.is_none();
        match request {
            Request::Hello(newest) if is_new && peer.version == 0 => {
                let version = newest.min(VERSION);
                peer.version = version;
                self.send(id, Notice::Welcome(version));
            }
            Request::Join(name) if is_new => self.join(id, name)?,
            Request::Rejoin {
                token,
                notices_received,
            } if is_new => self.rejoin(id, token, notices_received)?,
            Request::Hello(_) | Request::Join(_) | Request::Rejoin { .. } => {
                return Err(Refusal::Untimely);
            }
            Request::Ping => {
                if !mem::replace(&mut peer.sends_heartbeats, true) {
                    self.effects.push(ServerEffect::Watch(id));
                }
                self.send(id, Notice::Pong);
            }
            Request::Choose { choice, round } => {
                let (table, seat) = peer.place.ok_or(Refusal::Untimely)?;
                self.play(table, |room| room.choose(seat, choice, round))?;
            }
            Request::Rematch => {
                let (table, seat) = peer.place.ok_or(Refusal::Untimely)?;
                self.play(table, |room| room.ask_rematch(seat))?;
            }
            Request::Leave => self.disconnect(id),
            Request::Ready => {
                if !mem::replace(&mut peer.is_ready, true) {
                    self.update_class();
                }
            }
            Request::Watch(Some(number)) => self.watch(id, number)?,
            Request::Watch(None) => self.stop_watching(id),
            Request::Command(command) if peer.role == Role::Teacher => self.execute(command)?,
            Request::Command(_) => return Err(Refusal::TeacherOnly),
        }
        Ok(())
    }

    /// Lets `id` in as `name`: into the class, if there is one and it can follow a tournament.
    fn join(&mut self, id: PeerId, name: Name) -> Result<(), Refusal> {
        if self.has_one_room && !self.tables.is_empty() {
            return Err(Refusal::Full);
        }
        let token = Token::random();
        let (role, name) = self.admit_to_class(id, name, token)?;
        let peer = self.peers.get_mut(&id).ok_or(Refusal::Untimely)?;
        (peer.role, peer.name) = (role, Some(name.clone()));
        if peer.sends_heartbeats {
            peer.ticket = Some(Ticket::new(token));
            self.send(id, Notice::Ticket(token));
            self.send_all(id, self.patience());
        }
        self.log(LogEntry::Joined(name.clone()));
        match role {
            Role::Friend => self.queue(id, name),
            Role::Pupil(_) | Role::Teacher => self.show_class(id),
        }
        self.update_class();
        Ok(())
    }
}
