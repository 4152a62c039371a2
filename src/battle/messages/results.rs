//! A tournament's results as a table: a row for each pupil, and two columns for each round.

use crate::base::i18n::{fill, gettext, pgettext};
use crate::battle::model::tournament::{Game, Pupil, Tournament};

/// The rows of the table of `tournament`, the headings first.
pub(crate) fn results_table(tournament: &Tournament) -> Vec<Vec<String>> {
    let title = |number: usize| fill(&gettext("Stage {stage}"), &[("stage", &number)]);
    let swiss = tournament.rounds().iter().map(Vec::as_slice);
    let mut rounds = Vec::from_iter((1..).map(title).zip(swiss));
    let last = tournament.final_game().map(std::slice::from_ref);
    rounds.extend(last.map(|game| (gettext("Final"), game)));

    let mut headings = vec![
        pgettext("standings", "Place"),
        pgettext("standings", "Name"),
        gettext("Wins before the final"),
        gettext("Opponents’ wins"),
    ];
    for (round, _) in &rounds {
        let templates = [gettext("{round}: opponent"), gettext("{round}: result")];
        headings.extend(templates.map(|template| fill(&template, &[("round", round)])));
    }
    let mut rows = vec![headings];
    for (place, standing) in (1..).zip(tournament.standings()) {
        let pupil = standing.pupil;
        let mut row = vec![
            if pupil.is_removed {
                pgettext("standings", "Removed")
            } else {
                u32::to_string(&place)
            },
            pupil.name.to_string(),
            standing.wins.to_string(),
            standing.opponents_wins.to_string(),
        ];
        for (_, games) in &rounds {
            let cells = games.iter().find_map(|game| cells(tournament, pupil, game));
            row.extend(cells.unwrap_or_default());
        }
        rows.push(row);
    }
    rows
}

/// The opponent and the result of `pupil` in `game`, if they play in it.
fn cells(tournament: &Tournament, pupil: &Pupil, game: &Game) -> Option<[String; 2]> {
    let seat = game.seat_of(pupil.id)?;
    let result = match (game.winner.map(|winner| winner == seat), game.forfeit) {
        (None, _) => gettext("Not finished"),
        (Some(true), false) => gettext("Won"),
        (Some(true), true) => gettext("Won by forfeit"),
        (Some(false), false) => gettext("Lost"),
        (Some(false), true) => gettext("Lost by forfeit"),
    };
    Some([
        tournament.name_of(game.player(seat.other())).to_string(),
        result,
    ])
}
