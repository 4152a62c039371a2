//! Plays seeded matches between the computer's difficulties and two baselines, and checks the
//! targets of `docs/battle-computer.md`. Every figure but the thinking time is the same
//! on every run. The [`league`] has a benchmark of its own.

pub(crate) mod league;
mod players;
mod targets;

use std::error::Error;

/// Fails if a target is missed.
pub(crate) fn run() -> Result<(), Box<dyn Error>> {
    if targets::check_all() {
        Ok(())
    } else {
        Err("A target was missed.".into())
    }
}
