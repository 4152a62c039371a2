//! The course of a match, told to one of its players.

use crate::battle::protocol::Pairing;
use crate::battle::rules::{Action, Item, Move, Rules};
use crate::battle::session::{Battle, Turn};
use crate::battle::species::{Matchup, Species};
use crate::battle::view::Event;
use crate::i18n::{fill, gettext};

/// A line of the log.
pub(crate) fn event(event: Event, pairing: &Pairing) -> String {
    let is_own = event.seat() == pairing.seat;
    // Both players can have the same species, so every line says whose it is.
    let tell = |template: String, species: Species, attack: Option<Move>, damage: u8| {
        let owner = if is_own {
            gettext("Your {creature}")
        } else {
            gettext("{player}’s {creature}")
        };
        let who = fill(
            &owner,
            &[
                ("creature", &species.profile().name),
                ("player", &pairing.opponent),
            ],
        );
        let attack = attack
            .map(|attack| super::action(Action::Attack(attack)))
            .unwrap_or_default();
        fill(
            &template,
            &[("who", &who), ("move", &attack), ("damage", &damage)],
        )
    };
    match event {
        Event::Entered { species, .. } => {
            tell(gettext("{who} entered the arena."), species, None, 0)
        }
        Event::Hit {
            species,
            attack,
            target,
            damage,
            ..
        } => {
            let blow = tell(
                hit(damage, species.against(target)),
                species,
                Some(attack),
                damage,
            );
            let ailment = match (pairing.rules, attack) {
                (Rules::Classic, _) | (_, Move::Punch) => return blow,
                (_, Move::Poison) => gettext("{creature} is poisoned."),
                (_, Move::Burn) => gettext("{creature} is burned."),
                (_, Move::Paralysis) => gettext("{creature} is paralysed."),
            };
            format!(
                "{blow} {}",
                fill(&ailment, &[("creature", &target.profile().name)])
            )
        }
        Event::Used { species, item, .. } if pairing.rules == Rules::Tactical => {
            let template = match item {
                Item::Heal => gettext("{who} got some life back."),
                Item::Cure => gettext("{who} was cured, and got some life back."),
            };
            tell(template, species, None, 0)
        }
        Event::Missed {
            species, attack, ..
        } => tell(
            gettext("{who} used {move}, but missed."),
            species,
            Some(attack),
            0,
        ),
        Event::Used {
            species,
            item: Item::Heal,
            ..
        } => tell(gettext("{who} got all its life back."), species, None, 0),
        Event::Used {
            species,
            item: Item::Cure,
            ..
        } => tell(gettext("{who} is back to full speed."), species, None, 0),
        Event::Switched { species, .. } => {
            tell(gettext("{who} was switched in."), species, None, 0)
        }
        Event::Ached {
            species, damage, ..
        } => tell(
            gettext("{who} lost {damage} life to poison."),
            species,
            None,
            damage,
        ),
        Event::TimeUp { .. } => gettext("That was the last round: the team with more life wins."),
        Event::Defeated { species, .. } => tell(gettext("{who} was defeated!"), species, None, 0),
        Event::Won { .. } => winner(is_own, pairing),
    }
}

/// The template of the sentence for a blow that landed.
fn hit(damage: u8, matchup: Matchup) -> String {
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
            (_, matchup) => super::matchup(matchup),
        },
        Event::Missed { .. } => gettext("Dodged!"),
        Event::Ached { .. } => gettext("Poisoned"),
        Event::Used {
            item: Item::Cure, ..
        } => gettext("Cured!"),
        _ => String::new(),
    }
}

/// Who won.
fn winner(won: bool, pairing: &Pairing) -> String {
    if won {
        gettext("You won!")
    } else {
        fill(&gettext("{player} won!"), &[("player", &pairing.opponent)])
    }
}

/// What the player should do or wait for.
pub(crate) fn prompt(battle: &Battle) -> String {
    if let Some(outage) = super::network::outage(battle) {
        return outage;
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
        .map_or("", |species| species.profile().name);
    fill(
        &template,
        &[
            ("creature", &creature),
            ("player", &battle.pairing.opponent),
        ],
    )
}

/// The heading and the sentence that close a match which is no longer running.
pub(crate) fn verdict(battle: &Battle) -> (String, String) {
    let heading = match battle.turn() {
        Turn::Over { won } => winner(won, &battle.pairing),
        _ => gettext("The battle was cut short"),
    };
    let template = match &battle.ended {
        Some(trouble) => return (heading, super::trouble(trouble)),
        None if battle.rematch_asked => gettext("Waiting for {player} to answer…"),
        None if battle.rematch_offered => gettext("{player} wants a rematch! Play again?"),
        None => gettext("Play again, with new teams?"),
    };
    (
        heading,
        fill(&template, &[("player", &battle.pairing.opponent)]),
    )
}
