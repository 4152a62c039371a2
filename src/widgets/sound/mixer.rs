//! Adds up the effects that are playing.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::effect::Effect;
use super::scores::score;
use super::voice::Voice;

/// The share of full scale that no number of effects together can pass.
pub(super) const CEILING: f32 = 0.5;

/// The notes that are sounding.
pub(super) struct Mixer {
    voices: Vec<Voice>,
    is_stopping: bool,
    random: ChaCha8Rng,
}

impl Mixer {
    /// A silent mixer, whose effects vary by `seed`.
    pub(super) fn new(seed: u64) -> Self {
        Self {
            voices: Vec::new(),
            is_stopping: false,
            random: ChaCha8Rng::seed_from_u64(seed),
        }
    }

    /// Starts `effect`, over whatever is playing.
    pub(super) fn add(&mut self, effect: Effect) {
        for note in score(effect, &mut self.random) {
            self.voices.push(Voice::new(note, self.random.random()));
        }
    }

    /// Ends all that is playing within the next block: by a fade, as a cut would click.
    pub(super) fn stop(&mut self) {
        self.is_stopping = true;
    }

    /// Whether nothing is playing.
    pub(super) fn is_silent(&self) -> bool {
        self.voices.is_empty()
    }

    /// Fills `block` with the next samples.
    pub(super) fn fill(&mut self, block: &mut [i16]) {
        let fade = f32::from(self.is_stopping) / block.len() as f32;
        for (index, sample) in block.iter_mut().enumerate() {
            let sum: f32 = self.voices.iter_mut().filter_map(Voice::next).sum();
            let limited = CEILING * (sum / CEILING).tanh();
            *sample = (limited * (1.0 - fade * index as f32) * f32::from(i16::MAX)) as i16;
        }
        self.voices
            .retain(|voice| !self.is_stopping && !voice.has_ended());
        self.is_stopping = false;
    }
}
