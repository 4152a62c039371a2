//! The contenders, and a series of matches between two of them.

use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_chacha::ChaCha8Rng;

use crate::battle::model::computer::chooser::Chooser;
use crate::battle::model::duel::Duel;
use crate::battle::model::rules::{Action, Choice, Creature, Item, Move, Rules};
use crate::battle::model::species::Species;
use crate::battle::model::view::{Event, PlayerView, Seat};

/// Something that chooses.
pub(super) type Contender = Box<dyn FnMut(&PlayerView) -> Option<Choice>>;

/// The computer.
pub(super) fn computer(mut chooser: Chooser) -> Contender {
    Box::new(move |view| chooser.choose(view))
}

/// Makes any legal choice.
pub(super) fn random() -> Contender {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    Box::new(move |view| {
        let choices = Action::ALL
            .map(Choice::Act)
            .into_iter()
            .chain(Species::ALL.map(Choice::Pick));
        choices
            .filter(|&choice| view.check(choice).is_ok())
            .choose(&mut rng)
    })
}

/// Takes the best expected damage, heals when one hit from defeat, and sends in its best match-up.
pub(super) fn greedy(rules: Rules) -> Contender {
    let expected = move |attack, own: Creature, foe: Creature| {
        i32::from(rules.chance_for(attack, own))
            * i32::from(rules.damage_for(attack, own, foe.species))
    };
    let threat = move |own, foe| {
        Move::ALL
            .map(|attack| expected(attack, own, foe))
            .into_iter()
            .fold(0, i32::max)
    };
    Box::new(move |view| {
        let Some(own) = view.fighter() else {
            // Damage dealt less damage taken; at the opening, summed over every species.
            let foes = view
                .foe
                .map_or(Species::ALL.map(Creature::new).to_vec(), |foe| vec![foe]);
            let edge = |own: &Creature| -> i32 {
                foes.iter()
                    .map(|&foe| threat(*own, foe) - threat(foe, *own))
                    .sum()
            };
            let best = view
                .team
                .iter()
                .copied()
                .filter(|own| own.is_alive())
                .max_by_key(edge)?;
            return Some(Choice::Pick(best.species));
        };
        let foe = view.foe?;
        let is_fatal = |attack| rules.damage_for(attack, foe, own.species) >= own.life;
        Some(Choice::Act(
            if own.has_item && Move::ALL.into_iter().any(is_fatal) {
                Action::Use(Item::Heal)
            } else {
                Action::Attack(
                    Move::ALL
                        .into_iter()
                        .max_by_key(|&attack| expected(attack, own, foe))?,
                )
            },
        ))
    })
}

/// What a series of matches came to.
#[derive(Default)]
pub(super) struct Tally {
    pub(super) matches: u32,
    /// The wins of the first contender.
    pub(super) wins: u32,
    pub(super) rounds: u32,
    pub(super) longest: u32,
    /// How many matches were decided on life after the last round.
    pub(super) timed_out: u32,
}

impl Tally {
    /// The first contender's wins, in percent.
    pub(super) fn rate(&self) -> f64 {
        100.0 * f64::from(self.wins) / f64::from(self.matches)
    }

    /// The standard error of the rate.
    pub(super) fn error(&self) -> f64 {
        (self.rate() * (100.0 - self.rate()) / f64::from(self.matches)).sqrt()
    }

    /// Plays `duel` out, with the first contender in `home`.
    pub(super) fn play(&mut self, mut duel: Duel, home: Seat, contenders: &mut [Contender; 2]) {
        while duel.winner().is_none() {
            for seat in Seat::BOTH {
                let view = duel.view(seat);
                if !view.is_awaited() {
                    continue;
                }
                let choice = contenders[usize::from(seat != home)](&view);
                let outcome = choice.and_then(|choice| duel.choose(seat, choice).ok());
                assert!(outcome.is_some(), "{choice:?} is not allowed in {view:?}");
                let mut events = outcome.into_iter().flat_map(|outcome| outcome.events);
                self.timed_out +=
                    u32::from(events.any(|event| matches!(event, Event::TimeUp { .. })));
            }
        }
        let rounds = duel.view(home).round;
        self.matches += 1;
        self.wins += u32::from(duel.winner() == Some(home));
        self.rounds += rounds;
        self.longest = self.longest.max(rounds);
    }
}

/// Plays `matches`: each deal twice, with the teams swapped.
pub(super) fn series(rules: Rules, matches: u64, mut contenders: [Contender; 2]) -> Tally {
    let mut tally = Tally::default();
    for seed in 0..matches / 2 {
        for home in Seat::BOTH {
            tally.play(Duel::new(rules, seed), home, &mut contenders);
        }
    }
    tally
}
