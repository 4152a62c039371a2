//! Keeps the class's board up to date on every screen, and its results written down.

use std::collections::HashSet;
use std::time::Duration;

use super::effect::{PeerId, ServerEffect};
use super::state::{Lobby, Role, Timer};
use crate::battle::model::backup::Hosted;
use crate::battle::model::protocol::{Board, BoardHeader, Notice, Presence, PupilRow};

/// The least time between two changes to the board. Without it, a client that came and went at
/// full speed would bury everyone else in them.
pub(in crate::battle::model) const BOARD_INTERVAL: Duration = Duration::from_millis(100);

impl Lobby {
    /// Tells `id` who it is in the class, if it is in one, and shows it the whole board.
    pub(super) fn show_class(&mut self, id: PeerId) {
        let pupil = match self.peers.get(&id).map(|peer| peer.role) {
            Some(Role::Pupil(pupil)) => Some(pupil),
            Some(Role::Teacher) => None,
            Some(Role::Friend) | None => return,
        };
        let board = self.class.as_ref().and_then(|it| it.board.as_ref());
        let notices = board.map(|board| changes(None, board));
        self.send(id, Notice::Enrolled(pupil));
        self.send_all(id, notices.into_iter().flatten());
    }

    /// Sends the class what has changed on the board, if anything has: now, or in a moment.
    pub(super) fn publish_board(&mut self) {
        if self.timers.seconds_left(Timer::Board).is_some() {
            return;
        }
        let (Some(board), Some(class)) = (self.current_board(), &mut self.class) else {
            return;
        };
        if class.board.as_ref() == Some(&board) {
            return;
        }
        let notices = changes(class.board.as_ref(), &board);
        class.board = Some(board);
        self.timers.start(Timer::Board, BOARD_INTERVAL);
        let backup = Hosted::Tournament(class.tournament.clone());
        self.effects.push(ServerEffect::Keep(Box::new(backup)));
        for peer in self.peers_where(|peer| peer.role != Role::Friend) {
            self.send_all(peer, notices.iter().cloned());
        }
    }

    /// The board as things stand.
    fn current_board(&self) -> Option<Board> {
        let class = self.class.as_ref()?;
        let tournament = &class.tournament;
        let absent = self.peers.values().filter(|peer| peer.is_absent());
        let dropped: HashSet<_> = absent.map(|peer| peer.role).collect();
        let mut standings = tournament.standings();
        standings.retain(|it| !it.pupil.is_removed);
        if !tournament.has_begun() {
            standings.sort_by_key(|it| it.pupil.id);
        }
        let pupils = Vec::from_iter(standings.into_iter().map(|it| PupilRow {
            id: it.pupil.id,
            name: it.pupil.name.clone(),
            wins: it.wins,
            presence: match it.pupil.is_present {
                false => Presence::Away,
                true if dropped.contains(&Role::Pupil(it.pupil.id)) => Presence::Dropped,
                true => Presence::Here,
            },
        }));
        let tables = tournament.games().to_vec();
        let friends = self.peers.values().filter(|it| it.role == Role::Friend);
        let header = BoardHeader {
            name: tournament.name.clone(),
            terms: tournament.terms,
            is_open: tournament.is_open,
            stage: class.stage(),
            round: tournament.rounds().len(),
            rounds: tournament.round_count(),
            is_final: tournament.final_game().is_some(),
            outdated: friends.filter(|it| it.name.is_some()).count(),
            pupils: pupils.len(),
            tables: tables.len(),
        };
        Some(Board {
            header,
            pupils,
            tables,
        })
    }
}

/// The notices that turn the board `before`, or an empty one, into `after`.
fn changes(before: Option<&Board>, after: &Board) -> Vec<Notice> {
    let pupils = changed_rows(
        before.map(|it| &*it.pupils),
        &after.pupils,
        Notice::PupilRow,
    );
    let tables = changed_rows(
        before.map(|it| &*it.tables),
        &after.tables,
        Notice::TableRow,
    );
    let header = Notice::Board(after.header.clone());
    pupils.chain(tables).chain([header]).collect()
}

/// A `notice` for each of the rows `after` that differs from the one in its place `before`.
fn changed_rows<'a, T: Clone + PartialEq>(
    before: Option<&'a [T]>,
    after: &'a [T],
    notice: fn(usize, T) -> Notice,
) -> impl Iterator<Item = Notice> + 'a {
    let rows = after.iter().enumerate();
    rows.filter(move |&(place, row)| before.and_then(|rows| rows.get(place)) != Some(row))
        .map(move |(place, row)| notice(place, row.clone()))
}
