//! How near the solver gets to the best known score of large boards, in a short time and a long.

use std::error::Error;
use std::time::{Duration, Instant};

use super::boards::{Board, KINDS, Kind};
use crate::maze::model::solver::{self, SolverAnswer};
use crate::maze::model::{Game, Level, MAX_SIDE};

/// The sides that the kinds take turns at, besides the largest.
const SMALLER_SIDES: [usize; 2] = [24, 40];

/// Prints the shares of the reference that are scored in a `short` time and a `long` one.
pub(super) fn run(short: Duration, long: Duration) -> Result<(), Box<dyn Error>> {
    for sides in [&[usize::from(MAX_SIDE)][..], &SMALLER_SIDES] {
        let mut all = Vec::new();
        for (&kind, &side) in KINDS.iter().zip(sides.iter().cycle()) {
            let shares = shares(kind, side, short, long)?;
            println!(
                "{}, {side}×{side}: {:.1}%, then {:.1}%",
                kind.0, shares[0], shares[1]
            );
            all.push(shares);
        }
        for (column, limit) in [short, long].into_iter().enumerate() {
            all.sort_by(|one, other| one[column].total_cmp(&other[column]));
            let (worst, median) = (all[0][column], all[all.len() / 2][column]);
            println!("sides {sides:?} in {limit:?}: worst {worst:.1}%, median {median:.1}%");
        }
    }
    Ok(())
}

/// The percentages of the reference scored on a board of a `kind` in a `short` and a `long` time.
///
/// The reference is the best score if that is known. If not, it is the best of these runs and
/// one twice as long on the transposed board.
fn shares(
    kind: Kind,
    side: usize,
    short: Duration,
    long: Duration,
) -> Result<[f64; 2], Box<dyn Error>> {
    let mut seed = 0;
    loop {
        seed += 1;
        let mut board = Board::new(kind, side, seed);
        let (patient, proven) = score(&board, long)?;
        // Chance may wall the start in, which leaves nothing to measure.
        if proven && (patient as usize) < side * side / 8 {
            continue;
        }
        let (hurried, _) = score(&board, short)?;
        board.transpose();
        let known = match board.best.or(proven.then_some(patient)) {
            Some(best) => best,
            None => score(&board, 2 * long)?.0,
        };
        let reference = f64::from(known.max(patient).max(hurried).max(1));
        return Ok([hurried, patient].map(|score| 100.0 * f64::from(score) / reference));
    }
}

/// The score found for a `board` within a `limit`, or 0, and whether it is proven.
fn score(board: &Board, limit: Duration) -> Result<(u32, bool), Box<dyn Error>> {
    let level = Level::read(board.text().as_bytes()).map_err(|error| format!("{error:?}"))?;
    let began = Instant::now();
    Ok(
        match solver::solve(&Game::new(level.into()), &mut || began.elapsed() < limit) {
            SolverAnswer::Route(route) => (route.score, route.proven),
            SolverAnswer::Unreachable => (0, true),
            SolverAnswer::Unknown => (0, false),
        },
    )
}
