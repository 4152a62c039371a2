//! Battle's keys, for the shortcuts window.

use super::input::{ACTION_KEYS, TEAM_KEYS};
use crate::base::i18n::gettext;
use crate::battle::messages;
use crate::battle::model::rules::Action;
use crate::shell::shortcuts::Group;

/// The keys of a match, and those of the page.
pub(crate) fn shortcuts() -> Vec<Group> {
    let actions = ACTION_KEYS.into_iter().zip(Action::ALL);
    let actions = actions.map(|(key, action)| (key.to_string(), messages::action(action)));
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
