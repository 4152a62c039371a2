//! Friendly matches: pairs players as they arrive, and keeps a host's series through a crash.

use rand::Rng;

use super::absence::ABSENCE_TIME;
use super::effect::{PeerId, ServerEffect};
use super::state::{Lobby, Peer, TableId, Timer};
use super::ticket::Ticket;
use crate::battle::model::backup::{FriendlyBackup, Hosted};
use crate::battle::model::name::Name;
use crate::battle::model::protocol::{CloseReason, Notice, RESTART_VERSION, VERSION};
use crate::battle::model::room::Room;
use crate::battle::model::terms::Terms;
use crate::battle::model::token::Token;
use crate::battle::model::view::Seat;

impl Lobby {
    /// Pairs `id` with whoever waits, or makes it wait.
    pub(super) fn queue(&mut self, id: PeerId, name: Name) {
        let Some((first, first_name)) = self.waiting.take() else {
            self.waiting = Some((id, name));
            return self.send(id, Notice::Wait);
        };
        let [one, two] = [first, id].map(|id| self.peers.get(&id));
        let oldest = [one, two].into_iter().flatten().map(|it| it.version).min();
        let terms = match oldest {
            None | Some(0) => Terms::default(),
            Some(1) => self.terms.rules.into(),
            Some(_) => self.terms,
        };
        let mut teams = self.teams.clone();
        if let Some(teams) = teams.as_mut().filter(|_| two.is_some_and(|it| it.is_host)) {
            teams.reverse();
        }
        let opened = Room::open([first_name, name], terms, teams, self.seeds.random());
        self.open_table(opened, [Some(first), Some(id)], None);
    }

    /// Has `id` wait for an opponent no longer, if it did.
    pub(super) fn unqueue(&mut self, id: PeerId) {
        self.waiting.take_if(|(waiting, _)| *waiting == id);
    }

    /// Ends the match at the table `id`, giving `reason` to whoever is still in `seat`.
    pub(super) fn end_friendly_match(&mut self, id: TableId, seat: Seat, reason: CloseReason) {
        let Some(player) = self
            .remove_table(id)
            .and_then(|it| it.players[seat.index()])
        else {
            return;
        };
        match self
            .peers
            .get_mut(&player)
            .and_then(|it| it.ticket.as_mut())
        {
            // They may have the last round still to hear.
            Some(ticket) if ticket.is_absent => ticket.close_reason = Some(reason),
            _ => self.dismiss(player, reason),
        }
    }

    /// Disconnects the plain clients at the table `id`, whose match is over: they know no rematch.
    pub(super) fn disconnect_plain_players(&mut self, id: TableId) {
        let players = self.tables.get(&id).map_or([None; 2], |it| it.players);
        for player in players.into_iter().flatten() {
            if self.peers.get(&player).is_some_and(|it| it.version == 0) {
                self.disconnect(player);
            }
        }
    }

    /// Has the series at the table `id` written down, if this window hosts it for a friend who
    /// would wait for it.
    pub(super) fn keep_friendly(&mut self, id: TableId) {
        let backup = self.friendly_backup(id).map(Hosted::Friendly);
        self.effects
            .extend(backup.map(|backup| ServerEffect::Keep(Box::new(backup))));
    }

    /// What [`Self::reopen`] needs of the table `id`.
    fn friendly_backup(&self, id: TableId) -> Option<FriendlyBackup> {
        let table = self.tables.get(&id).filter(|_| self.has_one_room)?;
        let peer = |seat: Seat| self.peers.get(&table.players[seat.index()]?);
        let is_host = |&seat: &Seat| peer(seat).is_some_and(|it| it.is_host);
        let host = Seat::BOTH.into_iter().find(is_host)?;
        let guest = peer(host.other()).filter(|it| it.version >= RESTART_VERSION)?;
        let mut tokens = [Token::random(); 2];
        tokens[host.other().index()] = guest.ticket.as_ref()?.token;
        Some(FriendlyBackup {
            series: table.room.series().clone(),
            host,
            tokens,
        })
    }

    /// Sets up the match of `backup`, with both its seats kept for their players.
    pub(super) fn reopen(&mut self, backup: FriendlyBackup) {
        let players = Seat::BOTH.map(|seat| {
            let id = self.add_peer(Peer {
                version: VERSION,
                name: Some(backup.series.names[seat.index()].clone()),
                is_host: seat == backup.host,
                ticket: Some(Ticket::reissued(backup.tokens[seat.index()])),
                ..Peer::default()
            });
            self.timers.start(Timer::Absence(id), ABSENCE_TIME);
            Some(id)
        });
        let table = self.add_table(Room::replay(backup.series, None), players, None);
        self.restart_clock(table);
    }
}
