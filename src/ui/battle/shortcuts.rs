//! Battle's keys, for the shortcuts window.

use super::input::{ACTION_KEYS, TEAM_KEYS};
use crate::battle::rules::Action;
use crate::i18n::gettext;
use crate::ui::shortcuts::Group;
use crate::words;

/// The keys of a match, and those of the page.
pub(in crate::ui) fn shortcuts() -> Vec<Group> {
    let actions = ACTION_KEYS.into_iter().zip(Action::ALL);
    let actions = actions.map(|(key, action)| (key.to_string(), words::battle::action(action)));
    let [first, .., last] = TEAM_KEYS;
    let team = (format!("{first}–{last}"), gettext("Send in a creature"));
    let page = [
        ("F1", gettext("How to Battle")),
        ("F10", gettext("Open the menu")),
    ];
    vec![
        Group::new(gettext("In the arena"), actions.chain([team])),
        Group::new(gettext("Help and menus"), page),
    ]
}
