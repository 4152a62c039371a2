//! `recreio bench`: the benchmarks that call a model directly, which only code inside the program
//! can do. They are built with the feature `bench`, and are in no release.

use super::output::Failure;
use crate::{battle, maze};

/// A benchmark.
#[derive(Clone, Copy, clap::Subcommand)]
#[command(rename_all = "snake_case")]
pub(super) enum Benchmark {
    /// The rising difficulty of the league
    BattleLeague,
    /// The computer's strength and the balance of the species
    BattlePlayers,
    /// The difficulty of levels and the generator's speed
    MazeLevels,
    /// The solver's speed
    MazeSolver,
}

/// Prints the figures of `benchmark`, and fails if it misses a target.
pub(super) fn run(benchmark: Benchmark) -> Result<(), Failure> {
    match benchmark {
        Benchmark::BattleLeague => battle::bench::league::run(),
        Benchmark::BattlePlayers => battle::bench::run(),
        Benchmark::MazeLevels => maze::bench::levels::run(),
        Benchmark::MazeSolver => maze::bench::solver::run(),
    }
    .map_err(|miss| Failure(miss.to_string()))
}
