//! The thread that plays effects. It holds the device only while there is something to hear.

use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use super::device::{BLOCK_SIZE, Device};
use super::effect::Effect;
use super::mixer::Mixer;
use super::voice::SAMPLE_RATE;

/// Any later than this, a sound would not seem to belong to its cause, and is dropped.
const MAX_DELAY: Duration = Duration::from_millis(400);
/// Three seconds of silence close the device. Opening it for each move would delay them all.
const MAX_SILENT_BLOCKS: usize = 3 * SAMPLE_RATE as usize / BLOCK_SIZE;
/// How long a device that failed is left alone.
const RETRY_DELAY: Duration = Duration::from_secs(5);
/// How many requests may wait for a device that does not answer.
const MAX_REQUESTS: usize = 32;

/// What the thread is asked to do.
enum Request {
    /// Play an effect, which was asked for at this moment.
    Play(Effect, Instant),
    Stop,
}

/// The way to the thread. Nothing ever waits for it, not even the end of the program.
pub(super) struct Player(SyncSender<Request>);

impl Player {
    /// Starts the thread. If the system has none to give, requests go nowhere.
    pub(super) fn start() -> Self {
        let (sender, requests) = mpsc::sync_channel(MAX_REQUESTS);
        let thread = thread::Builder::new().name("sound".into());
        let _ = thread.spawn(move || serve(&requests));
        Self(sender)
    }

    /// Asks for `effect`.
    pub(super) fn play(&self, effect: Effect) {
        let _ = self.0.try_send(Request::Play(effect, Instant::now()));
    }

    /// Asks for silence.
    pub(super) fn stop(&self) {
        let _ = self.0.try_send(Request::Stop);
    }
}

/// Sleeps until there is an effect to play, plays it and those that follow, and sleeps again.
fn serve(requests: &Receiver<Request>) {
    for request in requests {
        if matches!(request, Request::Play(_, asked) if asked.elapsed() < MAX_DELAY)
            && play_until_quiet(request, requests).is_err()
        {
            thread::sleep(RETRY_DELAY);
        }
    }
}

/// Opens the device, and carries out the `first` request and all `requests` until a long silence.
fn play_until_quiet(first: Request, requests: &Receiver<Request>) -> alsa::Result<()> {
    let device = Device::open()?;
    let mut mixer = Mixer::new(rand::random());
    let (mut first, mut block, mut silent_blocks) = (Some(first), [0; BLOCK_SIZE], 0);
    while silent_blocks < MAX_SILENT_BLOCKS {
        for request in first.take().into_iter().chain(requests.try_iter()) {
            match request {
                Request::Play(effect, asked) if asked.elapsed() < MAX_DELAY => mixer.add(effect),
                Request::Play(..) => {}
                Request::Stop => mixer.stop(),
            }
        }
        silent_blocks = if mixer.is_silent() {
            silent_blocks + 1
        } else {
            0
        };
        mixer.fill(&mut block);
        let start = Instant::now();
        device.write(&block)?;
        // The rest of an effect that the device held up is stale too.
        if start.elapsed() > MAX_DELAY {
            mixer.stop();
        }
    }
    Ok(())
}
