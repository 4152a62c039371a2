//! A key with the modifiers that are held with it.

use std::fmt;

use gtk::gdk::{Key, ModifierType};
use gtk::prelude::*;

use super::layout::latin_key;

/// The modifiers that tell one chord from another, with GTK's names for them.
const MODIFIERS: [(ModifierType, &str); 4] = [
    (ModifierType::CONTROL_MASK, "<Ctrl>"),
    (ModifierType::ALT_MASK, "<Alt>"),
    (ModifierType::SUPER_MASK, "<Super>"),
    (ModifierType::SHIFT_MASK, "<Shift>"),
];

/// The keys whose twins on the keypad are not just their names with `KP_` in front.
const KEYPAD: [(Key, Key); 6] = [
    (Key::Return, Key::KP_Enter),
    (Key::space, Key::KP_Space),
    (Key::period, Key::KP_Decimal),
    (Key::plus, Key::KP_Add),
    (Key::minus, Key::KP_Subtract),
    (Key::slash, Key::KP_Divide),
];

/// A key, in lower case, and its modifiers. It prints as GTK's name for it, such as `<Ctrl>s`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Chord(Key, ModifierType);

impl Chord {
    /// `key` by itself.
    pub(crate) const fn plain(key: Key) -> Self {
        Self(key, ModifierType::empty())
    }

    /// `key` with Ctrl.
    pub(crate) const fn ctrl(key: Key) -> Self {
        Self(key, ModifierType::CONTROL_MASK)
    }

    /// `key` with Alt.
    pub(crate) const fn alt(key: Key) -> Self {
        Self(key, ModifierType::ALT_MASK)
    }

    /// This chord with Shift as well.
    pub(crate) const fn shift(self) -> Self {
        Self(self.0, self.1.union(ModifierType::SHIFT_MASK))
    }

    /// This chord with no Shift.
    pub(crate) fn unshifted(self) -> Self {
        Self(self.0, self.1.difference(ModifierType::SHIFT_MASK))
    }

    /// The chord that `controller` reports as `key`, whatever the layout, Caps Lock or keypad.
    pub(crate) fn pressed(controller: &gtk::EventControllerKey, key: Key) -> Self {
        let known = MODIFIERS.into_iter().map(|(modifier, _)| modifier);
        let held = controller.current_event_state() & known.collect();
        Self(main_key(latin_key(controller, key)), held)
    }

    /// What is written on its keys, in the user's language.
    pub(crate) fn label(self) -> String {
        match self {
            Self(key, held) if !held.is_empty() => gtk::accelerator_get_label(key, held).into(),
            Self(Key::Left, _) => "←".into(),
            Self(Key::Up, _) => "↑".into(),
            Self(Key::Down, _) => "↓".into(),
            Self(Key::Right, _) => "→".into(),
            Self(Key::Return, _) => "Enter".into(),
            Self(Key::Escape, _) => "Esc".into(),
            Self(Key::BackSpace, _) => "Backspace".into(),
            Self(key, held) => gtk::accelerator_get_label(key, held).into(),
        }
    }

    /// The same for a shortcut controller, on the keypad too if the key has a twin there.
    pub(crate) fn trigger(self) -> gtk::ShortcutTrigger {
        let trigger = |key| gtk::KeyvalTrigger::new(key, self.1);
        match keypad_twin(self.0) {
            Some(twin) => gtk::AlternativeTrigger::new(trigger(self.0), trigger(twin)).upcast(),
            None => trigger(self.0).upcast(),
        }
    }
}

impl From<Key> for Chord {
    fn from(key: Key) -> Self {
        Self::plain(key)
    }
}

impl fmt::Display for Chord {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (_, name) in MODIFIERS.iter().filter(|(it, _)| self.1.contains(*it)) {
            formatter.write_str(name)?;
        }
        formatter.write_str(&self.0.name().unwrap_or_default())
    }
}

/// The key of a Latin letter or a digit, each of which is its key's name.
pub(crate) fn key_of(character: char) -> Key {
    Key::from_name(character.to_lowercase().to_string()).unwrap_or(Key::VoidSymbol)
}

/// `key` in lower case, or the key of the main block that does the same as one of the keypad.
fn main_key(key: Key) -> Key {
    let listed = KEYPAD.iter().find(|(_, twin)| *twin == key);
    let named = || Key::from_name(key.name()?.strip_prefix("KP_")?);
    match listed {
        Some(&(main, _)) => main,
        None if key == Key::ISO_Enter => Key::Return,
        None => named().unwrap_or(key).to_lower(),
    }
}

/// The key of the keypad that does the same as `key`, if there is one.
fn keypad_twin(key: Key) -> Option<Key> {
    let listed = KEYPAD.iter().find(|(main, _)| *main == key);
    let named = || Key::from_name(format!("KP_{}", key.name()?));
    listed.map(|&(_, twin)| twin).or_else(named)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_keypad_and_capitals_count_as_the_keys_that_they_stand_for() {
        for (pressed, meant) in [
            (Key::Z, Key::z),
            (Key::KP_7, Key::_7),
            (Key::KP_Decimal, Key::period),
            (Key::KP_Space, Key::space),
            (Key::KP_Enter, Key::Return),
            (Key::KP_Up, Key::Up),
            (Key::BackSpace, Key::BackSpace),
        ] {
            assert_eq!(main_key(pressed), meant);
        }
    }

    #[test]
    fn a_letter_or_a_digit_names_its_key() {
        assert_eq!(['Q', '7'].map(key_of), [Key::q, Key::_7]);
    }

    #[test]
    fn a_shortcut_has_a_twin_where_the_keypad_has_its_key() {
        let twins = [Key::_0, Key::plus, Key::Delete, Key::s].map(keypad_twin);
        assert_eq!(
            twins,
            [
                Some(Key::KP_0),
                Some(Key::KP_Add),
                Some(Key::KP_Delete),
                None
            ]
        );
    }

    #[test]
    fn a_chord_prints_as_an_accelerator() {
        assert_eq!(Chord::ctrl(Key::s).shift().to_string(), "<Ctrl><Shift>s");
    }
}
