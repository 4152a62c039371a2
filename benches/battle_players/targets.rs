//! The targets, each measured and printed.

use std::time::Duration;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::computer::mind::{Level, Mind};
use super::duel::Duel;
use super::players::{Contender, Tally, computer, greedy, random, series};
use super::rules::{Action, Creature, Rules, TEAM_SIZE};
use super::species::Species;
use super::view::Seat;

/// The matches behind each win rate.
const MATCHES: u64 = 4000;

/// The computer at `level`, with every action.
fn level(level: Level, rules: Rules) -> Contender {
    computer(Mind::new(level, rules, &Action::ALL, 2))
}

/// The findings so far.
#[derive(Default)]
struct Report {
    missed: u32,
    slowest_choice: Duration,
}

impl Report {
    /// Prints a figure, and whether it meets its target.
    fn check(&mut self, what: &str, figure: &str, target: &str, is_met: bool) {
        let verdict = if is_met { "ok" } else { "MISSED" };
        println!("{what:<42} {figure:<34} {target:<12} {verdict}");
        self.missed += u32::from(!is_met);
    }

    /// Prints a win rate, which must be from `least` to `most`.
    fn rate(&mut self, what: &str, tally: &Tally, least: f64, most: f64) {
        let figure = format!("{:.1}% ± {:.1}", tally.rate(), tally.error());
        let is_met = (least..=most).contains(&tally.rate());
        self.check(what, &figure, &format!("{least:.0}–{most:.0}%"), is_met);
        self.slowest_choice = self.slowest_choice.max(tally.slowest_choice);
    }

    /// Prints the length of Tactical matches, none of which should need the last round.
    fn length(&mut self, what: &str, tally: &Tally) {
        let mean = f64::from(tally.rounds) / f64::from(tally.matches);
        let figure = format!(
            "{mean:.1}, longest {}, {} timed out",
            tally.longest, tally.timed_out
        );
        let ends = Some(tally.longest) <= Rules::Tactical.last_round();
        self.check(
            &format!("Tactical rounds, {what}"),
            &figure,
            "≤ 45",
            mean <= 45.0 && ends,
        );
    }

    /// Each level against the yardsticks, and Hard against Normal.
    fn levels(&mut self, rules: Rules, hard_target: f64) {
        for (own, rival, contender, least, most) in [
            (Level::Easy, "random", random(), 60.0, 100.0),
            (Level::Easy, "greedy", greedy(rules), 0.0, 45.0),
            (Level::Normal, "random", random(), 99.0, 100.0),
            (Level::Normal, "greedy", greedy(rules), 45.0, 100.0),
            (Level::Hard, "greedy", greedy(rules), hard_target, 100.0),
            (
                Level::Hard,
                "Normal",
                level(Level::Normal, rules),
                50.0,
                100.0,
            ),
        ] {
            let tally = series(rules, MATCHES, [level(own, rules), contender]);
            self.rate(
                &format!("{rules:?}: {own:?} against {rival}"),
                &tally,
                least,
                most,
            );
            if rules == Rules::Tactical && rival == "greedy" {
                self.length(&format!("{own:?} against {rival}"), &tally);
            }
        }
    }

    /// Each species alone against each of the others, with Hard on both sides.
    fn species(&mut self) {
        let rules = Rules::Tactical;
        let mut contenders = [level(Level::Hard, rules), level(Level::Hard, rules)];
        for own in Species::ALL {
            let mut tally = Tally::default();
            for foe in Species::ALL.into_iter().filter(|&foe| foe != own) {
                for seed in 0..MATCHES.div_ceil(9) {
                    let duel = Duel::between(
                        rules,
                        [own, foe].map(alone),
                        ChaCha8Rng::seed_from_u64(seed),
                    );
                    tally.play(duel, Seat::One, &mut contenders);
                }
            }
            self.rate(&format!("Tactical: {own:?} one-on-one"), &tally, 42.0, 58.0);
        }
    }

    /// Hard without each action against Hard, which must lose by three standard errors.
    fn actions(&mut self) {
        let rules = Rules::Tactical;
        let hard = || level(Level::Hard, rules);
        self.length(
            "Hard against Hard",
            &series(rules, MATCHES, [hard(), hard()]),
        );
        for forbidden in Action::ALL {
            let mut actions = Action::ALL.to_vec();
            actions.retain(|&action| action != forbidden);
            let hampered = computer(Mind::new(Level::Hard, rules, &actions, 2));
            let tally = series(rules, MATCHES, [hampered, hard()]);
            let most = 50.0 - 3.0 * tally.error();
            self.rate(
                &format!("Tactical: Hard without {forbidden:?}"),
                &tally,
                0.0,
                most,
            );
        }
    }
}

/// A team whose only living creature is a `species`.
fn alone(species: Species) -> [Creature; TEAM_SIZE] {
    let mut team = [Creature {
        life: 0,
        ..Creature::new(species)
    }; TEAM_SIZE];
    team[0] = Creature::new(species);
    team
}

/// Measures everything, and tells whether every target is met.
pub(crate) fn check_all() -> bool {
    let mut report = Report::default();
    report.levels(Rules::Classic, 56.0);
    report.levels(Rules::Tactical, 85.0);
    report.species();
    report.actions();
    let slowest = report.slowest_choice;
    let is_quick = slowest <= Duration::from_millis(50);
    report.check(
        "Slowest choice",
        &format!("{slowest:.1?}"),
        "≤ 50 ms",
        is_quick,
    );
    report.missed == 0
}
