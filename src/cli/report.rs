//! The report that `recreio serve --tournament` prints, for programs to read.

use serde_json::{Value, json};

use crate::battle::model::tournament::{Game, Tournament};

/// The standings, the matches and the final of `tournament`.
pub(super) fn report(tournament: &Tournament) -> Value {
    let standings = tournament.standings().into_iter();
    let standings = standings.map(|it| json!({"name": it.pupil.name, "wins": it.wins}));
    let matches = (1..).zip(tournament.rounds()).flat_map(|(round, games)| {
        games.iter().map(move |game| {
            let mut entry = game_entry(tournament, game);
            entry["round"] = json!(round);
            entry
        })
    });
    json!({
        "standings": Vec::from_iter(standings),
        "matches": Vec::from_iter(matches),
        "final": tournament.final_game().map(|game| game_entry(tournament, game)),
    })
}

/// The players of `game` and its winner, without the computer.
fn game_entry(tournament: &Tournament, game: &Game) -> Value {
    let name = |id| tournament.name_of(Some(id));
    json!({
        "players": Vec::from_iter(game.players.into_iter().flatten().map(name)),
        "winner": game.winning_pupil().map(name),
        "forfeit": game.forfeit,
    })
}
