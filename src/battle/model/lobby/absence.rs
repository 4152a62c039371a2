//! Players whose connection dropped: keeps their seats, and gives them back.

use std::time::Duration;

use super::effect::{LogEntry, PeerId, ServerEffect};
use super::state::{Lobby, Peer, Role, Timer};
use super::ticket::Ticket;
use crate::battle::model::protocol::{CloseReason, Notice, RESTART_VERSION};
use crate::battle::model::token::Token;
use crate::battle::model::view::Refusal;

/// How long a dropped player's seat is kept, and their client tries to take it back.
pub(crate) const ABSENCE_TIME: Duration = Duration::from_secs(60);
/// How long pupils wait for a teacher's window; enough to restart the computer.
const TEACHERS_ABSENCE_TIME: Duration = Duration::from_secs(600);

impl Lobby {
    /// Takes note that the connection `id` broke. Without a ticket, its player has left.
    pub(crate) fn mark_absent(&mut self, id: PeerId) {
        let Some(Peer {
            ticket: Some(ticket),
            name: Some(name),
            ..
        }) = self.peers.get_mut(&id)
        else {
            return self.disconnect(id);
        };
        if ticket.is_absent {
            return;
        }
        ticket.is_absent = true;
        let entry = LogEntry::Dropped(name.clone());
        self.effects.push(ServerEffect::Hold(id));
        self.log(entry);
        self.timers.start(Timer::Absence(id), ABSENCE_TIME);
        self.stop_watching(id);
        // Nobody should be paired with a player who may never come back.
        self.unqueue(id);
        if let Some(opponent) = self.opponent_of(id) {
            self.tell_of_absence(opponent, id);
        }
        self.update_class();
    }

    /// Ends the time that `id` had to come back.
    pub(crate) fn expire_absence(&mut self, id: PeerId) {
        if self.peers.get(&id).is_some_and(Peer::is_absent) {
            self.remove(id, CloseReason::OpponentLost);
        }
    }

    /// How long to wait for this server if it is killed. Only a window comes back.
    pub(super) fn patience(&self) -> Option<Notice> {
        let time = match &self.class {
            Some(class) if class.starts_at.is_none() => TEACHERS_ABSENCE_TIME,
            None if self.has_one_room => ABSENCE_TIME,
            _ => return None,
        };
        time.as_secs().try_into().ok().map(Notice::Patience)
    }

    /// Gives the connection `id` the place of the player with `token`, who got `notices_received`.
    pub(super) fn rejoin(
        &mut self,
        id: PeerId,
        token: Token,
        notices_received: Option<u64>,
    ) -> Result<(), Refusal> {
        let version = self.peers.get(&id).map_or(0, |peer| peer.version);
        let kept = self.peers.iter().find_map(|(&old, peer)| {
            let ticket = peer.ticket.as_ref().filter(|it| it.token == token)?;
            let missed = notices_received.and_then(|count| ticket.since(count));
            // Only the second version can be told all anew, or follow a match made for it.
            let can_follow =
                version >= RESTART_VERSION || (missed.is_some() && peer.version < RESTART_VERSION);
            can_follow.then_some((old, missed))
        });
        match kept {
            Some((old, missed)) => {
                self.transfer_peer(old, id);
                self.resume_connection(id, missed);
            }
            None if version >= RESTART_VERSION && self.readmit(id, token)? => {
                self.resume_connection(id, None)
            }
            None => self.dismiss(id, CloseReason::Expired),
        }
        Ok(())
    }

    /// Makes the connection `id` the pupil with `token`, if there is one, though no seat was kept.
    fn readmit(&mut self, id: PeerId, token: Token) -> Result<bool, Refusal> {
        let class = self.class.as_mut();
        let pupil = class
            .and_then(|it| it.tournament.readmit(token))
            .transpose()?;
        let (Some(pupil), Some(peer)) = (pupil, self.peers.get_mut(&id)) else {
            return Ok(false);
        };
        (peer.role, peer.name) = (Role::Pupil(pupil.id), Some(pupil.name.clone()));
        peer.ticket = Some(Ticket::new(token));
        Ok(true)
    }

    /// Gives the connection `id` all that `old` had, and makes `old` a stranger.
    fn transfer_peer(&mut self, old: PeerId, id: PeerId) {
        self.stop_watching(old);
        self.timers.cancel(Timer::Absence(old));
        self.unqueue(old);
        self.effects.push(ServerEffect::Close(old));
        let (Some(kept), Some(peer)) = (self.peers.remove(&old), self.peers.get_mut(&id)) else {
            return;
        };
        *peer = Peer {
            version: peer.version,
            ..kept
        };
        if let Some((table, seat)) = peer.place
            && let Some(table) = self.tables.get_mut(&table)
        {
            table.players[seat.index()] = Some(id);
        }
    }

    /// Tells `id`, who is back, the notices that it `missed`; or, failing those, all anew.
    fn resume_connection(&mut self, id: PeerId, missed: Option<Vec<Notice>>) {
        let Some(peer) = self.peers.get_mut(&id) else {
            return;
        };
        let (Some(ticket), Some(name)) = (&mut peer.ticket, peer.name.clone()) else {
            return;
        };
        ticket.is_absent = false;
        let (close_reason, role, place) = (ticket.close_reason, peer.role, peer.place);
        // A pipe within the process cannot go dead, and has no heartbeat.
        self.effects
            .extend((!peer.is_host).then_some(ServerEffect::Watch(id)));
        let is_anew = missed.is_none();
        let answer = match missed {
            Some(missed) => [vec![Notice::Rejoined(ticket.received)], missed].concat(),
            None => vec![ticket.restart()],
        };
        // These are not counted again, as `send` would have them.
        let sends = answer.into_iter().map(|it| ServerEffect::Send(id, it));
        self.effects.extend(sends);
        self.log(LogEntry::Rejoined(name.clone()));
        if let Some(reason) = close_reason {
            return self.dismiss(id, reason);
        }
        self.show_class(id);
        match place {
            Some((table, seat)) => {
                if let Some(table) = self.tables.get_mut(&table).filter(|_| is_anew) {
                    let notices = table.room.catch_up(seat);
                    self.send_all(id, notices);
                }
                self.send_all(id, self.clock(table));
            }
            None if role == Role::Friend => self.queue(id, name),
            None => {}
        }
        if let Some(opponent) = self.opponent_of(id) {
            self.send(opponent, Notice::OpponentBack);
            self.tell_of_absence(id, opponent);
        }
        self.update_class();
    }

    /// Tells `id` for how long the seat of its `opponent` is being kept, if it is.
    pub(super) fn tell_of_absence(&mut self, id: PeerId, opponent: PeerId) {
        if let Some(seconds) = self.timers.seconds_left(Timer::Absence(opponent)) {
            self.send_all(id, [Notice::OpponentDropped, Notice::SeatKept(seconds)]);
        }
    }

    /// Whom `id` plays against, unless that is the computer.
    fn opponent_of(&self, id: PeerId) -> Option<PeerId> {
        let (table, seat) = self.peers.get(&id)?.place?;
        self.tables.get(&table)?.players[seat.other().index()]
    }
}
