//! The notes that effects are made of.

/// What a note sounds like.
#[derive(Clone, Copy, Debug)]
pub(super) enum Timbre {
    /// Sine waves, each a multiple of the pitch with its share of the volume.
    Partials(&'static [(f32, f32)]),
    /// Noise around the pitch. The higher this Q factor, the nearer it is to a whistle.
    Noise(f32),
}

/// How a note's loudness changes. Each starts and ends in silence, as a jump would click.
#[derive(Clone, Copy, Debug)]
pub(super) enum Envelope {
    /// Loudest at once, and then dying away.
    Struck,
    /// Loudest in the middle.
    Swell,
}

/// One tone or noise. Times are in seconds, and pitches in hertz.
#[derive(Clone, Copy, Debug)]
pub(super) struct Note {
    pub(super) timbre: Timbre,
    pub(super) envelope: Envelope,
    pub(super) delay: f32,
    pub(super) length: f32,
    pub(super) pitch: f32,
    pub(super) end_pitch: f32,
    /// About its peak, where 1 is the most that a device can play.
    pub(super) volume: f32,
}

impl Note {
    /// A note that is struck at once, and keeps its pitch.
    pub(super) fn new(timbre: Timbre, pitch: f32, length: f32, volume: f32) -> Self {
        Self {
            timbre,
            envelope: Envelope::Struck,
            delay: 0.0,
            length,
            pitch,
            end_pitch: pitch,
            volume,
        }
    }

    /// The same note, `delay` later.
    pub(super) fn after(mut self, delay: f32) -> Self {
        self.delay += delay;
        self
    }

    /// The same note, sliding to `end_pitch`.
    pub(super) fn sliding_to(self, end_pitch: f32) -> Self {
        Self { end_pitch, ..self }
    }

    /// The same note, swelling and fading.
    pub(super) fn swelling(self) -> Self {
        let envelope = Envelope::Swell;
        Self { envelope, ..self }
    }

    /// The same note, higher by `semitones`.
    pub(super) fn transposed(mut self, semitones: f32) -> Self {
        let ratio = (semitones / 12.0).exp2();
        self.pitch *= ratio;
        self.end_pitch *= ratio;
        self
    }

    /// This note once for each of `semitones`, and that much higher, every `interval`.
    pub(super) fn melody(self, interval: f32, semitones: &[i8]) -> Vec<Self> {
        let at =
            |(step, &up): (usize, &i8)| self.transposed(up.into()).after(step as f32 * interval);
        semitones.iter().enumerate().map(at).collect()
    }
}
