//! Tells the keys that were meant for a screen that has gone from those meant for the next.

use std::cell::Cell;

/// The pause, in milliseconds, which shows that the player has noticed the new screen.
const PAUSE: u32 = 800;

/// Follows a run of quick presses, and ignores what is left of it once the screen has changed.
#[derive(Default)]
pub(crate) struct StrayKeys {
    /// When the latest press was. Events' own times stay true however busy the program is.
    last_press: Cell<Option<u32>>,
    is_ignoring: Cell<bool>,
}

impl StrayKeys {
    /// Notes a press at the event's `time`, and says whether it is a stray one.
    pub(crate) fn is_stray(&self, time: u32) -> bool {
        let last = self.last_press.replace(Some(time));
        let is_same_run = last.is_some_and(|last| time.wrapping_sub(last) < PAUSE);
        self.is_ignoring.update(|ignores| ignores && is_same_run);
        self.is_ignoring.get()
    }

    /// Makes every press a stray one until the player pauses.
    pub(crate) fn ignore_until_pause(&self) {
        self.is_ignoring.set(true);
    }

    /// Takes presses again, as the player has done something that fits the new screen.
    pub(crate) fn reset(&self) {
        self.is_ignoring.set(false);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_run_of_presses_is_ignored_from_the_change_of_screen_to_its_first_pause() {
        let keys = StrayKeys::default();
        assert!(!keys.is_stray(0) && !keys.is_stray(100));
        keys.ignore_until_pause();
        assert!((1..20).all(|press| keys.is_stray(press * 500)));
        assert!(!keys.is_stray(9500 + PAUSE) && !keys.is_stray(9501 + PAUSE));
    }

    #[test]
    fn the_clock_may_wrap_round_within_a_run() {
        let keys = StrayKeys::default();
        keys.is_stray(u32::MAX - 10);
        keys.ignore_until_pause();
        assert!(keys.is_stray(10));
    }
}
