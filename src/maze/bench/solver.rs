//! Times the solver on hints in the campaign, on random lakes, on the boards of `../shared/maze`
//! (or `$SHARED/maze`) where they exist, and on large boards. It fails if a known score is missed.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{env, fs};

use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::large;
use crate::maze::model::solver::{self, Route, SolverAnswer};
use crate::maze::model::{Direction, Game, Level};

type Outcome<T = ()> = Result<T, Box<dyn Error>>;
type Solver = fn(&Game, &mut dyn FnMut() -> bool) -> SolverAnswer;

const HINT_LIMIT: Duration = Duration::from_millis(100);
const BOARD_LIMIT: Duration = Duration::from_secs(3);

/// Runs every part.
pub(crate) fn run() -> Outcome {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    hints(&mut random)?;
    for (name, extras, count) in [
        ("lakes", "SDCKL", 50),
        ("lakes with teleports", "SDCKLTT", 50),
        ("lakes with a box", "SDCKLYF", 20),
    ] {
        let games: Outcome<Vec<_>> = (0..count)
            .map(|_| start(&lake(&mut random, extras)))
            .collect();
        report(name, &games?, solver::solve, BOARD_LIMIT);
    }
    let shared = env::var_os("SHARED").map_or_else(|| PathBuf::from("../shared"), PathBuf::from);
    if shared.join("maze").exists() {
        known_boards(&shared.join("maze"))?;
    }
    large::run(HINT_LIMIT, BOARD_LIMIT)
}

/// The start of the level in a file's `text`.
fn start(text: &[u8]) -> Outcome<Game> {
    let level = Level::read(text).map_err(|error| format!("{error:?}"))?;
    Ok(Game::new(Arc::new(level)))
}

/// The answer for a `game` within a `limit`, and the milliseconds that it took.
fn time(solve: Solver, game: &Game, limit: Duration) -> (SolverAnswer, f64) {
    let began = Instant::now();
    let answer = solve(game, &mut || began.elapsed() < limit);
    (answer, 1000.0 * began.elapsed().as_secs_f64())
}

/// Prints how many of the `games` are settled within a `limit`, and how fast.
fn report(name: &str, games: &[Game], solve: Solver, limit: Duration) {
    let (mut times, mut unproven, mut unknown) = (Vec::new(), 0, 0);
    for game in games {
        let (answer, milliseconds) = time(solve, game, limit);
        unproven += u32::from(matches!(
            answer,
            SolverAnswer::Route(Route { proven: false, .. })
        ));
        unknown += u32::from(answer == SolverAnswer::Unknown);
        times.push(milliseconds);
    }
    times.sort_by(f64::total_cmp);
    let [median, ninth, worst] = [50, 90, 100].map(|share| times[(times.len() - 1) * share / 100]);
    println!(
        "{name}: {} tried, {unproven} unproven, {unknown} unanswered; \
         median {median:.2} ms, 90% {ninth:.2} ms, worst {worst:.0} ms",
        games.len(),
    );
}

/// Asks for a hint all along each shipped level's best route, and some random moves off it.
fn hints(random: &mut ChaCha8Rng) -> Outcome {
    let mut paths = Vec::from_iter(fs::read_dir("levels")?.flatten().map(|entry| entry.path()));
    paths.sort();
    let (mut along, mut off) = (Vec::new(), Vec::new());
    for path in paths {
        let mut game = start(&fs::read(&path)?)?;
        let (SolverAnswer::Route(route), _) =
            time(solver::solve_without_secrets, &game, BOARD_LIMIT)
        else {
            return Err(format!("{}: no route", path.display()).into());
        };
        for direction in route.moves {
            let mut astray = game.clone();
            for _ in 0..random.random_range(2..10) {
                astray.step(Direction::ALL[random.random_range(0..4)]);
            }
            off.push(astray);
            along.push(game.clone());
            game.step(direction);
        }
    }
    report(
        "hints along the route",
        &along,
        solver::solve_without_secrets,
        HINT_LIMIT,
    );
    report(
        "hints off the route",
        &off,
        solver::solve_without_secrets,
        HINT_LIMIT,
    );
    Ok(())
}

/// A 17×13 lake strewn with walls, double ice and the symbols of `extras`.
fn lake(random: &mut ChaCha8Rng, extras: &str) -> Vec<u8> {
    let mut symbols = Vec::from(extras);
    symbols.resize_with(17 * 13, || b"WB......"[random.random_range(0..8)]);
    symbols.shuffle(random);
    Vec::from_iter(symbols.chunks(17)).join(&b'\n')
}

/// Solves the boards of `best.tsv` in a `folder`, beside the times that it records for CP-SAT.
fn known_boards(folder: &Path) -> Outcome {
    for row in fs::read_to_string(folder.join("best.tsv"))?.lines().skip(1) {
        let [name, known, _, rival] = Vec::from_iter(row.split('\t'))[..] else {
            return Err(format!("best.tsv: {row}").into());
        };
        let game = start(&fs::read(folder.join(name))?)?;
        let (SolverAnswer::Route(route), milliseconds) = time(solver::solve, &game, BOARD_LIMIT)
        else {
            return Err(format!("{name}: no route").into());
        };
        let Route { score, proven, .. } = route;
        println!(
            "{name}: {score} of {known}, proven {proven}, {milliseconds:.1} ms; CP-SAT {rival} s"
        );
        if score < known.parse()? {
            return Err(format!("{name}: below the known score").into());
        }
    }
    Ok(())
}
