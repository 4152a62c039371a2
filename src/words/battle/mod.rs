//! Battles in translated words.

mod network;
mod story;

pub(crate) use network::{address_error, report, trouble};
pub(crate) use story::{event, prompt, verdict};

use crate::battle::rules::{Action, Creature, Item, Move, Rules};
use crate::battle::species::{Element, Matchup, Species};
use crate::i18n::{fill, gettext, pgettext};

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

/// What `action` does, between `fighters` (attacker, then defender) if they are known.
pub(crate) fn effect(rules: Rules, action: Action, fighters: Option<(Species, Species)>) -> String {
    match action {
        Action::Attack(Move::Paralysis) => gettext("Slows the opponent"),
        Action::Attack(attack) => {
            let damage = fighters.map_or(rules.power(attack), |(own, foe)| {
                rules.damage(attack, own, foe)
            });
            fill(&gettext("{damage} damage"), &[("damage", &damage)])
        }
        Action::Use(Item::Heal) => gettext("Life back to 100"),
        Action::Use(Item::Cure) => gettext("Ends paralysis"),
    }
}

/// How likely `action` is to work for `fighter`.
pub(crate) fn odds(rules: Rules, action: Action, fighter: Option<Creature>) -> String {
    match action {
        Action::Attack(attack) => fill(
            &gettext("Chance: {chance}%"),
            &[("chance", &rules.chance(attack))],
        ),
        Action::Use(_) if fighter.is_some_and(|own| !own.has_item) => gettext("Item used"),
        Action::Use(_) => gettext("One item per creature"),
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

/// The types that `species` is strong and weak against.
pub(crate) fn strengths(species: Species) -> String {
    let [strong, weak] = [Matchup::Strong, Matchup::Weak].map(|matchup| {
        let others = Species::ALL
            .into_iter()
            .filter(|&other| species.against(other) == matchup);
        others
            .map(|other| element(other.profile().element))
            .collect::<Vec<_>>()
            .join(", ")
    });
    fill(
        &gettext("Strong against: {strong}. Weak against: {weak}."),
        &[("strong", &strong), ("weak", &weak)],
    )
}

/// A creature's attack, defence and present speed.
pub(crate) fn stats(creature: Creature) -> String {
    let profile = creature.species.profile();
    let tenths = creature.speed_tenths();
    let speed = match (tenths / 10, tenths % 10) {
        (whole, 0) => whole.to_string(),
        (whole, tenth) => fill(
            &gettext("{whole}.{tenth}"),
            &[("whole", &whole), ("tenth", &tenth)],
        ),
    };
    fill(
        &gettext("Attack {attack} · Defence {defence} · Speed {speed}"),
        &[
            ("attack", &profile.attack),
            ("defence", &profile.defence),
            ("speed", &speed),
        ],
    )
}

/// A creature's name, type and life, for those who cannot see its picture and bar.
pub(crate) fn creature(creature: Creature) -> String {
    let profile = creature.species.profile();
    fill(
        &gettext("{creature}, {type}, life {life}"),
        &[
            ("creature", &profile.name),
            ("type", &element(profile.element)),
            ("life", &creature.life),
        ],
    )
}
