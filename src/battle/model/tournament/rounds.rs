//! The course of a tournament: its rounds, their results, and the final.

use std::collections::HashSet;

use super::{Game, PupilId, Tournament, swiss};
use crate::battle::model::view::Seat;

impl Tournament {
    /// How many Swiss rounds it has: enough to leave one of those who began it unbeaten. A few
    /// latecomers do not lengthen the lesson, but twice as many pupils do.
    pub(crate) fn round_count(&self) -> usize {
        if self.is_cut_short || self.final_game.is_some() || self.is_over {
            return self.rounds.len();
        }
        let pupils = self.pupils.iter().filter(|it| !it.is_removed).count();
        let starters = self.rounds.first().map_or(pupils, |games| 2 * games.len());
        let enough = starters.next_power_of_two().max(pupils).ilog2() as usize;
        enough.max(self.rounds.len())
    }

    /// The games of the latest round, or the final.
    pub(crate) fn games(&self) -> &[Game] {
        match &self.final_game {
            Some(game) => std::slice::from_ref(game),
            None => self.rounds.last().map_or(&[], Vec::as_slice),
        }
    }

    /// Whether any of those has no result yet.
    pub(crate) fn is_playing(&self) -> bool {
        self.games().iter().any(|game| game.winner.is_none())
    }

    /// Whether everyone who has a place in the latest round is in the room.
    pub(crate) fn is_everyone_in(&self) -> bool {
        let players = self.games().iter().flat_map(|game| game.players).flatten();
        players
            .filter_map(|id| self.pupil(id))
            .all(|pupil| pupil.is_present || pupil.is_removed)
    }

    /// Starts over with whoever is in the room, and pairs the first round.
    pub(crate) fn begin(&mut self) {
        self.pupils.retain(|pupil| pupil.is_present);
        (self.rounds, self.final_game) = (Vec::new(), None);
        (self.is_cut_short, self.is_over) = (false, false);
        self.pair_next();
    }

    /// Has the final follow this round.
    pub(crate) fn cut_short(&mut self) {
        self.is_cut_short = true;
    }

    /// Pairs the next round, or else the final. With no two pupils for that, the leader wins.
    pub(crate) fn pair_next(&mut self) {
        let standings = self.standings().into_iter().map(|it| it.pupil);
        let ranked = Vec::from_iter(standings.filter(|it| it.is_present).map(|it| it.id));
        let &[first, second, ..] = ranked.as_slice() else {
            self.is_over = true;
            return;
        };
        let is_due = self.rounds.len() < self.round_count();
        match is_due.then(|| self.swiss_round(&ranked)).flatten() {
            Some(round) => self.rounds.push(round),
            None => self.final_game = Some(new_game([Some(first), Some(second)])),
        }
    }

    /// Gives the game at `table` of [`Self::games`] its result.
    pub(crate) fn record(&mut self, table: usize, winner: Seat, forfeit: bool) {
        let game = match &mut self.final_game {
            Some(game) => Some(game),
            None => self.rounds.last_mut().and_then(|it| it.get_mut(table)),
        };
        if let Some(game) = game {
            (game.winner, game.forfeit) = (Some(winner), forfeit);
        }
        self.is_over = self.final_game.is_some();
    }

    /// A round for `ranked`; `None` if so few are left that some would have to meet again.
    fn swiss_round(&self, ranked: &[PupilId]) -> Option<Vec<Game>> {
        let mut players = Vec::from_iter(ranked.iter().copied().map(Some));
        // The computer comes last, and so meets the lowest pupil who has not met it.
        if players.len() % 2 == 1 {
            players.push(None);
        }
        let played = self.rounds.iter().flatten().map(|game| game.players);
        let met: HashSet<_> = played.flat_map(|[a, b]| [[a, b], [b, a]]).collect();
        let pairs = swiss::pair(&players, &|pair| !met.contains(&pair))?;
        Some(pairs.into_iter().map(new_game).collect())
    }
}

/// A game between `players` that is still to be played.
fn new_game(players: [Option<PupilId>; 2]) -> Game {
    Game {
        players,
        winner: None,
        forfeit: false,
    }
}
