//! What a screen reader is told of the page, of which it sees nothing.

use super::instructions::{self, Subject};
use super::{advice, calendar, captions, keys, menus, packs, progress, results};
use crate::base::i18n::{fill, gettext};
use crate::maze::model::{Campaign, Command, Direction, Game, Screen, Session, Tile};

/// The whole screen in one line.
pub(crate) fn summary(session: &Session) -> String {
    in_one_line(
        [
            vec![place(session)],
            counters(session),
            selection(session),
            news(session),
        ]
        .concat(),
    )
}

/// The screen and the level, which stay the same through moves and through a menu.
pub(crate) fn place(session: &Session) -> String {
    let screen = session.screen();
    let mut parts = Vec::from_iter((screen != Screen::Play).then(|| menus::heading(session)));
    parts.extend(match screen {
        Screen::GameOver(why) => Some(menus::ending(session, why)),
        Screen::Question => menus::question(session),
        Screen::OpenPack => Some(packs::explanation()),
        Screen::Difficulties => Some(session.seed().map_or_else(menus::seed_tip, captions::seed)),
        Screen::Calendar(month) => Some(in_one_line(vec![
            calendar::month(month),
            calendar::solved(session, month),
        ])),
        _ => menus::subheading(session),
    });
    if let Some(run) = session.run() {
        parts.extend([captions::level(run), captions::caption(run)]);
    }
    in_one_line(parts)
}

/// What each key may change. The most needed comes first, as the next key cuts the speech off.
pub(crate) fn details(session: &Session) -> String {
    let lines = match (session.screen(), session.run()) {
        (Screen::Play, Some(run)) => {
            // A hint's steps come before its sentence, which is the same at each of them.
            let tip = run.is_at_start().then(|| captions::tip(run.game().level()));
            [
                news(session).into_iter().rev().collect(),
                vec![surroundings(run.game())],
                counters(session),
                Vec::from_iter(tip),
            ]
            .concat()
        }
        (Screen::Instructions, _) => instructions(session),
        (Screen::GameOver(_), _) => {
            let best = Vec::from_iter(session.current_best_total().map(progress::best_total));
            [news(session), selection(session), counters(session), best].concat()
        }
        _ => selection(session),
    };
    lines.join("\n")
}

/// What a move that is not allowed says, as it changes nothing else.
pub(crate) fn blocked() -> String {
    gettext("You cannot go that way.")
}

/// The `parts` that are not empty.
fn in_one_line(mut parts: Vec<String>) -> String {
    parts.retain(|part| !part.is_empty());
    parts.join(" · ")
}

/// The blocks and the points of the game, if there is one.
fn counters(session: &Session) -> Vec<String> {
    let counters = session
        .run()
        .map(|run| [captions::blocks(run.game()), captions::score(run)]);
    counters.into_iter().flatten().collect()
}

/// The highlighted item, and all that is drawn on it.
fn selection(session: &Session) -> Vec<String> {
    let Some(command) = session.selected_command() else {
        return Vec::new();
    };
    let name = fill(
        &gettext("Selected: {item}"),
        &[("item", &menus::item(session, command))],
    );
    let mut parts = vec![name];
    parts.extend(menus::item_detail(session, command));
    parts.extend(card(session, command).unwrap_or_default());
    parts
}

/// What the card or the row of `command` shows beside its name.
fn card(session: &Session, command: Command) -> Option<Vec<String>> {
    let level = |campaign: &Campaign, index: usize| {
        let entry = campaign.levels().get(index)?;
        let record = session.record(entry);
        let is_hidden = entry.level.has_secret() && !record.is_some_and(|record| record.secret);
        let clue = is_hidden.then(|| gettext("There is a secret here"));
        Some(
            record
                .map(progress::record)
                .into_iter()
                .chain(clue)
                .collect(),
        )
    };
    match command {
        Command::StartAt(index) => level(session.campaign(), index),
        Command::StartPack(id, index) => level(&session.pack(id)?.campaign, index),
        Command::StartDay(day) => Some(vec![progress::record(session.day_record(day)?)]),
        Command::ShowPack(id) => Some(packs::contents(session, session.pack(id)?).into()),
        Command::Pupil(index) => Some(results::sentences(session.report()?.pupils.get(index)?)),
        _ => None,
    }
}

/// The stars that were just won, and the hint.
fn news(session: &Session) -> Vec<String> {
    let award = session.award().map(progress::finish);
    [award, advice::advice(session), advice::steps(session)]
        .into_iter()
        .flatten()
        .collect()
}

/// Each rule and each key.
fn instructions(session: &Session) -> Vec<String> {
    let rules = instructions::rules()
        .into_iter()
        .map(|(_, name, rule)| (name, rule));
    let keys = keys::key_guide(session)
        .into_iter()
        .map(|help| (help.names(), help.meaning));
    let lines = rules
        .chain(keys)
        .map(|(name, text)| format!("{name}: {text}"));
    lines.chain([progress::stars_rule()]).collect()
}

/// What is on each side of the hero.
fn surroundings(game: &Game) -> String {
    let [up, down, left, right] = Direction::ALL.map(|direction| {
        let at = game.hero().towards(direction);
        instructions::name(match game.visible_tile(at) {
            _ if game.boxes().contains(&at) => Subject::Box,
            Tile::Nothing => Subject::Tile(Tile::Wall),
            tile => Subject::Tile(tile),
        })
    });
    fill(
        &gettext("Up: {up}. Down: {down}. Left: {left}. Right: {right}."),
        &[
            ("up", &up),
            ("down", &down),
            ("left", &left),
            ("right", &right),
        ],
    )
}
