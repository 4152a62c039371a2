//! The course of a match, told to one of its players.

use super::{names, network, team};
use crate::base::i18n::{fill, gettext, ngettext};
use crate::battle::model::name::Name;
use crate::battle::model::protocol::{Pairing, Score};
use crate::battle::model::room::MAX_TIMEOUTS;
use crate::battle::model::rules::{Action, Item, Move, Rules};
use crate::battle::model::session::{Battle, Turn};
use crate::battle::model::species::{Matchup, Species};
use crate::battle::model::view::{Event, Forfeit};

/// The first line of the log, for teams of `team_size`.
pub(crate) fn opening(pairing: &Pairing, team_size: usize) -> String {
    if let Some(watching) = watching(pairing) {
        return watching;
    }
    let template = ngettext(
        "The battle against {player} begins! Defeat {count} creature to win.",
        "The battle against {player} begins! Defeat all {count} creatures to win.",
        team_size as u32,
    );
    fill(
        &template,
        &[("player", &pairing.opponent), ("count", &team_size)],
    )
}

/// A line of the log.
pub(crate) fn event(event: Event, pairing: &Pairing) -> String {
    let is_own = event.seat() == pairing.seat;
    let name = |attack| names::action(Action::Attack(attack));
    let who = |species| creature_with_owner(species, is_own, pairing);
    let about = |species, template: String| fill(&template, &[("who", &who(species))]);
    match event {
        Event::Entered { species, .. } => about(species, gettext("{who} entered the arena.")),
        Event::Switched { species, .. } => about(species, gettext("{who} was switched in.")),
        Event::Hit {
            species,
            attack,
            target,
            damage,
            ..
        } => {
            let hit = fill(
                &hit_template(damage, species.against(target)),
                &[
                    ("who", &who(species)),
                    ("move", &name(attack)),
                    ("damage", &damage),
                ],
            );
            match ailment(pairing.rules, attack, target) {
                Some(ailment) => format!("{hit} {ailment}"),
                None => hit,
            }
        }
        Event::Missed {
            species, attack, ..
        } => fill(
            &gettext("{who} used {move}, but missed."),
            &[("who", &who(species)), ("move", &name(attack))],
        ),
        Event::Used { species, item, .. } => about(species, item_template(pairing.rules, item)),
        Event::PoisonDamage {
            species, damage, ..
        } => fill(
            &gettext("{who} lost {damage} life to poison."),
            &[("who", &who(species)), ("damage", &damage)],
        ),
        Event::Defeated { species, .. } => about(species, gettext("{who} was defeated!")),
        Event::TimeUp { .. } => gettext("That was the last round: the team with more life wins."),
        Event::OutOfTime { in_a_row, .. } => out_of_time(player(is_own, pairing), in_a_row),
        Event::Forfeited { reason, .. } => forfeit(player(is_own, pairing), reason),
        Event::Won { .. } => winner(is_own, pairing),
    }
}

/// The name of the player on one side of `pairing`; `None` for the reader.
fn player(is_own: bool, pairing: &Pairing) -> Option<&Name> {
    if is_own {
        pairing.watched.as_ref()
    } else {
        Some(&pairing.opponent)
    }
}

/// The sentence for whom the reader is watching, if they are only watching.
fn watching(pairing: &Pairing) -> Option<String> {
    Some(fill(
        &gettext("You are watching {one} against {two}."),
        &[
            ("one", pairing.watched.as_ref()?),
            ("two", &pairing.opponent),
        ],
    ))
}

/// The sentence for the clock of `player`, or the reader's, which has run out so often `in_a_row`.
fn out_of_time(player: Option<&Name>, in_a_row: u8) -> String {
    match player {
        Some(player) => fill(
            &gettext("{player} ran out of time, and the computer chose."),
            &[("player", player)],
        ),
        None if in_a_row == MAX_TIMEOUTS - 1 => {
            gettext("Time ran out again! Choose now, or you will lose the battle.")
        }
        None => gettext("Time ran out, and the computer chose for you."),
    }
}

/// The sentence for why `player`, or the reader, lost with creatures still standing.
fn forfeit(player: Option<&Name>, reason: Forfeit) -> String {
    let template = match (reason, player) {
        (Forfeit::Idle, Some(_)) => gettext("{player} ran out of time three times in a row."),
        (Forfeit::Idle, None) => return gettext("Your time ran out three times in a row."),
        (Forfeit::Left, Some(_)) => gettext("{player} left the battle."),
        (Forfeit::Left, None) => return gettext("You were away for too long."),
    };
    fill(
        &template,
        &[("player", &player.map(Name::to_string).unwrap_or_default())],
    )
}

/// The score of the series that `battle` is part of; nothing until a match of it is over.
pub(crate) fn series(battle: &Battle) -> String {
    let Score { won, lost } = battle.score;
    if battle.is_in_class || (won, lost) == (0, 0) {
        return String::new();
    }
    fill(
        &gettext("Score: you {won} × {lost}"),
        &[("won", &won), ("lost", &lost)],
    )
}

