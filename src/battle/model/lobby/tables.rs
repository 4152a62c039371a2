//! Runs the matches: seats the players, passes on what each move brings, and keeps the clock.

use std::time::Duration;

use super::effect::{LogEntry, PeerId};
use super::state::{Lobby, Peer, Table, TableId, Timer};
use crate::battle::model::protocol::Notice;
use crate::battle::model::room::{Outbox, Room};
use crate::battle::model::view::{Event, Refusal, Seat};

impl Lobby {
    /// Seats `players` at a new table, as [`Self::add_table`] does, and tells them the `opening`.
    pub(super) fn open_table(
        &mut self,
        (room, opening): (Room, Outbox),
        players: [Option<PeerId>; 2],
        number: Option<usize>,
    ) {
        let table = self.add_table(room, players, number);
        let _ = self.play(table, |_| Ok(opening));
    }

    /// Seats `players` at a new table for `room`, the one with `number` in a tournament's round.
    pub(super) fn add_table(
        &mut self,
        room: Room,
        players: [Option<PeerId>; 2],
        number: Option<usize>,
    ) -> TableId {
        let id = TableId(self.new_id());
        for seat in Seat::BOTH {
            if let Some(peer) = players[seat.index()].and_then(|it| self.peers.get_mut(&it)) {
                peer.place = Some((id, seat));
            }
        }
        self.log(LogEntry::Paired(room.series().names.clone()));
        let table = Table {
            room,
            players,
            spectators: Vec::new(),
            number,
        };
        self.tables.insert(id, table);
        id
    }

    /// Takes the table `id` away from its players and spectators.
    pub(super) fn remove_table(&mut self, id: TableId) -> Option<Table> {
        let table = self.tables.remove(&id)?;
        self.timers.cancel(Timer::Clock(id));
        for peer in table.players.iter().flatten().chain(&table.spectators) {
            if let Some(peer) = self.peers.get_mut(peer) {
                (peer.place, peer.watching) = (None, None);
            }
        }
        Some(table)
    }

    /// Runs `act` on the room at the table `id`, and sees to all that follows from it.
    pub(super) fn play(
        &mut self,
        id: TableId,
        act: impl FnOnce(&mut Room) -> Result<Outbox, Refusal>,
    ) -> Result<(), Refusal> {
        let table = self.tables.get_mut(&id).ok_or(Refusal::Untimely)?;
        let was_over = table.room.winner().is_some();
        let outbox = act(&mut table.room)?;
        self.deliver(id, outbox);
        while let Some(outbox) = self.tables.get_mut(&id).and_then(computers_move) {
            self.deliver(id, outbox);
        }
        self.keep_friendly(id);
        if !was_over {
            self.finish_if_won(id);
        }
        Ok(())
    }

    /// Has the computer choose for whoever the table `id` is still waiting for.
    pub(super) fn run_out_clock(&mut self, id: TableId) {
        let Some(table) = self.tables.get(&id) else {
            return;
        };
        // Whoever is cut off cannot help it, and their opponent has been told to wait.
        let mut players = table.players.iter().flatten();
        let is_to_blame = !players.any(|it| self.peers.get(it).is_some_and(Peer::is_absent));
        for seat in table.room.awaited() {
            // It is refused only if the other seat has just forfeited.
            let _ = self.play(id, |room| room.time_out(seat, is_to_blame));
        }
    }

    /// Winds up the clock of the table `id`, if it has one.
    pub(super) fn restart_clock(&mut self, id: TableId) {
        let room = self.tables.get(&id).map(|table| &table.room);
        match room.filter(|room| room.winner().is_none()) {
            Some(room) => {
                if let Some(seconds) = room.series().terms.clock {
                    let time = Duration::from_secs(seconds.get().into());
                    self.timers.start(Timer::Clock(id), time);
                }
            }
            None => self.timers.cancel(Timer::Clock(id)),
        }
    }

    /// The time that is left on the clock of the table `id`, if it is running.
    pub(super) fn clock(&self, id: TableId) -> Option<Notice> {
        self.timers
            .seconds_left(Timer::Clock(id))
            .map(Notice::Clock)
    }

    /// Sends `outbox` to the players at the table `id`, and what is public to its spectators.
    fn deliver(&mut self, id: TableId, outbox: Outbox) {
        let events: Vec<Event> = Vec::from_iter(outbox.iter().filter_map(|it| match it {
            (Seat::One, Notice::Event(event)) => Some(*event),
            _ => None,
        }));
        // A secret choice must not show in the clock either.
        let is_opening = matches!(outbox.first(), Some((_, Notice::Paired(_))));
        let mut clock = None;
        if is_opening || !events.is_empty() {
            self.restart_clock(id);
            clock = self.clock(id);
        }
        let players = self.tables.get(&id).map_or([None; 2], |it| it.players);
        for (seat, notice) in outbox {
            if let Some(player) = players[seat.index()] {
                self.send(player, notice);
            }
        }
        for player in players.into_iter().flatten() {
            self.send_all(player, clock.clone());
        }
        self.show_to_spectators(id, &events);
    }

    /// If the match at the table `id` is over, logs it and acts on its result.
    fn finish_if_won(&mut self, id: TableId) {
        let Some(Table { room, number, .. }) = self.tables.get(&id) else {
            return;
        };
        let Some(seat) = room.winner() else { return };
        let (winner, loser) = (room.name(seat).clone(), room.name(seat.other()).clone());
        let (number, is_forfeited) = (*number, room.is_forfeited());
        self.log(LogEntry::Won { winner, loser });
        match number {
            Some(number) => {
                self.remove_table(id);
                self.record_result(number, seat, is_forfeited);
            }
            None => self.disconnect_plain_players(id),
        }
    }
}

/// What the computer's next choice brings, if it sits at `table` and has one to make.
fn computers_move(table: &mut Table) -> Option<Outbox> {
    let seat = Seat::BOTH
        .into_iter()
        .find(|seat| table.players[seat.index()].is_none())?;
    table.room.choose_for(seat).ok()
}
