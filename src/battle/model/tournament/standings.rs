//! The order of the pupils, from first place down.

use std::cmp::Reverse;

use super::{PupilId, Standing, Tournament, Wins};

impl Tournament {
    /// The finalists, the champion first; then by wins, by opponents' wins, and by lot. Whoever
    /// was removed comes last. Until the first round, it is in the order of the lots alone.
    pub(crate) fn standings(&self) -> Vec<Standing<'_>> {
        let games = || self.rounds.iter().flatten();
        let mut wins = Wins::new();
        for winner in games().filter_map(|game| game.winning_pupil()) {
            *wins.entry(winner).or_default() += 1;
        }
        let count = |wins: &Wins, id| wins.get(&id).copied().unwrap_or(0);
        let mut opponents_wins = Wins::new();
        for game in games().filter(|game| game.winner.is_some()) {
            if let [Some(one), Some(two)] = game.players {
                *opponents_wins.entry(one).or_default() += count(&wins, two);
                *opponents_wins.entry(two).or_default() += count(&wins, one);
            }
        }
        let mut standings = Vec::from_iter(self.pupils.iter().map(|pupil| Standing {
            pupil,
            wins: count(&wins, pupil.id),
            opponents_wins: count(&opponents_wins, pupil.id),
        }));
        standings.sort_by_key(|it| {
            let merit = (
                self.points_in_final(it.pupil.id),
                it.wins,
                it.opponents_wins,
            );
            (it.pupil.is_removed, Reverse(merit), it.pupil.lot)
        });
        standings
    }

    /// 2 for the winner of the final, 1 for a finalist, and 0 for the rest.
    fn points_in_final(&self, id: PupilId) -> u8 {
        self.final_game.map_or(0, |game| {
            u8::from(game.seat_of(id).is_some()) + u8::from(game.winning_pupil() == Some(id))
        })
    }
}
