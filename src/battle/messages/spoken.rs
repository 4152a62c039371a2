//! What only a screen reader says: how things stand, for those who cannot see the screen.

use super::{class, story};
use crate::base::i18n::{fill, gettext, ngettext};
use crate::battle::model::directory::FoundRoom;
use crate::battle::model::protocol::{Presence, PupilRow, Stage};
use crate::battle::model::rules::Creature;
use crate::battle::model::session::{Battle, ClassView};

/// The life of each creature in the arena of `battle`.
pub(crate) fn lives(battle: &Battle) -> Vec<String> {
    let fighters = [(true, battle.view.fighter()), (false, battle.view.foe)];
    let life = |(is_own, creature): (bool, Option<Creature>)| {
        let Creature { species, life, .. } = creature?;
        let who = story::creature_with_owner(species, is_own, &battle.pairing);
        let template = gettext("{who}: life {life}.");
        Some(fill(&template, &[("who", &who), ("life", &life)]))
    };
    fighters.into_iter().filter_map(life).collect()
}

/// The warning that a choice has to be made within so many `seconds`.
pub(crate) fn hurry(seconds: u64) -> String {
    let template = ngettext(
        "{count} second left to choose!",
        "{count} seconds left to choose!",
        seconds as u32,
    );
    fill(&template, &[("count", &seconds)])
}

/// What the reader of `view` is to do or wait for, with the length of any break.
pub(crate) fn class_status(view: &ClassView) -> String {
    let status = class::status(view);
    let is_counting = view.ended.is_none() && view.outage.is_none();
    match view.next_round.filter(|_| is_counting) {
        Some(countdown) => format!("{status} {}", class::time_left(countdown.seconds)),
        None => status,
    }
}

/// What the board of `view` shows under its header, as far as it concerns the reader.
pub(crate) fn board(view: &ClassView) -> Vec<String> {
    let (board, stage) = (&view.board, view.board.header.stage);
    let mut lines = Vec::new();
    if view.is_in_charge() {
        lines.extend(attendance(view));
        lines.extend(results(view).filter(|_| view.is_under_way()));
    }
    if stage == Stage::Gathering {
        lines.push(class::pupils_title(board));
    }
    if let Some(champion) = board.champion() {
        let template = gettext("The trophy goes to {player}!");
        lines.push(fill(&template, &[("player", &champion.name)]));
    }
    let own = (1..)
        .zip(&board.pupils)
        .find(|(_, row)| Some(row.id) == view.pupil);
    if let Some((place, row)) = own.filter(|_| matches!(stage, Stage::Break | Stage::Over)) {
        lines.push(format!(
            "{}: {}",
            row.name,
            class::standing(place, row.wins)
        ));
    }
    lines
}

/// Who is in while the class of `view` gathers, and who is missing until its tournament is over.
fn attendance(view: &ClassView) -> impl Iterator<Item = String> {
    let stage = view.board.header.stage;
    let line = move |row: &PupilRow| match (row.presence, stage) {
        (Presence::Here, Stage::Gathering) => {
            Some(fill(&gettext("{player} is in."), &[("player", &row.name)]))
        }
        (Presence::Here, _) | (_, Stage::Over) => None,
        (missing, _) => Some(format!("{}: {}", row.name, class::presence(missing))),
    };
    view.board.pupils.iter().filter_map(line)
}

/// The matches on the board of `view` that are over, each with its winner.
fn results(view: &ClassView) -> impl Iterator<Item = String> {
    let finished = view.board.tables.iter().filter(|it| it.winner.is_some());
    finished.map(|game| {
        let names = game.players.map(|it| class::player(&view.board, it));
        let (title, outcome) = class::game(&names, game.winner, false);
        format!("{title}: {outcome}")
    })
}

/// The news that the list now has the rooms `found`; empty if there are none.
pub(crate) fn rooms_found(found: &[&FoundRoom]) -> String {
    match found {
        [] => String::new(),
        [room] => fill(&gettext("Room found: {room}"), &[("room", &room.name)]),
        _ => {
            let count = found.len();
            let template = ngettext("{count} room found", "{count} rooms found", count as u32);
            fill(&template, &[("count", &count)])
        }
    }
}
