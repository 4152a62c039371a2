//! A class's room: its board, its buttons and its countdowns.

use super::{names, network, team};
use crate::base::i18n::{fill, gettext, ngettext, pgettext};
use crate::battle::model::address::Address;
use crate::battle::model::protocol::{Board, BoardHeader, Presence, Stage};
use crate::battle::model::session::ClassView;
use crate::battle::model::terms::Terms;
use crate::battle::model::tournament::PupilId;
use crate::battle::model::view::Seat;

/// How far the tournament has come, in a few large words.
pub(crate) fn headline(header: &BoardHeader) -> String {
    match header.stage {
        Stage::Gathering => gettext("Class tournament"),
        Stage::Over => gettext("The tournament is over!"),
        _ if header.is_final => gettext("The grand final"),
        // A match has rounds too, so a tournament's go by another word.
        _ => fill(
            &gettext("Stage {stage} of {stages}"),
            &[("stage", &header.round), ("stages", &header.rounds)],
        ),
    }
}

/// What the reader of `class` is to do or wait for. A countdown may follow it.
pub(crate) fn status(class: &ClassView) -> String {
    let (board, is_teacher) = (&class.board, class.pupil.is_none());
    let header = &board.header;
    let is_seated = |id| board.tables.iter().any(|game| game.seat_of(id).is_some());
    let is_late = class.pupil.is_some_and(|id| !is_seated(id)) && header.has_more_rounds();
    match (header.stage, &class.ended) {
        (Stage::Over, _) => gettext("Well played, everyone!"),
        (_, Some(error)) => network::connection_error(error),
        _ if class.outage.is_some() => gettext("The connection dropped. Reconnecting…"),
        (Stage::Gathering, _) if is_teacher => gettext("Start when everyone is in."),
        (Stage::Gathering, _) => gettext("You are in! Wait for the tournament to start."),
        (Stage::Held, _) if is_teacher => gettext("It goes on once everyone is back."),
        (Stage::Held, _) => gettext("Waiting for the others to come back…"),
        (Stage::Break, _) if header.has_more_rounds() => gettext("The next battle starts in"),
        (Stage::Break, _) => gettext("The final starts in"),
        (Stage::Playing, _) if is_late => {
            gettext("You play in the next stage. Click a battle to watch it.")
        }
        (Stage::Playing, _) => gettext("Click a battle to watch it."),
    }
}

/// How pupils get in at `address`, and who could not; empty for anyone but the teacher.
pub(crate) fn teachers_notice(class: &ClassView, address: Option<&Address>) -> String {
    let header = &class.board.header;
    if !class.is_in_charge() {
        return String::new();
    }
    let template = if header.is_open {
        gettext("To come in, choose “Join a Battle” and click this room, or type {address}")
    } else {
        gettext("The door is closed: only those who were in can come back, at {address}")
    };
    let way_in = address.map_or_else(String::new, |it| fill(&template, &[("address", it)]));
    let outdated = ngettext(
        "{count} computer has an older Recreio, and can only play friendly battles here.",
        "{count} computers have an older Recreio, and can only play friendly battles here.",
        header.outdated as u32,
    );
    let outdated = (header.outdated > 0).then(|| fill(&outdated, &[("count", &header.outdated)]));
    team::lines(&[&way_in, &outdated.unwrap_or_default()])
}

/// The rules, the size of the teams and the clock.
pub(crate) fn terms(terms: Terms) -> String {
    let size = terms.team_size();
    let creatures = ngettext("{count} creature", "{count} creatures", size as u32);
    let mut parts = vec![
        names::rules(terms.rules),
        fill(&creatures, &[("count", &size)]),
    ];
    let clock = |seconds| fill(&gettext("{seconds} s to choose"), &[("seconds", &seconds)]);
    parts.extend(terms.clock.map(clock));
    parts.join(" · ")
}

