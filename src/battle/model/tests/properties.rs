//! What holds for any input: nothing breaks, and no secret gets out.

use std::collections::HashSet;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::{PUNCH, simplest_choice};
use crate::base::testing::config;
use crate::battle::model::lobby::{Lobby, ServerConfig, ServerEffect, ServerMode};
use crate::battle::model::name::Name;
use crate::battle::model::protocol::{MAX_LINE_LENGTH, Notice, Request, decode};
use crate::battle::model::room::{Outbox, Room};
use crate::battle::model::rules::{Action, Choice, Rules};
use crate::battle::model::session::{NetworkUpdate, Session, SessionState};
use crate::battle::model::species::Species;
use crate::battle::model::view::{PlayerView, Seat};

/// Either set of rules.
fn rules() -> impl Strategy<Value = Rules> {
    select(&[Rules::Classic, Rules::Tactical][..])
}

/// Every choice there is.
fn choices() -> impl Iterator<Item = Choice> {
    let picks = Species::ALL.map(Choice::Pick);
    Action::ALL.map(Choice::Act).into_iter().chain(picks)
}

/// A room, what it has sent so far, and so each player's last view.
struct Game(Room, Outbox);

impl Game {
    /// A match after `script`, in which each number picks a seat and one of its legal choices.
    fn after(rules: Rules, seed: u64, script: &[u8]) -> Self {
        let names = ["Azul", "Verde"].map(|name| Name::new(name).unwrap());
        let (room, outbox) = Room::open(names, rules.into(), None, seed);
        let mut game = Self(room, outbox);
        for &number in script {
            let seat = Seat::BOTH[usize::from(number % 2)];
            let legal = game.legal(seat);
            if let Some(&choice) = legal.iter().cycle().nth(usize::from(number / 2)) {
                game.1.extend(game.0.choose(seat, choice, None).unwrap());
            }
        }
        game
    }

    /// What `seat` last saw.
    fn view(&self, seat: Seat) -> &PlayerView {
        let mut views = self.1.iter().filter_map(|(to, notice)| match notice {
            Notice::View(view) if *to == seat => Some(view),
            _ => None,
        });
        views.next_back().unwrap()
    }

    /// What `seat` may choose.
    fn legal(&self, seat: Seat) -> Vec<Choice> {
        let view = self.view(seat);
        choices().filter(|&it| view.check(it).is_ok()).collect()
    }

    /// The lines that `seat` was sent.
    fn lines(&self, seat: Seat) -> Vec<String> {
        let own = self.1.iter().filter(|(to, _)| *to == seat);
        own.map(|(_, notice)| notice.to_string()).collect()
    }
}

/// Something that a peer might say, with `TOKEN` for the last one that was given out.
fn request() -> impl Strategy<Value = String> {
    prop_oneof![
        20 => "3(01|1[123]|2[01]|3[0-9])",
        4 => "350 [0-3] 3[0-3][0-9]",
        4 => "110 recreio [12]\n130\n100 Azul",
        2 => "110 recreio 2\n123 TOKEN|801|82[0-4] [0-9] A|83[01] [0-2]",
        4 => "110 recreio [12]\n121 TOKEN [0-9]",
        2 => "100 .{0,30}|110 recreio [0-9]|130|700|790|121 [0-9a-f]{1,33} [0-9]{1,21}",
        1 => ".{0,20}",
    ]
}

