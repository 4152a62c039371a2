//! What types, actions, rules and the computer are called.

use crate::base::i18n::{gettext, pgettext};
use crate::battle::model::computer::Difficulty;
use crate::battle::model::name::Name;
use crate::battle::model::rules::{Action, Item, Move, Rules};
use crate::battle::model::species::{Element, Matchup};

/// The name of a type.
pub(crate) fn element(element: Element) -> String {
    match element {
        Element::Fire => pgettext("type", "Fire"),
        Element::Ice => pgettext("type", "Ice"),
        Element::Grass => pgettext("type", "Grass"),
        Element::Water => pgettext("type", "Water"),
        Element::Rock => pgettext("type", "Rock"),
        Element::Flying => pgettext("type", "Flying"),
        Element::Bug => pgettext("type", "Bug"),
        Element::Ground => pgettext("type", "Ground"),
        Element::Electric => pgettext("type", "Electric"),
        Element::Fighting => pgettext("type", "Fighting"),
    }
}

/// The name of a move or an item.
pub(crate) fn action(action: Action) -> String {
    match action {
        Action::Attack(Move::Poison) => gettext("Poison"),
        Action::Attack(Move::Burn) => gettext("Burn"),
        Action::Attack(Move::Paralysis) => gettext("Paralysis"),
        Action::Attack(Move::Punch) => gettext("Punch"),
        Action::Use(Item::Heal) => gettext("Restore life"),
        Action::Use(Item::Cure) => gettext("Cure"),
    }
}

/// The name of a set of rules.
pub(crate) fn rules(rules: Rules) -> String {
    match rules {
        Rules::Classic => gettext("Classic rules"),
        Rules::Tactical => gettext("Tactical rules"),
    }
}

/// The name that the computer goes by at `difficulty`.
pub(crate) fn computer(difficulty: Difficulty) -> String {
    match difficulty {
        Difficulty::Easy => gettext("Rookie Robot"),
        Difficulty::Normal => gettext("Clever Robot"),
        Difficulty::Hard => gettext("Master Robot"),
    }
}

/// A short mark for a match-up; empty if it is even.
pub(crate) fn matchup(matchup: Matchup) -> String {
    match matchup {
        Matchup::Strong => gettext("▲ Strong"),
        Matchup::Even => String::new(),
        Matchup::Weak => gettext("▼ Weak"),
    }
}

/// What the computer is called as a player on a server.
pub(crate) fn computer_name() -> Name {
    Name::of_word(&gettext("Computer"))
}
