//! The computer's model of two creatures in the arena: how a round goes, and who is ahead.
//!
//! Values are in points of life, and positive when the computer is ahead.

use std::cmp::Ordering;

use crate::battle::model::duel::turn_order;
use crate::battle::model::rules::{Action, Choice, Creature, Item, Move, POISON_DAMAGE, Rules};

/// The computer's creature, then its opponent's.
pub(super) type Fighters = [Creature; 2];

/// What being alive is worth besides life: a last point still takes a whole hit to remove.
const ALIVE_BONUS: f32 = 15.0;
/// The share of the life that Restore life gives which is a gain, as using it takes a round.
const ITEM_SHARE: f32 = 0.55;
/// The share of its worth that a poisoned creature keeps.
const POISONED_SHARE: f32 = 0.7;
/// The share of its worth that a burned or paralysed creature keeps.
const WEAKENED_SHARE: f32 = 0.75;

/// What a move does to a given opponent.
#[derive(Clone, Copy)]
struct MoveOutcome {
    attack: Move,
    damage: u8,
    chance: f32,
}

impl MoveOutcome {
    /// Its average damage to a creature with `life`.
    fn expected_damage(self, life: u8) -> f32 {
        self.chance * f32::from(self.damage.min(life))
    }
}

/// The numbers of a fight between two species, worked out once.
pub(super) struct Fight {
    rules: Rules,
    /// By side, by whether the attacker is paralysed, by whether it is burned, and by move.
    outcomes: [[[[MoveOutcome; 4]; 2]; 2]; 2],
}

impl Fight {
    /// The fight between the species of `pair`.
    pub(super) fn new(rules: Rules, pair: Fighters) -> Self {
        let outcomes_of = |side: usize, slowed, burned| {
            let attacker = Creature {
                slowed,
                burned,
                ..pair[side]
            };
            Move::ALL.map(|attack| MoveOutcome {
                attack,
                damage: rules.damage_for(attack, attacker, pair[1 - side].species),
                chance: f32::from(rules.chance_for(attack, attacker)) / 100.0,
            })
        };
        let outcomes = [0, 1].map(|side| {
            [0, 1].map(|slowed| [false, true].map(|burned| outcomes_of(side, slowed, burned)))
        });
        Self { rules, outcomes }
    }

    /// What the moves of the creature on `side` do now.
    fn move_outcomes(&self, pair: Fighters, side: usize) -> &[MoveOutcome; 4] {
        &self.outcomes[side][usize::from(pair[side].is_paralysed())][usize::from(pair[side].burned)]
    }

    /// What a sensible player does on `side` without looking ahead.
    pub(super) fn greedy_choice(&self, pair: Fighters, side: usize) -> Action {
        let (own, life) = (pair[side], pair[1 - side].life);
        let is_fatal = |outcome: &MoveOutcome| outcome.damage >= own.life;
        if own.has_item && self.move_outcomes(pair, 1 - side).iter().any(is_fatal) {
            return Action::Use(Item::Heal);
        }
        let outcomes = self.move_outcomes(pair, side).iter();
        let best = outcomes.max_by(|one, other| {
            one.expected_damage(life)
                .total_cmp(&other.expected_damage(life))
        });
        Action::Attack(best.map_or(Move::Punch, |outcome| outcome.attack))
    }

    /// Gives `visit` each way that a round of `choices` can end, and its probability.
    ///
    /// For a switch, `pair` already holds the creature that comes in.
    pub(super) fn play(
        &self,
        pair: Fighters,
        choices: [Choice; 2],
        mut visit: impl FnMut(Fighters, f32),
    ) {
        let orders: &[(usize, f32)] = match turn_order(choices, pair) {
            Ordering::Greater => &[(0, 1.0)],
            Ordering::Equal => &[(0, 0.5), (1, 0.5)],
            Ordering::Less => &[(1, 1.0)],
        };
        for &(first, share) in orders {
            let second = 1 - first;
            for (pair, early) in self.act(pair, first, choices[first]) {
                for (mut pair, late) in self.act(pair, second, choices[second]) {
                    for side in [first, second] {
                        if both_alive(pair) {
                            pair[side].take_poison_damage();
                        }
                    }
                    visit(pair, share * early * late);
                }
            }
        }
    }

    /// The results of `choice` by `side`, and their probabilities.
    fn act(
        &self,
        pair: Fighters,
        side: usize,
        choice: Choice,
    ) -> impl Iterator<Item = (Fighters, f32)> {
        let (mut after, mut chance) = (pair, 1.0);
        match choice {
            _ if !both_alive(pair) => {}
            Choice::Pick(_) => {}
            Choice::Act(Action::Use(item)) => after[side].use_item(self.rules, item),
            Choice::Act(Action::Attack(attack)) => {
                let outcome = self.move_outcomes(pair, side)[attack as usize];
                after[1 - side].take_hit(self.rules, attack, outcome.damage);
                chance = outcome.chance;
            }
        }
        [(after, chance), (pair, 1.0 - chance)]
            .into_iter()
            .filter(|&(_, chance)| chance > 0.0)
    }

    /// Guesses what will be left after the fight, by running it as a race of average damage.
    pub(super) fn estimate(&self, pair: Fighters) -> f32 {
        if !both_alive(pair) {
            return creature_value(self.rules, pair[0]) - creature_value(self.rules, pair[1]);
        }
        let [own_loss, foe_loss] = [0, 1].map(|side| {
            let outcomes = self.move_outcomes(pair, 1 - side).iter();
            let best = outcomes
                .map(|outcome| outcome.expected_damage(u8::MAX))
                .fold(0.0, f32::max);
            best + f32::from(u8::from(pair[side].poisoned) * POISON_DAMAGE)
        });
        let [own, foe] = pair.map(|creature| effective_life(self.rules, creature));
        let (own_rounds, foe_rounds) = (own / own_loss, foe / foe_loss);
        let [own_share, foe_share] = pair.map(|creature| ailment_factor(self.rules, creature));
        if own_rounds > foe_rounds {
            (own_rounds - foe_rounds) * own_loss * own_share
        } else {
            (own_rounds - foe_rounds) * foe_loss * foe_share
        }
    }
}

/// Whether the fight goes on.
pub(super) fn both_alive(pair: Fighters) -> bool {
    pair[0].is_alive() && pair[1].is_alive()
}

/// What `creature` is worth against opponents yet unknown.
pub(super) fn creature_value(rules: Rules, creature: Creature) -> f32 {
    if creature.is_alive() {
        effective_life(rules, creature) * ailment_factor(rules, creature)
    } else {
        0.0
    }
}

/// The damage that it takes to defeat a living `creature`, its item included.
fn effective_life(rules: Rules, creature: Creature) -> f32 {
    let spare = u8::from(creature.has_item) * rules.healing(Item::Heal);
    ALIVE_BONUS + f32::from(creature.life) + ITEM_SHARE * f32::from(spare)
}

/// The share of its worth that ailments leave to `creature`.
fn ailment_factor(rules: Rules, creature: Creature) -> f32 {
    let share = |is_ill, share| if is_ill { share } else { 1.0 };
    share(creature.poisoned, POISONED_SHARE)
        * share(creature.burned, WEAKENED_SHARE)
        * share(
            creature.is_paralysed() && rules == Rules::Tactical,
            WEAKENED_SHARE,
        )
}
