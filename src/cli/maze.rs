//! `recreio maze`.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use clap::ValueEnum;
use clap::builder::PossibleValue;
use serde::Serialize;

use super::output::{self, Failure, print_json};
use super::seconds::read_seconds;
use crate::base::i18n::{fill, gettext};
use crate::maze::messages;
use crate::maze::model::generator::{self, Difficulty};
use crate::maze::model::solver::{self, SolverAnswer};
use crate::maze::model::{Direction, Game, Level, Outcome};

#[derive(clap::Subcommand)]
pub(super) enum Command {
    #[command(about = gettext("Play moves in a level, and print how the game stands"))]
    Play {
        #[arg(help = gettext("The level file"))]
        level: PathBuf,
        #[arg(value_parser = Moves::read, help = gettext("The moves: U (up), D (down), L (left) and R (right)"))]
        moves: Moves,
    },
    #[command(about = gettext("Find the best-scoring route to the finish of a level"))]
    Solve {
        #[arg(help = gettext("The level file"))]
        level: PathBuf,
        #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = read_seconds, allow_negative_numbers = true, help = gettext("How long to search, at most"))]
        time: Duration,
    },
    #[command(about = gettext("Print a new level"))]
    Generate {
        #[arg(long, value_name = "N", help = gettext("The number that decides the level"))]
        seed: u64,
        #[arg(long, default_value = "normal", help = gettext("How hard the level is"))]
        difficulty: Difficulty,
    },
}

impl ValueEnum for Difficulty {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Easy, Self::Normal, Self::Hard]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
        }))
    }
}

/// A route, as one argument.
#[derive(Clone)]
pub(super) struct Moves(Vec<Direction>);

impl Moves {
    /// Reads letters of either case, which spaces or commas may separate.
    fn read(text: &str) -> Result<Self, String> {
        let letters = text
            .chars()
            .filter(|&letter| !letter.is_whitespace() && letter != ',');
        let moves = letters.map(|letter| {
            Direction::from_letter(letter).ok_or_else(|| {
                fill(
                    &gettext("“{letter}” is not a move. Use U, D, L and R."),
                    &[("letter", &letter)],
                )
            })
        });
        moves.collect::<Result<_, _>>().map(Self)
    }
}

/// What `maze play` prints.
#[derive(Serialize)]
struct Standing {
    outcome: Outcome,
    x: u8,
    y: u8,
    score: u32,
}

/// What `maze solve` prints.
#[derive(Serialize)]
struct Solution {
    score: u32,
    proven: bool,
    moves: String,
}

/// Runs the command.
pub(super) fn run(command: &Command) -> Result<(), Failure> {
    match command {
        Command::Play { level, moves } => play(level, moves),
        Command::Solve { level, time } => solve(level, *time),
        Command::Generate { seed, difficulty } => {
            output::print(generator::generate(*seed, *difficulty).write().trim_end())
        }
    }
}

/// The start of the level at `path`.
fn start(path: &Path) -> Result<Game, Failure> {
    let level = Level::load(path)
        .map_err(|error| Failure::of(path.display(), messages::load_error(&error)))?;
    Ok(Game::new(Arc::new(level)))
}

/// Plays `moves` in the level at `path`, and prints the result.
fn play(path: &Path, moves: &Moves) -> Result<(), Failure> {
    let mut game = start(path)?;
    for &direction in &moves.0 {
        game.step(direction);
    }
    let standing = Standing {
        outcome: game.outcome(),
        x: game.hero().x,
        y: game.hero().y,
        score: game.score(),
    };
    print_json(&standing)
}

/// Prints the best route through the level at `path` that can be found in `time`.
fn solve(path: &Path, time: Duration) -> Result<(), Failure> {
    let game = start(path)?;
    let began = Instant::now();
    let cause = match solver::solve(&game, &mut || began.elapsed() < time) {
        SolverAnswer::Route(route) => {
            return print_json(&Solution {
                score: route.score,
                proven: route.proven,
                moves: route.moves.iter().map(|way| way.letter()).collect(),
            });
        }
        SolverAnswer::Unreachable => gettext("No route reaches the finish."),
        SolverAnswer::Unknown => {
            gettext("The time ran out before a route was found. Allow more with --time.")
        }
    };
    Err(Failure::of(path.display(), cause))
}
