//! Three kinds of player against each trainer of the league, whose difficulty must rise.

use std::error::Error;

use rand::SeedableRng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand_chacha::ChaCha8Rng;

use super::players::{Contender, Tally, computer, greedy};
use crate::battle::model::computer::Difficulty;
use crate::battle::model::computer::chooser::Chooser;
use crate::battle::model::computer::style::StyledChooser;
use crate::battle::model::duel::Duel;
use crate::battle::model::league::{LEAGUE_RULES, Trainer};
use crate::battle::model::rules::{Action, Choice, Creature, FULL_LIFE, Item};
use crate::battle::model::species::{Matchup, Species};
use crate::battle::model::view::Seat;

/// The matches behind each win rate.
const MATCHES: u64 = 2000;
/// The points by which each trainer must lower the mean of the win rates.
const MIN_STEP: f64 = 2.0;

/// A kind of player.
#[derive(Clone, Copy, Debug)]
enum Challenger {
    /// Any team, and any attack.
    Beginner,
    /// Any team, and the hardest blow.
    Greedy,
    /// The team that the picker's marks suggest, and the hardest blow.
    Picker,
    /// That team, and the computer's Hard.
    Planner,
}

impl Challenger {
    const ALL: [Self; 4] = [Self::Beginner, Self::Greedy, Self::Picker, Self::Planner];

    /// The team that it brings against `trainer`.
    fn team(self, trainer: Trainer, rng: &mut ChaCha8Rng) -> Vec<Species> {
        let mut team = Vec::from_iter(Species::ALL.choose_multiple(rng, usize::MAX).copied());
        if let Self::Picker | Self::Planner = self {
            team.sort_by_key(|&species| {
                let count = |matchup| trainer.targets(species, matchup).len().cast_signed();
                count(Matchup::Weak) - count(Matchup::Strong)
            });
        }
        team.truncate(trainer.team().len());
        team
    }

    /// How it chooses.
    fn contender(self) -> Contender {
        match self {
            Self::Beginner => beginner(),
            Self::Greedy | Self::Picker => greedy(LEAGUE_RULES),
            Self::Planner => computer(Chooser::new(
                Difficulty::Hard,
                LEAGUE_RULES,
                &Action::ALL,
                2,
            )),
        }
    }

    /// Its wins in `matches` against `trainer`, in percent.
    fn win_rate(self, trainer: Trainer, matches: u64) -> f64 {
        let mut chooser = StyledChooser::new(trainer.style(), LEAGUE_RULES, 3);
        let rival: Contender = Box::new(move |view| chooser.choose(view));
        let (mut contenders, mut tally) = ([self.contender(), rival], Tally::default());
        for seed in 0..matches {
            let mut rng = ChaCha8Rng::seed_from_u64(seed);
            let teams = [self.team(trainer, &mut rng), trainer.team().to_vec()]
                .map(|team| Vec::from_iter(team.into_iter().map(Creature::new)));
            let duel = Duel::between(LEAGUE_RULES, teams, rng);
            tally.play(duel, Seat::One, &mut contenders);
        }
        tally.rate()
    }
}

/// Sends in any creature and makes any attack. With half its life gone, it may restore that instead.
fn beginner() -> Contender {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    Box::new(move |view| {
        let is_hurt = view.fighter().is_some_and(|own| own.life <= FULL_LIFE / 2);
        let is_tempting = |choice: &Choice| match choice {
            Choice::Pick(_) => view.active.is_none(),
            Choice::Act(Action::Attack(_)) => true,
            Choice::Act(Action::Use(item)) => is_hurt && *item == Item::Heal,
        };
        let actions = Action::ALL.map(Choice::Act).into_iter();
        actions
            .chain(Species::ALL.map(Choice::Pick))
            .filter(|choice| is_tempting(choice) && view.check(*choice).is_ok())
            .choose(&mut rng)
    })
}

/// The win rate of each challenger against `trainer`.
fn win_rates(trainer: Trainer, matches: u64) -> [f64; 4] {
    Challenger::ALL.map(|challenger| challenger.win_rate(trainer, matches))
}

/// The mean of `rates`.
fn mean(rates: [f64; 4]) -> f64 {
    rates.iter().sum::<f64>() / 4.0
}

/// Prints every win rate, and fails if a target is missed.
pub(crate) fn run() -> Result<(), Box<dyn Error>> {
    let table = Trainer::ALL.map(|trainer| win_rates(trainer, MATCHES));
    println!("Wins, in percent, of {:?}, and their mean", Challenger::ALL);
    for (trainer, rates) in Trainer::ALL.into_iter().zip(table) {
        println!("{:<10} {rates:5.1?} {:5.1}", trainer.id(), mean(rates));
    }
    let [[beginner, ..], .., [_, greedy, _, planner]] = table;
    let is_step = |pair: &[[f64; 4]]| mean(pair[1]) + MIN_STEP <= mean(pair[0]);
    let targets = [
        (table.windows(2).all(is_step), "The difficulty must rise."),
        (beginner >= 70.0, "A beginner must beat the first trainer."),
        (greedy <= 10.0, "The champion must take a plan."),
        (planner >= 50.0, "A plan must beat the champion."),
    ];
    let missed = targets.into_iter().find(|&(is_met, _)| !is_met);
    missed.map_or(Ok(()), |(_, target)| Err(target.into()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_league_rises_from_a_beginners_win_to_one_that_takes_a_plan() {
        let [first, middle, last] = [Trainer::Ladybird, Trainer::Armadillo, Trainer::CHAMPION]
            .map(|trainer| win_rates(trainer, 30));
        assert!(mean(first) > mean(middle) && mean(middle) > mean(last));
        let ([beginner, ..], [_, greedy, _, planner]) = (first, last);
        assert!(beginner > 60.0, "{first:?}");
        assert!(greedy < 20.0 && planner > 40.0, "{last:?}");
    }
}
