//! The lobby, its rooms and the players' sessions, talking in lines with no sockets between them.

use std::collections::{HashMap, HashSet};

use super::{PUNCH, simplest_choice};
use crate::battle::model::lobby::{
    Lobby, MAX_REFUSALS, PeerId, ServerConfig, ServerEffect, ServerMode,
};
use crate::battle::model::protocol::{MAX_LINE_LENGTH, Notice, Request};
use crate::battle::model::session::{Battle, NetworkUpdate, Session, SessionState, Turn};

/// A lobby, and what each of its peers has heard.
struct Table {
    lobby: Lobby,
    heard: HashMap<PeerId, Vec<String>>,
    sessions: HashMap<PeerId, Session>,
    closed: HashSet<PeerId>,
    /// Every line in both directions, as the docs write them.
    transcript: Vec<(PeerId, String)>,
}

impl Table {
    /// An empty lobby, seeded as `recreio serve --seed 7` is.
    fn new(mode: ServerMode) -> Self {
        Self {
            lobby: Lobby::new(ServerConfig {
                terms: crate::battle::model::rules::Rules::Classic.into(),
                seed: 7,
                mode,
            }),
            heard: HashMap::new(),
            sessions: HashMap::new(),
            closed: HashSet::new(),
            transcript: Vec::new(),
        }
    }

    /// Connects a peer that says `lines`.
    fn enter(&mut self, lines: &[&str]) -> PeerId {
        let id = self.lobby.connect();
        lines.iter().for_each(|line| self.say(id, line));
        id
    }

    /// A lobby with two extended clients in a match.
    fn paired() -> (Self, [PeerId; 2]) {
        let mut table = Self::new(ServerMode::OneRoom);
        let players = ["100 Azul", "100 Verde"].map(|join| table.enter(&["110 recreio 1", join]));
        table.heard.clear();
        (table, players)
    }

    /// Has `id` send `line`, and delivers the answers.
    fn say(&mut self, id: PeerId, line: &str) {
        self.transcript.push((id, format!("> {line}")));
        self.lobby.receive(id, line);
        self.deliver();
    }

    /// Carries out the lobby's effects.
    fn deliver(&mut self) {
        for effect in self.lobby.take_effects() {
            match effect {
                ServerEffect::Send(id, notice) => {
                    let line = notice.to_string();
                    assert!(line.len() <= MAX_LINE_LENGTH && !self.closed.contains(&id));
                    if let Some(read) = Notice::parse(&line).unwrap() {
                        assert_eq!(read, notice);
                        self.sessions
                            .entry(id)
                            .or_default()
                            .apply(NetworkUpdate::Notice(read));
                    }
                    self.transcript.push((id, format!("< {line}")));
                    self.heard.entry(id).or_default().push(line);
                }
                ServerEffect::Close(id) => assert!(self.closed.insert(id)),
                ServerEffect::Watch(_)
                | ServerEffect::Hold(_)
                | ServerEffect::Log(_)
                | ServerEffect::Keep(_) => {}
            }
        }
    }

    /// The codes that `id` has heard since the last call.
    fn codes(&mut self, id: PeerId) -> String {
        let lines = self.heard.remove(&id).unwrap_or_default();
        lines
            .iter()
            .map(|line| &line[..3])
            .collect::<Vec<_>>()
            .join(" ")
    }

    /// The match as the session of `id` has it.
    fn battle(&self, id: PeerId) -> &Battle {
        match self.sessions[&id].state() {
            SessionState::Playing(battle) => battle,
            state => panic!("{state:?}"),
        }
    }

    /// Has the session of `id` make the simplest choice, if it is its turn.
    fn play(&mut self, id: PeerId) {
        let choice = simplest_choice(&self.battle(id).view);
        if let Some(request) = self.sessions.get_mut(&id).unwrap().choose(choice) {
            self.say(id, &request.to_string());
        }
    }

    /// Plays the match of `players` to its end.
    fn play_out(&mut self, players: [PeerId; 2]) {
        (0..400).for_each(|_| players.into_iter().for_each(|id| self.play(id)));
        assert!(!self.battle(players[0]).is_running());
    }
}

#[test]
fn players_are_paired_in_the_order_of_their_names() {
    let mut table = Table::new(ServerMode::ManyRooms);
    let [one, two, three] = [(); 3].map(|()| table.enter(&[]));
    [three, one, two]
        .into_iter()
        .for_each(|id| table.say(id, "100 Azul"));
    assert_eq!(
        [one, two, three].map(|id| table.codes(id)),
        ["200 600", "102", "102 200 600"]
    );
}

#[test]
fn a_player_who_stops_waiting_is_not_paired() {
    let mut table = Table::new(ServerMode::ManyRooms);
    table.enter(&["110 recreio 1", "100 Azul", "790"]);
    let next = table.enter(&["100 Verde"]);
    assert_eq!(table.codes(next), "102");
}

#[test]
fn a_newer_client_is_offered_the_servers_version() {
    let mut table = Table::new(ServerMode::ManyRooms);
    let id = table.enter(&["110 recreio 99 more words"]);
    assert_eq!(table.heard[&id], ["111 recreio 2"]);
}

#[test]
fn a_secret_choice_tells_the_opponent_nothing() {
    let (mut table, [one, two]) = Table::paired();
    table.play(one);
    assert_eq!([one, two].map(|id| table.codes(id)), ["610", ""]);
    table.play(two);
    assert_eq!([one, two].map(|id| table.codes(id)), ["510 510 610"; 2]);
    table.play(one);
    assert_eq!([one, two].map(|id| table.codes(id)), ["610", ""]);
    table.play(two);
    assert_eq!(
        [one, two].map(|id| table.codes(id)),
        ["510 510 500 600 610"; 2]
    );
}

