//! Keeps a key that is held from one screen into the next from acting there.

use std::collections::BTreeMap;

/// The keys that are down, by hardware code, and whether each may still act.
#[derive(Debug, Default)]
pub(crate) struct HeldKeys(BTreeMap<u32, bool>);

impl HeldKeys {
    /// Notes a press or its automatic repetition, and says whether it may act.
    pub(crate) fn press(&mut self, code: u32) -> bool {
        *self.0.entry(code).or_insert(true)
    }

    /// Like [`Self::press`], for a key that acts only as it goes down. Only the latest key repeats,
    /// so the others are forgotten, in case their release went to a dialog.
    pub(crate) fn press_once(&mut self, code: u32) -> bool {
        self.0.retain(|&held, _| held == code);
        self.0.insert(code, false).is_none()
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
    fn a_key_that_acts_once_does_so_again_after_a_release_or_another_key() {
        let mut keys = HeldKeys::default();
        assert_eq!(
            [1, 1, 2, 1].map(|code| keys.press_once(code)),
            [true, false, true, true]
        );
        keys.release(1);
        assert!(keys.press_once(1));
    }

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
