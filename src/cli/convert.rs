//! `recreio convert`.

use super::Failure;

#[derive(clap::Args)]
pub(super) struct Arguments {}

/// Runs the command.
pub(super) fn run(_: &Arguments) -> Result<(), Failure> {
    Err(Failure::of("convert", "not built yet"))
}
