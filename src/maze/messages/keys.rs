//! The keys that each screen shows, and what they do.

use crate::base::i18n::pgettext;
use crate::maze::model::{Direction, Ending, Key, Screen, Session};

/// Some keys, and what they do.
pub(crate) struct KeyHelp {
    pub(crate) keys: Vec<Key>,
    pub(crate) meaning: String,
}

impl KeyHelp {
    /// The help for `keys`.
    fn new(keys: impl IntoIterator<Item = Key>, meaning: String) -> Self {
        let keys = keys.into_iter().collect();
        Self { keys, meaning }
    }

    /// What is written on its keys.
    pub(super) fn names(&self) -> String {
        Vec::from_iter(self.keys.iter().map(|&key| key_name(key))).join(" ")
    }
}

/// The keys worth showing on the screen of `session`.
pub(crate) fn key_guide(session: &Session) -> Vec<KeyHelp> {
    use Direction::{Down, Left, Right, Up};
    let moving = |ways: &[Direction]| {
        KeyHelp::new(
            ways.iter().copied().map(Key::Arrow),
            pgettext("key", "move"),
        )
    };
    let choosing = KeyHelp::new([Key::Enter], pgettext("key", "choose"));
    match session.screen() {
        Screen::MainMenu | Screen::Difficulties => vec![moving(&[Up, Down]), choosing],
        Screen::Chooser | Screen::Pack(_) | Screen::Calendar(_) => {
            vec![moving(&[Left, Up, Down, Right]), choosing]
        }
        Screen::Instructions => [moving(&[Left, Up, Down, Right])]
            .into_iter()
            .chain(letter_keys())
            .collect(),
        // Each stays in its place at a dead end, where a child clicks on undo again and again.
        Screen::Play | Screen::Preparing(_) | Screen::GameOver(Ending::Stuck) => {
            letter_keys().into()
        }
        Screen::Pause
        | Screen::GameOver(_)
        | Screen::Question
        | Screen::OpenPack
        | Screen::Results(_) => Vec::new(),
    }
}

/// The keys that type a number, in their order on a keyboard.
pub(crate) fn number_keys() -> KeyHelp {
    let digits = (1..=10).map(|digit| Key::Digit(digit % 10));
    KeyHelp::new(digits.chain([Key::Backspace]), String::new())
}

/// The letters that act during play.
fn letter_keys() -> [KeyHelp; 7] {
    [
        (Key::Undo, pgettext("key", "undo")),
        (Key::Redo, pgettext("key", "redo")),
        (Key::Hint, pgettext("key", "hint")),
        (Key::Restart, pgettext("key", "restart")),
        (Key::Next, pgettext("key", "next level")),
        (Key::Quit, pgettext("key", "end the game")),
        (Key::Pause, pgettext("key", "pause")),
    ]
    .map(|(key, meaning)| KeyHelp::new([key], meaning))
}

/// What is written on `key`.
pub(crate) fn key_name(key: Key) -> String {
    match key {
        Key::Arrow(Direction::Up) => "↑".into(),
        Key::Arrow(Direction::Down) => "↓".into(),
        Key::Arrow(Direction::Left) | Key::Backspace => "←".into(),
        Key::Arrow(Direction::Right) => "→".into(),
        Key::Enter => "Enter".into(),
        Key::Escape => "Esc".into(),
        Key::Digit(digit) => digit.to_string(),
        _ => String::from_iter(key.letter()),
    }
}
