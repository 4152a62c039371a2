//! Expectimax over one fight: the best action each round, against a greedy opponent.

use std::collections::HashMap;

use super::fight::{Fight, Fighters, both_alive};
use crate::battle::model::rules::{Action, Choice};

/// How far a search looks. Either way its work has a bound, so it needs no clock.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Horizon {
    Rounds(u8),
    /// To the first defeat. Only for Classic, where life moves in fives and states are few.
    End,
}

impl Horizon {
    /// What is left of it a round later.
    fn next(self) -> Self {
        match self {
            Self::Rounds(rounds) => Self::Rounds(rounds.saturating_sub(1)),
            Self::End => Self::End,
        }
    }
}

/// The exact values of the fights searched to their end. It saves time, and changes no choice.
pub(super) type SolvedFights = HashMap<Fighters, f32>;

/// A search of one fight.
pub(super) struct FightSearch<'a> {
    pub(super) fight: &'a Fight,
    /// The actions that the computer considers.
    pub(super) actions: &'a [Action],
    pub(super) solved: &'a mut SolvedFights,
}

impl FightSearch<'_> {
    /// The value of `pair` at the start of a round.
    pub(super) fn value(&mut self, pair: Fighters, horizon: Horizon) -> f32 {
        if horizon == Horizon::Rounds(0) || !both_alive(pair) {
            return self.fight.estimate(pair);
        }
        if horizon == Horizon::End
            && let Some(&value) = self.solved.get(&pair)
        {
            return value;
        }
        let reply = self.fight.greedy_choice(pair, 1);
        let mut best = f32::MIN;
        for &action in self.actions {
            if pair[0].has_item || matches!(action, Action::Attack(_)) {
                best = best.max(self.value_of(pair, Choice::Act(action), reply, horizon));
            }
        }
        if horizon == Horizon::End {
            self.solved.insert(pair, best);
        }
        best
    }

    /// The value of `pair` if the computer makes `choice` and its opponent answers `reply`.
    pub(super) fn value_of(
        &mut self,
        pair: Fighters,
        choice: Choice,
        reply: Action,
        horizon: Horizon,
    ) -> f32 {
        let (mut sum, mut weight) = (0.0, 0.0);
        self.fight
            .play(pair, [choice, Choice::Act(reply)], |after, chance| {
                // If both miss, the same round is played again, so only the other results count.
                // Every one of those costs life or an item, which is why the search ends.
                if after != pair || matches!(choice, Choice::Pick(_)) {
                    sum += chance * self.value(after, horizon.next());
                    weight += chance;
                }
            });
        sum / weight
    }
}
