//! Players whose connection dropped: keeps their seats, and gives them back.

use super::{Lobby, LogEntry, Peer, PeerId, ServerEffect};
use crate::battle::model::protocol::{CloseReason, Notice, Token};

impl Peer {
    /// Whether this is a player whose seat is being kept.
    pub(super) fn is_absent(&self) -> bool {
        self.ticket.as_ref().is_some_and(|ticket| ticket.is_absent)
    }
}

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
        self.effects
            .extend([ServerEffect::Hold(id), ServerEffect::Log(entry)]);
        // Nobody should be paired with a player who may never come back.
        self.waiting.take_if(|(waiting, _)| *waiting == id);
        if let Some(opponent) = self.opponent_of(id) {
            self.send(opponent, Notice::OpponentDropped);
        }
    }

    /// Ends the time that `id` had to come back.
    pub(crate) fn expire_absence(&mut self, id: PeerId) {
        if self.peers.get(&id).is_some_and(Peer::is_absent) {
            self.remove(id, CloseReason::OpponentLost);
        }
    }

    /// Gives the connection `id` the place of the player with `token`, who got `notices_received`.
    pub(super) fn rejoin(&mut self, id: PeerId, token: Token, notices_received: u64) {
        let Some((old, missed)) = self.peers.iter().find_map(|(&old, peer)| {
            let ticket = peer.ticket.as_ref().filter(|it| it.token == token)?;
            Some((old, ticket.since(notices_received)?))
        }) else {
            return self.dismiss(id, CloseReason::Expired);
        };
        let Some(mut peer) = self.peers.remove(&old) else {
            return;
        };
        let (Some(ticket), Some(name)) = (&mut peer.ticket, peer.name.clone()) else {
            return;
        };
        ticket.is_absent = false;
        let (received, close_reason, place) = (ticket.received, ticket.close_reason, peer.place);
        // From here on the old connection is a stranger, and whatever it still says is ignored.
        self.peers.insert(id, peer);
        self.waiting.take_if(|(waiting, _)| *waiting == old);
        self.effects.extend([
            ServerEffect::Close(old),
            ServerEffect::Watch(id),
            ServerEffect::Log(LogEntry::Rejoined(name.clone())),
            ServerEffect::Send(id, Notice::Rejoined(received)),
        ]);
        self.effects.extend(
            missed
                .into_iter()
                .map(|notice| ServerEffect::Send(id, notice)),
        );
        if let Some(reason) = close_reason {
            return self.dismiss(id, reason);
        }
        let Some((room, seat)) = place else {
            return self.queue(id, name);
        };
        if let Some((_, players)) = self.rooms.get_mut(&room) {
            players[seat.index()] = id;
        }
        if let Some(opponent) = self.opponent_of(id) {
            self.send(opponent, Notice::OpponentBack);
            if self.peers.get(&opponent).is_some_and(Peer::is_absent) {
                self.send(id, Notice::OpponentDropped);
            }
        }
    }

    /// Whom `id` plays against.
    fn opponent_of(&mut self, id: PeerId) -> Option<PeerId> {
        let (_, seat, players) = self.room_of(id)?;
        Some(players[seat.other().index()])
    }
}
