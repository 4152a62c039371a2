//! Sound effects. The main thread only posts them, so no device can hold up the window.

mod device;
mod effect;
mod limiter;
mod mixer;
mod note;
mod player;
mod scores;
#[cfg(test)]
mod tests;
mod voice;

use std::cell::RefCell;
use std::time::Instant;

pub(crate) use self::effect::Effect;
use self::limiter::RepeatLimiter;
use self::player::Player;

/// What the main thread knows of sound.
#[derive(Default)]
struct Sound {
    /// Off until a window turns it on, so that the tests of a widget play nothing.
    is_on: bool,
    limiter: RepeatLimiter,
    /// Started by the first effect.
    player: Option<Player>,
}

thread_local! {
    static SOUND: RefCell<Sound> = RefCell::default();
}

/// Plays `effect` now or never, and returns at once. It may be called for every pointer motion.
pub(crate) fn play(effect: Effect) {
    SOUND.with_borrow_mut(|sound| {
        if sound.is_on && sound.limiter.admits(effect, Instant::now()) {
            sound.player.get_or_insert_with(Player::start).play(effect);
        }
    });
}

/// Turns all sound off, what is playing included, or on.
pub(crate) fn set_muted(is_muted: bool) {
    SOUND.with_borrow_mut(|sound| {
        sound.is_on = !is_muted;
        if is_muted && let Some(player) = &sound.player {
            player.stop();
        }
    });
}
