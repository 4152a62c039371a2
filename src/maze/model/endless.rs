//! The levels of endless play.

use serde::{Deserialize, Serialize};

use super::Level;
use super::generator::{self, Difficulty};

/// Which level to generate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct EndlessLevel {
    pub(crate) seed: u64,
    pub(crate) difficulty: Difficulty,
}

/// The name that the best total of endless play at `difficulty` is kept under.
pub(super) fn name(difficulty: Difficulty) -> &'static str {
    match difficulty {
        Difficulty::Easy => "endless/easy",
        Difficulty::Normal => "endless/normal",
        Difficulty::Hard => "endless/hard",
    }
}

impl EndlessLevel {
    /// Generates the level, which takes too long for the main thread.
    pub(super) fn level(self) -> Level {
        generator::generate(self.seed, self.difficulty)
    }

    /// The level that follows this one.
    pub(super) fn next(self) -> Self {
        Self {
            seed: self.seed.wrapping_add(1),
            ..self
        }
    }
}
