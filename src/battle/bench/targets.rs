//! The targets, each measured and printed.

use std::cell::Cell;
use std::hint::black_box;
use std::rc::Rc;
use std::time::{Duration, Instant};

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::players::{Contender, Tally, computer, greedy, random, series};
use crate::battle::model::computer::chooser::{Chooser, Difficulty};
use crate::battle::model::duel::Duel;
use crate::battle::model::rules::{Action, Creature, Rules, TEAM_SIZE};
use crate::battle::model::species::Species;
use crate::battle::model::view::Seat;

/// The matches behind each win rate.
const MATCHES: u64 = 4000;

/// The computer at `difficulty`, with every action.
fn computer_at(difficulty: Difficulty, rules: Rules) -> Contender {
    computer(Chooser::new(difficulty, rules, &Action::ALL, 2))
}

/// The findings so far.
#[derive(Default)]
struct Report {
    missed: u32,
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
        self.check(what, &figure, &format!("{least:.0}–{most:.1}%"), is_met);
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

    /// Each difficulty against the baselines, and Hard against Normal.
    fn win_rates(&mut self, rules: Rules, hard_target: f64) {
        for (own, rival, contender, least, most) in [
            (Difficulty::Easy, "random", random(), 60.0, 100.0),
            (Difficulty::Easy, "greedy", greedy(rules), 0.0, 45.0),
            (Difficulty::Normal, "random", random(), 99.0, 100.0),
            (Difficulty::Normal, "greedy", greedy(rules), 45.0, 100.0),
            (
                Difficulty::Hard,
                "greedy",
                greedy(rules),
                hard_target,
                100.0,
            ),
            (
                Difficulty::Hard,
                "Normal",
                computer_at(Difficulty::Normal, rules),
                50.0,
                100.0,
            ),
        ] {
            let tally = series(rules, MATCHES, [computer_at(own, rules), contender]);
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

    /// Hard's slowest choice in 40 matches, each made with nothing solved beforehand.
    fn thinking(&mut self, rules: Rules) {
        let slowest = Rc::new(Cell::new(Duration::ZERO));
        let record = Rc::clone(&slowest);
        let timed: Contender = Box::new(move |view| {
            // The quickest of three leaves out the time that went to other processes.
            let times = [(); 3].map(|()| {
                let start = Instant::now();
                black_box(computer_at(Difficulty::Hard, rules)(view));
                start.elapsed()
            });
            record.set(
                record
                    .get()
                    .max(times.into_iter().fold(Duration::MAX, Duration::min)),
            );
            computer_at(Difficulty::Hard, rules)(view)
        });
        series(rules, 40, [timed, greedy(rules)]);
        let (figure, is_quick) = (
            format!("{:.1?}", slowest.get()),
            slowest.get() <= Duration::from_millis(50),
        );
        self.check(
            &format!("{rules:?}: slowest choice"),
            &figure,
            "≤ 50 ms",
            is_quick,
        );
    }

    /// Each species alone against each of the others, with Hard on both sides.
    fn species(&mut self) {
        let rules = Rules::Tactical;
        let mut contenders = [
            computer_at(Difficulty::Hard, rules),
            computer_at(Difficulty::Hard, rules),
        ];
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
        let hard = || computer_at(Difficulty::Hard, rules);
        self.length(
            "Hard against Hard",
            &series(rules, MATCHES, [hard(), hard()]),
        );
        for forbidden in Action::ALL {
            let mut actions = Action::ALL.to_vec();
            actions.retain(|&action| action != forbidden);
            let hampered = computer(Chooser::new(Difficulty::Hard, rules, &actions, 2));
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
    report.win_rates(Rules::Classic, 56.0);
    report.win_rates(Rules::Tactical, 85.0);
    report.species();
    report.actions();
    report.thinking(Rules::Classic);
    report.thinking(Rules::Tactical);
    report.missed == 0
}
