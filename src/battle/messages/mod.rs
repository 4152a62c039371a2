//! Battles in translated words.

mod guide;
mod network;
mod story;

pub(crate) use guide::{explanation, summary};
pub(crate) use network::{address_error, connection_error, report};
pub(crate) use story::{caption, event, match_result, no_effect, prompt};

use crate::base::i18n::{fill, gettext, ngettext, pgettext};
use crate::battle::model::computer::Difficulty;
use crate::battle::model::rules::{Action, Creature, FULL_LIFE, Item, Move, Rules};
use crate::battle::model::species::{Element, Matchup, Species};
use crate::battle::model::view::PlayerView;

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

/// The name that the computer goes by at `level`.
pub(crate) fn computer(level: Difficulty) -> String {
    match level {
        Difficulty::Easy => gettext("Rookie Robot"),
        Difficulty::Normal => gettext("Clever Robot"),
        Difficulty::Hard => gettext("Master Robot"),
    }
}

/// How many switches each player has left.
pub(crate) fn switches(view: &PlayerView) -> String {
    fill(
        &gettext("Switches: you {own}, opponent {foe}"),
        &[
            ("own", &view.switches_left),
            ("foe", &view.foe_switches_left),
        ],
    )
}

/// How many creatures a player has left.
pub(crate) fn creatures_left(count: usize) -> String {
    let template = ngettext(
        "{count} creature left",
        "{count} creatures left",
        count as u32,
    );
    fill(&template, &[("count", &count)])
}

/// What ails `creature`; empty if nothing does.
fn ailments(creature: Creature) -> String {
    let ailments = [
        creature.poisoned.then(|| gettext("Poisoned")),
        creature.burned.then(|| gettext("Burned")),
        (creature.slowed > 0).then(|| gettext("Paralysed")),
    ];
    ailments
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(", ")
}

/// The life that `attack` takes: between `fighters` if they are known, or else before types count.
fn damage(rules: Rules, attack: Move, fighters: Option<(Creature, Species)>) -> u8 {
    fighters.map_or(rules.power(attack), |(own, foe)| {
        rules.damage_for(attack, own, foe)
    })
}

/// What `action` does, between `fighters` (attacker, then defender) if they are known.
pub(crate) fn effect(
    rules: Rules,
    action: Action,
    fighters: Option<(Creature, Species)>,
) -> String {
    match action {
        Action::Attack(attack) if rules.power(attack) == 0 => gettext("Slows the opponent"),
        Action::Attack(attack) => {
            let damage = damage(rules, attack, fighters);
            fill(&gettext("{damage} damage"), &[("damage", &damage)])
        }
        Action::Use(item) => {
            let template = match (item, rules.healing(item)) {
                (Item::Heal, FULL_LIFE) => gettext("Life back to 100"),
                (Item::Heal, _) => gettext("+{life} life"),
                (Item::Cure, 0) => gettext("Ends paralysis"),
                (Item::Cure, _) => gettext("Cures all, +{life} life"),
            };
            fill(&template, &[("life", &rules.healing(item))])
        }
    }
}

/// Why `action` would change nothing now.
pub(crate) fn why_useless(action: Action) -> String {
    match action {
        Action::Attack(_) => gettext("Cannot get slower"),
        Action::Use(Item::Heal) => gettext("Life is full"),
        Action::Use(Item::Cure) => gettext("Nothing to cure"),
    }
}

/// How likely `action` is to work for `fighter`, and what it leaves behind.
pub(crate) fn odds(rules: Rules, action: Action, fighter: Option<Creature>) -> String {
    match action {
        Action::Attack(attack) => {
            let template = match (rules, attack) {
                (Rules::Tactical, Move::Poison) => gettext("{chance}% · poisons"),
                (Rules::Tactical, Move::Burn) => gettext("{chance}% · burns"),
                (Rules::Tactical, Move::Paralysis) => gettext("{chance}% · paralyses"),
                _ => gettext("Chance: {chance}%"),
            };
            let chance = fighter.map_or(rules.chance(attack), |own| rules.chance_for(attack, own));
            fill(&template, &[("chance", &chance)])
        }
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
fn strengths(species: Species) -> String {
    let [strong, weak] = [Matchup::Strong, Matchup::Weak].map(|matchup| {
        let others = Species::ALL
            .into_iter()
            .filter(|&other| species.against(other) == matchup);
        others
            .map(|other| element(other.base_stats().element))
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
    let profile = creature.species.base_stats();
    // The rules count in tenths, which would mean nothing to a small child.
    let speed = (creature.speed_tenths() + 5) / 10;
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
    let profile = creature.species.base_stats();
    fill(
        &gettext("{creature}, {type}, life {life}"),
        &[
            ("creature", &profile.name),
            ("type", &element(profile.element)),
            ("life", &creature.life),
        ],
    )
}

/// The rest of what there is to know of `creature`: its ailments, stats and match-ups.
pub(crate) fn details(creature: Creature) -> String {
    lines(&[
        &ailments(creature),
        &stats(creature),
        &strengths(creature.species),
    ])
}

/// Those of `texts` that are not empty, one to a line.
pub(crate) fn lines(texts: &[&str]) -> String {
    let texts: Vec<_> = texts
        .iter()
        .copied()
        .filter(|text| !text.is_empty())
        .collect();
    texts.join("\n")
}
