//! Plays seeded matches between the computer's levels and two yardsticks, and checks the targets
//! of `docs/battle-computer.md`. Every figure but the thinking time is the same on every run.

// The core is compiled whole, and the page uses parts of it that this does not.
#![allow(dead_code)]

use std::process::ExitCode;

/// The parts of the core that need no network, with the benchmark inside to reach them.
#[path = "../../src/battle"]
mod battle {
    pub(crate) mod computer {
        mod fight;
        pub(super) mod mind;
        mod search;
    }
    mod duel;
    #[path = "../../benches/battle_players/players.rs"]
    mod players;
    mod rules;
    mod species;
    #[path = "../../benches/battle_players/targets.rs"]
    pub(crate) mod targets;
    mod view;
}

/// Fails if a target is missed.
fn main() -> ExitCode {
    if battle::targets::check_all() {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    }
}
