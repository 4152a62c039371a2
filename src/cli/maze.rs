//! `recreio maze`.

use super::Failure;

#[derive(clap::Subcommand)]
pub(super) enum Command {
    Play,
}

/// Runs the command.
pub(super) fn run(_: &Command) -> Result<(), Failure> {
    Err(Failure::of("maze", "not built yet"))
}
