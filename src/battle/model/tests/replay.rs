//! What a seed gives is promised for good, whatever version of `rand` draws it.

use crate::battle::model::computer::{Difficulty, Player};
use crate::battle::model::lobby::{Lobby, ServerConfig, ServerEffect, ServerMode};
use crate::battle::model::protocol::Request;
use crate::battle::model::rules::Rules;
use crate::battle::model::session::NetworkUpdate;

/// Whole matches as the first release played them. A change that alters them is the fault.
const PINNED: &str = include_str!("../../../../tests/samples/battle-seed-7.txt");

/// A match and its rematch between computers of `difficulties`, on a server seeded with 7.
///
/// It has the teams, and a line for each round with the choices and the result.
fn transcript(rules: Rules, difficulties: [Difficulty; 2]) -> String {
    let mut lobby = Lobby::new(ServerConfig {
        terms: rules.into(),
        seed: 7,
        mode: ServerMode::OneRoom,
    });
    let peers = [(); 2].map(|()| lobby.connect());
    let mut players = difficulties.map(|difficulty| Player::new(difficulty, 7));
    for (peer, join) in peers.into_iter().zip(["100 Azul", "100 Verde"]) {
        lobby.receive(peer, "110 recreio 1");
        lobby.receive(peer, join);
    }
    let mut text = format!("# {rules:?} {difficulties:?}\n");
    for _ in 0..2 {
        while let effects @ [_, ..] = &*Vec::from_iter(lobby.take_effects()) {
            for effect in effects {
                let ServerEffect::Send(peer, notice) = effect else {
                    continue;
                };
                let (seat, line) = (usize::from(*peer == peers[1]), notice.to_string());
                if line.starts_with("200 ") || line.starts_with("500 ") && seat == 0 {
                    text += &format!("{line}\n");
                }
                if let Some(request) = players[seat].answer(NetworkUpdate::Notice(notice.clone())) {
                    let line = request.to_string();
                    text += &format!("{seat}>{} ", line.rsplit(' ').next().unwrap());
                    lobby.receive(*peer, &line);
                }
            }
        }
        assert!(players[0].battle().unwrap().view.winner.is_some());
        lobby.receive(peers[0], &Request::Rematch.to_string());
    }
    text
}

#[test]
fn a_seed_gives_the_teams_luck_and_computer_choices_that_it_always_gave() {
    let played = [
        transcript(Rules::Classic, [Difficulty::Easy, Difficulty::Normal]),
        transcript(Rules::Classic, [Difficulty::Hard, Difficulty::Easy]),
        transcript(Rules::Tactical, [Difficulty::Easy, Difficulty::Normal]),
        transcript(Rules::Tactical, [Difficulty::Hard, Difficulty::Easy]),
    ]
    .concat();
    for (number, (line, pinned)) in (1..).zip(played.lines().zip(PINNED.lines())) {
        assert_eq!(line, pinned, "line {number}");
    }
    assert_eq!(played.lines().count(), PINNED.lines().count());
}
