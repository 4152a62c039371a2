//! Lets the teacher, and pupils who are not playing, watch a match of the tournament.

use super::effect::PeerId;
use super::state::{Lobby, Role, TableId};
use crate::battle::model::protocol::Notice;
use crate::battle::model::view::{Event, Refusal};

impl Lobby {
    /// Has `id` watch the match with `number` in this round, in place of any other.
    pub(super) fn watch(&mut self, id: PeerId, number: usize) -> Result<(), Refusal> {
        let peer = self.peers.get(&id);
        let is_free = peer.is_some_and(|it| it.role != Role::Friend && it.place.is_none());
        let found = self.tables.iter().find(|(_, it)| it.number == Some(number));
        let (&table_id, table) = found.filter(|_| is_free).ok_or(Refusal::Untimely)?;
        let opening = [
            Notice::Watching(table.room.watching()),
            Notice::WatchedView(table.room.public_view()),
        ];
        self.stop_watching(id);
        if let (Some(peer), Some(table)) = (self.peers.get_mut(&id), self.tables.get_mut(&table_id))
        {
            peer.watching = Some(table_id);
            table.spectators.push(id);
        }
        self.send_all(id, opening.into_iter().chain(self.clock(table_id)));
        Ok(())
    }

    /// Has `id` watch no match.
    pub(super) fn stop_watching(&mut self, id: PeerId) {
        let watched = self.peers.get_mut(&id).and_then(|it| it.watching.take());
        if let Some(table) = watched.and_then(|table| self.tables.get_mut(&table)) {
            table.spectators.retain(|&spectator| spectator != id);
        }
    }

    /// Tells the spectators of the table `id` of `events`. With none, nothing public has happened.
    pub(super) fn show_to_spectators(&mut self, id: TableId, events: &[Event]) {
        let table = self.tables.get(&id);
        let Some(table) = table.filter(|it| !it.spectators.is_empty() && !events.is_empty()) else {
            return;
        };
        let mut notices = Vec::from_iter(events.iter().copied().map(Notice::WatchedEvent));
        notices.push(Notice::WatchedView(table.room.public_view()));
        notices.extend(self.clock(id));
        for spectator in table.spectators.clone() {
            self.send_all(spectator, notices.iter().cloned());
        }
    }
}
