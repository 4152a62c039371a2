//! Measures the difficulty of the campaign and of generated levels, and the generator's speed,
//! for `docs/maze-levels.md`. Every figure but the times is the same on every run.

use std::cmp::Reverse;
use std::error::Error;
use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::maze::model::generator::{Difficulty, generate};
use crate::maze::model::greedy::{GreedyScore, measure};
use crate::maze::model::solver::{SolverAnswer, solve};
use crate::maze::model::{Game, Session};

/// The games of each campaign level, and the seeds of each difficulty.
const GAMES: u32 = 1000;

/// How long the solver has for a generated level.
const PROOF_TIME: Duration = Duration::from_secs(1);

/// Fails unless difficulty rises through the campaign, and from easy to hard.
pub(crate) fn run() -> Result<(), Box<dyn Error>> {
    let rises = |scores: &[GreedyScore]| {
        scores.is_sorted_by_key(|score| match score.clears {
            0 => (Reverse(0), score.missed),
            clears => (Reverse(clears), 0),
        })
    };
    let campaign = campaign();
    let generated = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard].map(generated);
    if rises(&campaign) && rises(&generated) {
        Ok(())
    } else {
        Err("Difficulty does not rise.".into())
    }
}

/// Prints the score of each campaign level, and returns them.
fn campaign() -> Vec<GreedyScore> {
    let mut scores = Vec::new();
    for (number, entry) in (1..).zip(Session::default().campaign().levels()) {
        let score = measure(&entry.level, GAMES);
        let title = entry.level.settings.title.get("en").unwrap_or_default();
        println!("{number:2} {title:16} {}", describe(score));
        scores.push(score);
    }
    scores
}

/// Prints the figures of a `difficulty`, and returns the score of one game for each seed.
fn generated(difficulty: Difficulty) -> GreedyScore {
    let (mut total, mut making, mut proving) = (GreedyScore::default(), Vec::new(), Vec::new());
    for seed in 0..u64::from(GAMES) {
        let started = Instant::now();
        let level = Arc::new(generate(seed, difficulty));
        making.push(started.elapsed());
        let score = measure(&level, 1);
        total.clears += score.clears;
        total.missed += score.missed;
        if seed < 100 {
            let started = Instant::now();
            let answer = solve(&Game::new(level), &mut || started.elapsed() < PROOF_TIME);
            if matches!(answer, SolverAnswer::Route(route) if route.proven) {
                proving.push(started.elapsed());
            }
        }
    }
    println!("{difficulty:?}: {}", describe(total));
    println!("  made: {}", spread(making));
    println!("  {} of 100 proven: {}", proving.len(), spread(proving));
    total
}

/// A `score` as a share of its games.
fn describe(score: GreedyScore) -> String {
    let mean = |count| f64::from(count) / f64::from(GAMES);
    let (cleared, missed) = (100.0 * mean(score.clears), mean(score.missed));
    format!("{cleared:5.1}% cleared, {missed:4.1} blocks missed")
}

/// The median and the longest of some `times`.
fn spread(mut times: Vec<Duration>) -> String {
    times.sort();
    let at = |index: usize| times.get(index).copied().unwrap_or_default();
    let (median, longest) = (at(times.len() / 2), at(times.len().saturating_sub(1)));
    format!("median {median:.1?}, longest {longest:.1?}")
}