proptest! {
    #![proptest_config(config(128))]

    #[test]
    fn what_either_parser_accepts_reads_back_the_same(
        line in prop_oneof![
            vec(any::<u8>(), 0..80).prop_map(|bytes| decode(&bytes)),
            "(1[0-4][0-2]|[2-7][015]0|791) ?(.{0,40}|[0-9]{1,40}|[0-9a-f]{32} [0-9]{1,22})",
            request(),
        ],
    ) {
        if let Ok(request) = line.parse::<Request>() {
            prop_assert_eq!(request.to_string().parse(), Ok(request));
        }
        if let Ok(Some(notice)) = Notice::parse(&line) {
            prop_assert_eq!(Notice::parse(&notice.to_string()), Ok(Some(notice)));
        }
    }

    #[test]
    fn a_lobby_survives_anything_and_closes_each_connection_once(
        rules in rules(),
        mode in select(vec![ServerMode::OneRoom, ServerMode::ManyRooms]),
        steps in vec((0..4usize, 0..20, request()), 0..300),
    ) {
        let mut lobby = Lobby::new(ServerConfig { seed: 1, mode, terms: rules.into() });
        let mut peers = [(); 4].map(|()| lobby.connect());
        let (mut open, mut token) = (HashSet::from(peers), String::new());
        for step in steps.into_iter().map(Some).chain([None]) {
            match step {
                Some((slot, 0, _)) => lobby.mark_absent(peers[slot]),
                Some((slot, 1, _)) => lobby.expire_absence(peers[slot]),
                Some((slot, kind, text)) => {
                    if kind == 2 || !open.contains(&peers[slot]) {
                        peers[slot] = lobby.connect();
                        open.insert(peers[slot]);
                    }
                    for line in text.replace("TOKEN", &token).lines() {
                        lobby.receive(peers[slot], line);
                    }
                }
                None => lobby.close(),
            }
            for effect in lobby.take_effects() {
                match effect {
                    ServerEffect::Send(id, notice) => {
                        let line = notice.to_string();
                        prop_assert!(open.contains(&id) && Notice::parse(&line).is_ok());
                        prop_assert!(line.len() <= MAX_LINE_LENGTH && !line.contains('\n'));
                        if let Notice::Ticket(given) = notice {
                            token = given.to_string();
                        }
                    }
                    ServerEffect::Close(id) => prop_assert!(open.remove(&id)),
                    ServerEffect::Watch(_) | ServerEffect::Hold(_) | ServerEffect::Log(_) | ServerEffect::Keep(_) => {}
                }
            }
        }
        prop_assert!(open.is_empty());
    }

    #[test]
    fn a_session_survives_a_server_that_jumbles_and_mangles_its_lines(
        rules in rules(),
        script in vec(any::<u8>(), 0..200),
        steps in vec((any::<usize>(), any::<usize>(), "[0-9]{0,3}"), 0..100),
    ) {
        let lines = Game::after(rules, 1, &script).lines(Seat::One);
        let mut session = Session::default();
        session.apply(NetworkUpdate::Notice(Notice::parse(&lines[0]).unwrap().unwrap()));
        for (which, place, digits) in steps {
            let mut line = lines[which % lines.len()].clone();
            let numbers: Vec<_> = line.match_indices(char::is_numeric).map(|(at, _)| at).collect();
            let at = numbers[place % numbers.len()];
            line.replace_range(at..=at, &digits);
            if let Ok(Some(notice)) = Notice::parse(&line) {
                session.apply(NetworkUpdate::Notice(notice));
            }
            if let SessionState::Playing(battle) = session.state() {
                let choice = simplest_choice(&battle.view);
                let is_allowed = battle.allows(choice);
                prop_assert_eq!(session.choose(choice).is_some(), is_allowed);
                prop_assert!(!is_allowed || session.choose(PUNCH).is_none());
            }
        }
    }

    #[test]
    fn whatever_a_player_chooses_in_secret_the_opponent_is_sent_the_same_bytes(
        rules in rules(),
        seed: u64,
        script in vec(any::<u8>(), 0..60),
        seat in select(&Seat::BOTH[..]),
    ) {
        let before = Game::after(rules, seed, &script);
        let (own, other) = (before.view(seat), before.view(seat.other()));
        // A pick is shown once both arenas are full, and an action once both have chosen.
        let is_secret = match own.active {
            None => other.active.is_none(),
            Some(_) => other.chosen.is_none(),
        };
        // An action made ahead of their pick must not show in the answer to that pick either.
        let probe = own.active.and(other.active.is_none().then(|| simplest_choice(other)));
        let mut heard = HashSet::new();
        for choice in before.legal(seat).into_iter().filter(|_| is_secret) {
            let mut game = Game::after(rules, seed, &script);
            game.1.extend(game.0.choose(seat, choice, None).unwrap());
            prop_assert_eq!(game.lines(seat.other()), before.lines(seat.other()));
            if let Some(pick) = probe {
                game.1.extend(game.0.choose(seat.other(), pick, None).unwrap());
            }
            heard.insert(game.lines(seat.other()));
        }
        prop_assert!(heard.len() <= 1);
    }

    #[test]
    fn no_line_names_a_creature_that_the_opponent_has_kept_on_the_bench(
        rules in rules(),
        seed: u64,
        script in vec(any::<u8>(), 0..100),
    ) {
        let game = Game::after(rules, seed, &script);
        let mut known: Vec<_> = game.view(Seat::One).team.iter().map(|it| it.species).collect();
        known.extend(game.1.iter().filter_map(|addressed| match addressed {
            (Seat::Two, Notice::View(view)) => view.foe.and(view.active),
            _ => None,
        }));
        // A creature that is switched in and defeated at once is in no view, but has lost life.
        let hurt = game.view(Seat::Two).team.iter().filter(|it| !it.is_alive());
        known.extend(hurt.map(|it| it.species));
        let text = game.lines(Seat::One).concat();
        for hidden in Species::ALL.into_iter().filter(|it| !known.contains(it)) {
            let code = u8::from(hidden);
            for trace in [format!("\"species\":{code}"), format!("\"target\":{code}"), format!("{code}=")] {
                prop_assert!(!text.contains(&trace), "{}", trace);
            }
        }
    }
}