/// A line of the log for an item or a hit that changed nothing.
pub(crate) fn no_effect(wasted: Event, pairing: &Pairing) -> String {
    let (species, action) = match wasted {
        Event::Used { species, item, .. } => (species, Action::Use(item)),
        Event::Hit {
            species, attack, ..
        } => (species, Action::Attack(attack)),
        other => return event(other, pairing),
    };
    let who = creature_with_owner(species, wasted.seat() == pairing.seat, pairing);
    fill(
        &gettext("{who} used {move}, but nothing changed."),
        &[("who", &who), ("move", &names::action(action))],
    )
}

/// A creature and its player, since both players can have the same `species`.
pub(super) fn creature_with_owner(species: Species, is_own: bool, pairing: &Pairing) -> String {
    let creature = species.base_stats().name;
    match player(is_own, pairing) {
        None => fill(&gettext("Your {creature}"), &[("creature", &creature)]),
        Some(player) => fill(
            &gettext("{player}’s {creature}"),
            &[("creature", &creature), ("player", player)],
        ),
    }
}

/// The sentence for what `attack` leaves on its `target`, if it leaves anything.
fn ailment(rules: Rules, attack: Move, target: Species) -> Option<String> {
    let template = match (rules, attack) {
        (Rules::Classic, _) | (_, Move::Punch) => return None,
        (_, Move::Poison) => gettext("{creature} is poisoned."),
        (_, Move::Burn) => gettext("{creature} is burned."),
        (_, Move::Paralysis) => gettext("{creature} is paralysed."),
    };
    Some(fill(&template, &[("creature", &target.base_stats().name)]))
}

/// The template of the sentence for an item that was used.
fn item_template(rules: Rules, item: Item) -> String {
    match (rules, item) {
        (Rules::Classic, Item::Heal) => gettext("{who} got all its life back."),
        (Rules::Classic, Item::Cure) => gettext("{who} is back to full speed."),
        (Rules::Tactical, Item::Heal) => gettext("{who} got some life back."),
        (Rules::Tactical, Item::Cure) => gettext("{who} was cured, and got some life back."),
    }
}

/// The template of the sentence for an attack that hit.
fn hit_template(damage: u8, matchup: Matchup) -> String {
    match (damage, matchup) {
        (0, _) => gettext("{who} used {move} and slowed its opponent."),
        (_, Matchup::Strong) => gettext("{who} used {move}: {damage} damage. A mighty blow!"),
        (_, Matchup::Even) => gettext("{who} used {move}: {damage} damage."),
        (_, Matchup::Weak) => gettext("{who} used {move}: only {damage} damage."),
    }
}

/// The word that floats over the arena while `event` is acted out; often none.
pub(crate) fn caption(event: Event) -> String {
    match event {
        Event::Hit {
            species,
            target,
            damage,
            ..
        } => match (damage, species.against(target)) {
            (0, _) => gettext("Slower!"),
            (_, matchup) => names::matchup(matchup),
        },
        Event::Missed { .. } => gettext("Dodged!"),
        Event::PoisonDamage { .. } => gettext("Poisoned"),
        Event::Used {
            item: Item::Cure, ..
        } => gettext("Cured!"),
        _ => String::new(),
    }
}

/// Who won.
fn winner(won: bool, pairing: &Pairing) -> String {
    match player(won, pairing) {
        None => gettext("You won!"),
        Some(player) => fill(&gettext("{player} won!"), &[("player", player)]),
    }
}

/// What the player should do or wait for.
pub(crate) fn prompt(battle: &Battle) -> String {
    if let Some(outage) = network::outage(battle) {
        return outage;
    }
    if let Some(watching) = watching(&battle.pairing).filter(|_| battle.is_running()) {
        return watching;
    }
    let template = match battle.turn() {
        Turn::Pick if battle.is_running() => gettext("Choose a creature from your team!"),
        Turn::Act if battle.is_running() => gettext("What will {creature} do?"),
        Turn::OpponentPicks if battle.is_running() => gettext("{player} is choosing a creature…"),
        Turn::OpponentActs if battle.is_running() => gettext("Waiting for {player} to play…"),
        _ => gettext("The battle is over."),
    };
    let creature = battle
        .view
        .active
        .map_or("", |species| species.base_stats().name);
    fill(
        &template,
        &[
            ("creature", &creature),
            ("player", &battle.pairing.opponent),
        ],
    )
}

/// The heading and the sentence that close a match which is no longer running.
pub(crate) fn match_result(battle: &Battle) -> (String, String) {
    let heading = match battle.turn() {
        Turn::Over { won } => winner(won, &battle.pairing),
        _ => gettext("The battle was cut short"),
    };
    let why = battle.forfeit.map(|(seat, reason)| {
        forfeit(player(seat == battle.pairing.seat, &battle.pairing), reason)
    });
    let template = match &battle.ended {
        _ if battle.is_in_class && battle.view.winner.is_some() => {
            return (heading, why.unwrap_or_default());
        }
        Some(error) => return (heading, network::connection_error(error)),
        None if battle.rematch_asked => gettext("Waiting for {player} to answer…"),
        None if battle.rematch_offered => gettext("{player} wants a rematch! Play again?"),
        None => gettext("Play again, with new teams?"),
    };
    let question = fill(&template, &[("player", &battle.pairing.opponent)]);
    (
        heading,
        team::lines(&[&why.unwrap_or_default(), &series(battle), &question]),
    )
}
