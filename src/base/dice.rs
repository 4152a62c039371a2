//! Chance that is the same for a seed on every machine and in every release.

use std::ops::RangeInclusive;

use rand::{RngCore, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// Draws from the bare ChaCha stream, as `rand` may change its sampling between versions.
pub(crate) struct Dice(ChaCha8Rng);

impl Dice {
    /// The dice of a `seed`. Each `stream` is independent of the others.
    pub(crate) fn new(seed: u64, stream: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        let mut source = ChaCha8Rng::from_seed(key);
        source.set_stream(stream);
        Self(source)
    }

    /// A number below `count`, or 0 if there is none.
    fn below(&mut self, count: usize) -> usize {
        self.0.next_u32() as usize % count.max(1)
    }

    /// A number in `range`.
    pub(crate) fn roll(&mut self, range: RangeInclusive<u8>) -> u8 {
        range.start() + self.below(range.len()) as u8
    }

    /// A number from 0 up to 1.
    pub(crate) fn fraction(&mut self) -> f64 {
        f64::from(self.0.next_u32()) / (f64::from(u32::MAX) + 1.0)
    }

    /// Heads or tails.
    pub(crate) fn flip(&mut self) -> bool {
        self.below(2) == 0
    }

    /// One of `choices`, unless there are none.
    pub(crate) fn pick<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        choices.get(self.below(choices.len())).copied()
    }
}
