//! What the tests of every part share.

use proptest::test_runner::{Config, RngSeed};

/// Property tests of `cases` cases, the same in every run.
pub(crate) fn config(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}
