//! The connections: takes them in, writes to them, and lets them go.

use super::effect::{LogEntry, PeerId, ServerEffect};
use super::state::{Lobby, Peer, Role, Timer};
use crate::battle::model::protocol::{CloseReason, Notice};

impl Lobby {
    /// Takes in a new connection.
    pub(crate) fn connect(&mut self) -> PeerId {
        self.add_peer(Peer::default())
    }

    /// Takes in the connection of the window that runs the server.
    pub(crate) fn connect_host(&mut self) -> PeerId {
        self.add_peer(Peer {
            is_host: true,
            ..Peer::default()
        })
    }

    /// Gives `peer` an id.
    pub(super) fn add_peer(&mut self, peer: Peer) -> PeerId {
        let id = PeerId(self.new_id());
        self.peers.insert(id, peer);
        id
    }

    /// Ends the time that `id` had to give its name.
    pub(crate) fn expire_introduction(&mut self, id: PeerId) {
        if self.peers.get(&id).is_some_and(|peer| peer.name.is_none()) {
            self.dismiss(id, CloseReason::Dismissed);
        }
    }

    /// Tells `id` why, and disconnects it.
    pub(crate) fn dismiss(&mut self, id: PeerId, reason: CloseReason) {
        self.send(id, Notice::Close(reason));
        self.disconnect(id);
    }

    /// Lets `id` go for good.
    pub(crate) fn disconnect(&mut self, id: PeerId) {
        self.remove(id, CloseReason::OpponentLeft);
    }

    /// Forgets `id`, and ends its match. In a friendly one, the opponent is given `reason`.
    pub(super) fn remove(&mut self, id: PeerId, reason: CloseReason) {
        self.stop_watching(id);
        let Some(peer) = self.peers.remove(&id) else {
            return;
        };
        self.effects.push(ServerEffect::Close(id));
        self.timers.cancel(Timer::Absence(id));
        self.unqueue(id);
        let Some(name) = peer.name else { return };
        self.log(LogEntry::Left(name));
        match (peer.role, peer.place) {
            (Role::Pupil(pupil), place) => self.mark_pupil_gone(pupil, place),
            (_, Some((table, seat))) => self.end_friendly_match(table, seat.other(), reason),
            (_, None) => {}
        }
        self.update_class();
    }

    /// Says goodbye to everyone.
    pub(crate) fn close(&mut self) {
        // With neither of these, nobody is told instead that their opponent left, or loses by it.
        self.tables.clear();
        self.class = None;
        for id in self.peers.keys().copied().collect::<Vec<_>>() {
            self.dismiss(id, CloseReason::HostLeft);
        }
    }

    /// Sends `notice` to `id`, unless it is absent, or too old to know it.
    pub(super) fn send(&mut self, id: PeerId, notice: Notice) {
        let Some(peer) = self.peers.get_mut(&id) else {
            return;
        };
        if let Some(ticket) = &mut peer.ticket {
            ticket.record(&notice);
        }
        if !peer.is_absent() && notice.version() <= peer.version {
            self.effects.push(ServerEffect::Send(id, notice));
        }
    }

    /// Sends each of `notices` to `id`.
    pub(super) fn send_all(&mut self, id: PeerId, notices: impl IntoIterator<Item = Notice>) {
        for notice in notices {
            self.send(id, notice);
        }
    }

    /// Adds `entry` to the server's log.
    pub(super) fn log(&mut self, entry: LogEntry) {
        self.effects.push(ServerEffect::Log(entry));
    }

    /// The peers that pass `test`, in the order of their arrival.
    pub(super) fn peers_where(&self, test: impl Fn(&Peer) -> bool) -> Vec<PeerId> {
        let passing = self.peers.iter().filter(|(_, peer)| test(peer));
        let mut ids = Vec::from_iter(passing.map(|(&id, _)| id));
        ids.sort_unstable();
        ids
    }
}