#[test]
fn a_choice_counts_only_in_its_own_round() {
    let (mut table, [one, two]) = Table::paired();
    [one, two, two, one]
        .into_iter()
        .for_each(|id| table.play(id));
    table.heard.clear();
    table.say(one, "350 1 313");
    assert_eq!(table.codes(one), "400");
    assert_eq!(table.battle(one).turn(), Turn::Act);
}

#[test]
fn a_session_sends_one_choice_until_the_server_answers() {
    let (mut table, [one, two]) = Table::paired();
    [one, two].into_iter().for_each(|id| table.play(id));
    let session = table.sessions.get_mut(&one).unwrap();
    assert_eq!(
        session.choose(PUNCH),
        Some(Request::Choose {
            choice: PUNCH,
            round: Some(1)
        })
    );
    assert_eq!(session.choose(PUNCH), None);
}

#[test]
fn a_rematch_takes_both_players_and_deals_new_teams() {
    let (mut table, players @ [one, two]) = Table::paired();
    let first_team = table.battle(one).view.team.clone();
    table.say(one, "700");
    assert_eq!(table.codes(one), "400");
    table.play_out(players);
    assert_ne!(table.battle(one).turn(), table.battle(two).turn());
    table.say(one, "700");
    table.say(one, "700");
    assert!(table.battle(two).rematch_offered && !table.battle(two).is_running());
    table.say(two, "700");
    assert_eq!(players.map(|id| table.battle(id).turn()), [Turn::Pick; 2]);
    assert_ne!(table.battle(one).view.team, first_team);
}

#[test]
fn declining_a_rematch_tells_the_other_player() {
    let (mut table, players @ [one, two]) = Table::paired();
    table.play_out(players);
    table.say(one, "700");
    table.say(two, "790");
    assert_eq!(
        table.heard[&one].last().unwrap(),
        r#"791 {"reason":"opponent-left"}"#
    );
    assert_eq!(table.closed, HashSet::from(players));
}

#[test]
fn a_plain_client_plays_an_extended_one_and_hears_only_plain_codes() {
    let mut table = Table::new(ServerMode::ManyRooms);
    let extended = table.enter(&["110 recreio 1", "100 Azul"]);
    let plain = table.enter(&["100 Verde"]);
    for code in (330..340).cycle().take(5000) {
        table.say(plain, &code.to_string());
        table.say(plain, "313");
        table.play(extended);
    }
    assert!(table.battle(extended).view.winner.is_some() && table.closed.contains(&plain));
    let codes = table.codes(plain);
    assert_eq!(
        codes.split(' ').collect::<HashSet<_>>(),
        HashSet::from(["200", "400", "500", "600"])
    );
}

#[test]
fn a_third_player_is_turned_away_from_a_single_room() {
    let (mut table, [one, _]) = Table::paired();
    let third = table.enter(&["110 recreio 1", "100 Roxo"]);
    assert_eq!(
        table.heard[&third].last().unwrap(),
        r#"791 {"reason":"full"}"#
    );
    assert_eq!(table.closed, HashSet::from([third]));
    assert_eq!(table.codes(one), "");
}

#[test]
fn only_refusals_in_a_row_get_a_peer_dismissed() {
    let mut table = Table::new(ServerMode::ManyRooms);
    let nonsense = vec!["?"; usize::from(MAX_REFUSALS) - 1];
    let id = table.enter(&[&nonsense[..], &["100 Azul"], &nonsense[..]].concat());
    assert!(table.closed.is_empty());
    table.say(id, "?");
    assert!(table.closed.contains(&id));
}

#[test]
fn the_exchanges_in_the_docs_are_what_the_server_says() {
    let docs = include_str!("../../../../docs/protocol.md");
    let exchanges: Vec<_> = docs.split("```exchange\n").skip(1).collect();
    assert_eq!(exchanges.len(), 2);
    for exchange in exchanges {
        let lines: Vec<_> = exchange.lines().take_while(|line| *line != "```").collect();
        let mut table = Table::new(ServerMode::ManyRooms);
        let (reader, other) = (table.enter(&[]), table.enter(&[]));
        for line in &lines {
            match line.split_at(2) {
                ("> ", said) => table.say(reader, said),
                ("# ", aside) => table.say(other, aside.trim_start_matches("the opponent sends ")),
                _ => {}
            }
        }
        let real = table.transcript.iter().filter(|(id, _)| *id == reader);
        let real: Vec<_> = real.map(|(_, line)| line.as_str()).collect();
        let told: Vec<_> = lines
            .into_iter()
            .filter(|line| !line.starts_with('#'))
            .collect();
        assert_eq!(real, told);
    }
}

#[test]
fn only_the_right_token_takes_a_seat_back_and_the_seed_does_not_give_it_away() {
    let [(mut table, token), (_, same_seed)] = [(); 2].map(|()| {
        let mut table = Table::new(ServerMode::ManyRooms);
        let id = table.enter(&["110 recreio 1", "130", "100 Azul"]);
        table.enter(&["100 Verde"]);
        let token = table.heard[&id][2].replace("120 ", "");
        (table, token)
    });
    for (token, heard, codes) in [
        (&same_seed, 0, "111 791"),
        (&token, 3, "111 791"),
        (&token, 0, "111 122 210 610"),
        (&token, 2, "111 122"),
    ] {
        let id = table.enter(&["110 recreio 1", &format!("121 {token} {heard}")]);
        assert_eq!(table.codes(id), codes);
    }
}
