//! Battle's keys.

use gtk::gdk::Key;

use crate::base::i18n::gettext;
use crate::battle::messages;
use crate::battle::model::rules::{Action, TEAM_SIZE};
use crate::widgets::keyboard::{KeyGroup, KeyTable, key_of};

/// The key for each of [`Action::ALL`].
pub(super) const ACTION_KEYS: [char; Action::ALL.len()] = ['Q', 'W', 'E', 'R', 'A', 'S'];
/// The key for each creature of the team.
pub(super) const TEAM_KEYS: [char; TEAM_SIZE] = ['1', '2', '3', '4', '5', '6'];

/// What a key asks for in the arena.
#[derive(Clone, Copy)]
pub(super) enum ArenaKey {
    /// The action at this place in [`Action::ALL`].
    Act(usize),
    /// The creature at this place in the team.
    Pick(usize),
}

/// What a key asks of the help.
#[derive(Clone, Copy)]
pub(super) enum HelpKey {
    Toggle,
    Close,
}

/// The keys of a match.
pub(super) fn arena() -> KeyTable<ArenaKey> {
    let mut table = KeyTable::new();
    for (place, (key, action)) in ACTION_KEYS.into_iter().zip(Action::ALL).enumerate() {
        table = table.key(key_of(key), ArenaKey::Act(place), messages::action(action));
    }
    let team = TEAM_KEYS
        .map(key_of)
        .into_iter()
        .zip((0..).map(ArenaKey::Pick));
    let [first, .., last] = TEAM_KEYS;
    table.range(
        &format!("{first}–{last}"),
        team,
        gettext("Send in a creature"),
    )
}

/// The keys that work all over the page.
pub(super) fn page() -> KeyTable<HelpKey> {
    KeyTable::new()
        .key(Key::F1, HelpKey::Toggle, gettext("How to Battle"))
        .key(
            Key::Escape,
            HelpKey::Close,
            gettext("Close the help, or go back in the league"),
        )
        .toolkit_key(Key::Tab, gettext("Go to the next button"))
        .toolkit_key(Key::Return, gettext("Press the button"))
        .toolkit_key(Key::F10, gettext("Open the menu"))
}

/// All of the keys, for the help and the shortcuts window.
pub(super) fn groups() -> Vec<KeyGroup> {
    vec![
        arena().group(gettext("In the arena")),
        page().group(gettext("Help and menus")),
    ]
}
