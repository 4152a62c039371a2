//! The speakers, through ALSA, which also leads to PipeWire and PulseAudio. Any call may block.

use alsa::pcm::{Access, Format, HwParams, PCM};
use alsa::{Direction, Output, ValueOr};

use super::voice::SAMPLE_RATE;

/// How many samples are written at a time: 10 ms.
pub(super) const BLOCK_SIZE: usize = SAMPLE_RATE as usize / 100;
/// How many blocks the device holds. More would delay each effect, and fewer would stutter.
const BUFFERED_BLOCKS: usize = 6;

/// An open device, which closes when dropped.
pub(super) struct Device(PCM);

impl Device {
    /// Opens the user's device.
    pub(super) fn open() -> alsa::Result<Self> {
        // ALSA's complaints from this thread go to a buffer, and not to standard error.
        Output::local_error_handler()?;
        // A sound server may hold the card without having made itself ALSA's default.
        Self::open_named("default").or_else(|_| Self::open_named("pulse"))
    }

    /// Opens the device that ALSA calls `name`, for one channel.
    fn open_named(name: &str) -> alsa::Result<Self> {
        let pcm = PCM::new(name, Direction::Playback, false)?;
        {
            let wanted = HwParams::any(&pcm)?;
            wanted.set_access(Access::RWInterleaved)?;
            wanted.set_format(Format::s16())?;
            wanted.set_channels(1)?;
            wanted.set_rate(SAMPLE_RATE, ValueOr::Nearest)?;
            wanted.set_period_size_near(BLOCK_SIZE as _, ValueOr::Nearest)?;
            wanted.set_buffer_size_near((BUFFERED_BLOCKS * BLOCK_SIZE) as _)?;
            pcm.hw_params(&wanted)?;

            // Starting on less than a full buffer, it would run dry in the first effect.
            let (buffer_size, _) = pcm.get_params()?;
            let timing = pcm.sw_params_current()?;
            timing.set_start_threshold(buffer_size as _)?;
            pcm.sw_params(&timing)?;
        }
        Ok(Self(pcm))
    }

    /// Waits until the device has room for `samples`, and hands them over.
    pub(super) fn write(&self, samples: &[i16]) -> alsa::Result<()> {
        let output = self.0.io_i16()?;
        if let Err(error) = output.writei(samples) {
            // It ran dry on a busy computer, or the computer slept.
            self.0.try_recover(error, true)?;
            output.writei(samples)?;
        }
        Ok(())
    }
}
