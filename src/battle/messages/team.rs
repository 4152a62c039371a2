//! The state of a team and of its creatures.

use super::names::element;
use crate::base::i18n::{fill, gettext, ngettext};
use crate::battle::model::rules::Creature;
use crate::battle::model::species::{Matchup, Species};
use crate::battle::model::view::PlayerView;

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

/// A creature's name, type and life, for those who cannot see its picture and bar.
pub(crate) fn creature(creature: Creature) -> String {
    let stats = creature.species.base_stats();
    fill(
        &gettext("{creature}, {type}, life {life}"),
        &[
            ("creature", &stats.name),
            ("type", &element(stats.element)),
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

/// What ails `creature`; empty if nothing does.
fn ailments(creature: Creature) -> String {
    let ailments = [
        creature.poisoned.then(|| gettext("Poisoned")),
        creature.burned.then(|| gettext("Burned")),
        creature.is_paralysed().then(|| gettext("Paralysed")),
    ];
    ailments
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(", ")
}

/// A creature's attack, defence and present speed.
pub(crate) fn stats(creature: Creature) -> String {
    let stats = creature.species.base_stats();
    // The rules count in tenths, which would mean nothing to a small child.
    let speed = (creature.speed_tenths() + 5) / 10;
    fill(
        &gettext("Attack {attack} · Defence {defence} · Speed {speed}"),
        &[
            ("attack", &stats.attack),
            ("defence", &stats.defence),
            ("speed", &speed),
        ],
    )
}

/// The types that `species` is strong and weak against.
fn strengths(species: Species) -> String {
    let [strong, weak] = [Matchup::Strong, Matchup::Weak].map(|matchup| {
        species
            .targets(matchup)
            .map(|other| element(other.base_stats().element))
            .collect::<Vec<_>>()
            .join(", ")
    });
    fill(
        &gettext("Strong against: {strong}. Weak against: {weak}."),
        &[("strong", &strong), ("weak", &weak)],
    )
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