/// The heading over the pupils of `board`.
pub(crate) fn pupils_title(board: &Board) -> String {
    let count = board.pupils.len();
    match board.header.stage {
        Stage::Gathering if count == 0 => gettext("Nobody is in yet"),
        Stage::Gathering => {
            let template = ngettext(
                "{count} player is in",
                "{count} players are in",
                count as u32,
            );
            fill(&template, &[("count", &count)])
        }
        _ => gettext("Standings"),
    }
}

/// A word for a pupil who is not there; none for one who is.
pub(crate) fn presence(presence: Presence) -> String {
    match presence {
        Presence::Here => String::new(),
        Presence::Dropped => pgettext("pupil", "offline"),
        Presence::Away => pgettext("pupil", "away"),
    }
}

/// A pupil's `place` and `wins`, for a screen reader.
pub(crate) fn standing(place: usize, wins: u32) -> String {
    let template = ngettext(
        "Place {place}, {wins} win",
        "Place {place}, {wins} wins",
        wins,
    );
    fill(&template, &[("place", &place), ("wins", &wins)])
}

/// What `player` is called on `board`, who is the computer if `None`.
pub(crate) fn player(board: &Board, player: Option<PupilId>) -> String {
    match player.map(|id| board.pupil(id)) {
        None => names::computer_name().to_string(),
        Some(Some(row)) => row.name.to_string(),
        // They may have been removed for their name.
        Some(None) => "—".to_owned(),
    }
}

/// The title of a match between `names`, and its `winner` or else whether it `is_live`.
pub(crate) fn game(names: &[String; 2], winner: Option<Seat>, is_live: bool) -> (String, String) {
    let [one, two] = names;
    let title = fill(
        &gettext("{one} against {two}"),
        &[("one", one), ("two", two)],
    );
    let state = match winner {
        Some(seat) => fill(
            &gettext("{player} won!"),
            &[("player", &names[seat.index()])],
        ),
        None if is_live => gettext("Watch this battle"),
        None => gettext("Not finished"),
    };
    (title, state)
}

/// The teacher's main button at `stage`, if there is one.
pub(crate) fn start_button(stage: Stage) -> Option<String> {
    match stage {
        Stage::Gathering => Some(gettext("Start the Tournament")),
        Stage::Held => Some(gettext("Go On Now")),
        Stage::Over => Some(gettext("New Tournament")),
        Stage::Playing | Stage::Break => None,
    }
}

/// The button that closes a door which `is_open`, or opens it.
pub(crate) fn door_button(is_open: bool) -> String {
    if is_open {
        gettext("Close the Door")
    } else {
        gettext("Open the Door")
    }
}

/// The button that fills the screen or, if the board `is_projected`, goes back.
pub(crate) fn projector_button(is_projected: bool) -> String {
    if is_projected {
        gettext("Leave Full Screen")
    } else {
        gettext("Full Screen")
    }
}

/// The button with which the reader of `class` leaves.
pub(crate) fn leave_button(class: &ClassView) -> String {
    if class.is_in_charge() {
        gettext("End the Room")
    } else {
        gettext("Leave the Room")
    }
}

/// The heading, the detail and the button of the question before the reader of `class` leaves.
pub(crate) fn leaving_question(class: &ClassView) -> (String, String, String) {
    if !class.is_in_charge() {
        let detail = gettext(
            "You lose any battle that you are playing. If you come back, you keep your wins.",
        );
        return (
            gettext("Leave the tournament?"),
            detail,
            leave_button(class),
        );
    }
    let detail = if class.is_under_way() {
        gettext(
            "Everyone has to leave. The results are kept: the Network menu can export them, or resume the tournament.",
        )
    } else {
        gettext("Everyone has to leave.")
    };
    (gettext("End the room?"), detail, leave_button(class))
}

/// What a countdown shows with so many `seconds` left.
pub(crate) fn time_left(seconds: u64) -> String {
    match seconds {
        ..100 => fill(&gettext("{seconds} s"), &[("seconds", &seconds)]),
        _ => format!("{}:{:02}", seconds / 60, seconds % 60),
    }
}
