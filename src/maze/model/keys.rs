//! The keys that Maze knows, and a guard against those held from one screen into the next.

use std::collections::BTreeMap;

use super::Direction;

/// A key, whatever the toolkit. Those that are letters are named for what they mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    Arrow(Direction),
    Enter,
    Escape,
    Backspace,
    /// A digit, from 0 to 9.
    Digit(u8),
    Undo,
    Redo,
    Hint,
    /// Begin the level again.
    Restart,
    /// Skip to the next level.
    Next,
    /// Pause, or go on after a pause.
    Pause,
    /// Leave the game, the menu or the program, whichever is showing.
    Quit,
    /// A letter, in lower case.
    Letter(char),
}

/// The keys that are down, by hardware code, and whether each may still act.
#[derive(Debug, Default)]
pub(crate) struct HeldKeys(BTreeMap<u32, bool>);

impl HeldKeys {
    /// Notes a press or its automatic repetition, and says whether it may act.
    pub(crate) fn press(&mut self, code: u32) -> bool {
        *self.0.entry(code).or_insert(true)
    }

    /// Notes a release.
    pub(crate) fn release(&mut self, code: u32) {
        self.0.remove(&code);
    }

    /// Silences each key that is down until it is released.
    pub(crate) fn silence(&mut self) {
        self.0.values_mut().for_each(|may_act| *may_act = false);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_silenced_key_acts_again_only_after_its_release() {
        let mut keys = HeldKeys::default();
        assert!(keys.press(1) && keys.press(1));
        keys.silence();
        assert!(!keys.press(1));
        assert!(keys.press(2));
        keys.release(1);
        assert!(keys.press(1));
    }
}
