//! Turns a note into samples, one at a time, so a long effect starts as soon as a short one.

use std::f32::consts::{FRAC_PI_4, PI, TAU};

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::note::{Envelope, Note, Timbre};

/// Samples in a second.
pub(super) const SAMPLE_RATE: u32 = 48_000;
/// Seconds from one sample to the next.
const SAMPLE_TIME: f32 = 1.0 / SAMPLE_RATE as f32;
/// Seconds for a struck note to reach its volume.
const ATTACK: f32 = 0.005;

/// A note that is sounding, as an iterator of its samples.
pub(super) struct Voice {
    note: Note,
    samples_played: u32,
    /// The cycles of the pitch so far.
    phase: f32,
    noise: ChaCha8Rng,
    /// One alone would let through a harsh hiss.
    filters: [BandPass; 2],
}

impl Voice {
    /// The start of `note`, whose noise depends on `seed`.
    pub(super) fn new(note: Note, seed: u64) -> Self {
        Self {
            note,
            samples_played: 0,
            phase: 0.0,
            noise: ChaCha8Rng::seed_from_u64(seed),
            filters: Default::default(),
        }
    }

    /// Whether it has no more samples.
    pub(super) fn has_ended(&self) -> bool {
        self.time() >= self.note.length
    }

    /// Seconds since the note began; negative during its delay.
    fn time(&self) -> f32 {
        self.samples_played as f32 * SAMPLE_TIME - self.note.delay
    }

    /// The next sample of a tone of `partials`, when `progress` of the note has passed.
    fn tone(&mut self, partials: &[(f32, f32)], pitch: f32, progress: f32) -> f32 {
        self.phase += pitch * SAMPLE_TIME;
        let partial = |&(multiple, share): &(f32, f32)| {
            // As in wood or glass, the higher ones die sooner.
            let damping = (-(multiple - 1.0) * progress).exp();
            share * damping * (TAU * (self.phase * multiple).fract()).sin()
        };
        partials.iter().map(partial).sum()
    }

    /// The next sample of noise around `pitch`, as strong whatever its band.
    fn noise(&mut self, pitch: f32, q: f32) -> f32 {
        let white = self.noise.random_range(-1.0..1.0);
        let band = (self.filters.iter_mut()).fold(white, |input, it| it.filter(input, pitch, q));
        let share_of_spectrum = FRAC_PI_4 * pitch / q * 2.0 * SAMPLE_TIME;
        0.6 * band / share_of_spectrum.sqrt()
    }
}

impl Iterator for Voice {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.has_ended() {
            return None;
        }
        let (note, time) = (self.note, self.time());
        self.samples_played += 1;
        if time < 0.0 {
            return Some(0.0);
        }
        let progress = time / note.length;
        let pitch = note.pitch * (note.end_pitch / note.pitch).powf(progress);
        let wave = match note.timbre {
            Timbre::Partials(partials) => self.tone(partials, pitch, progress),
            Timbre::Noise(q) => self.noise(pitch, q),
        };
        let loudness = match note.envelope {
            Envelope::Struck => {
                ease(time / ATTACK) * (-3.0 * progress).exp() * ease(1.0 - progress)
            }
            Envelope::Swell => ease(2.0 * progress.min(1.0 - progress)),
        };
        Some(wave * loudness * note.volume)
    }
}

/// Rises from 0 to 1 as `progress` does, with no corner at either end.
fn ease(progress: f32) -> f32 {
    0.5 - 0.5 * (PI * progress.min(1.0)).cos()
}

/// A state-variable filter with trapezoidal integrators, which stays stable while its pitch slides.
#[derive(Default)]
struct BandPass {
    band: f32,
    low: f32,
}

impl BandPass {
    /// What is left of the next `input` around `pitch`.
    fn filter(&mut self, input: f32, pitch: f32, q: f32) -> f32 {
        let gain = (PI * pitch * SAMPLE_TIME).tan();
        let band = (self.band + gain * (input - self.low)) / (1.0 + gain * (gain + 1.0 / q));
        self.low += 2.0 * gain * band;
        self.band = 2.0 * band - self.band;
        band / q
    }
}
