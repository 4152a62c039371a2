//! A class's room: the teacher's powers, the course of a tournament, and coming back to it.

use super::school::{HOST, School};
use crate::battle::model::lobby::{ABSENCE_TIME, BREAK_TIME, ServerEffect};
use crate::battle::model::protocol::{Presence, Stage};
use crate::battle::model::session::Turn;
use crate::battle::model::terms::Terms;
use crate::battle::model::tournament::MAX_PRESENT;

/// A class of so many `pupils`, whose first round has begun.
fn begun(pupils: usize) -> School {
    let mut school = School::class(Terms::TOURNAMENT, pupils, 1);
    school.say(HOST, "820");
    school
}

/// The names on the board.
fn names(school: &School) -> Vec<String> {
    Vec::from_iter(school.board().pupils.iter().map(|row| row.name.to_string()))
}

/// The place of the window that plays against the one at `place`.
fn opponent_of(school: &School, place: usize) -> usize {
    let own = school.pupil(place);
    let game = school
        .board()
        .tables
        .iter()
        .find(|it| it.players.contains(&own));
    let is_opponent =
        |&other: &usize| other != place && game.unwrap().players.contains(&school.pupil(other));
    (1..school.windows.len()).find(is_opponent).unwrap()
}

#[test]
fn names_that_read_the_same_are_told_apart_within_the_limit() {
    let mut school = School::class(Terms::TOURNAMENT, 0, 1);
    let long = "😀".repeat(24);
    for name in ["Ana Lu", "ana  lu", "Ana Lu 2", "computer", &long, &long] {
        school.join(name);
    }
    school.say(HOST, "823 4 Ana Lu");
    let shortened = format!("{} 2", "😀".repeat(22));
    assert_eq!(
        names(&school),
        [
            "Ana Lu",
            "ana  lu 2",
            "Ana Lu 2 2",
            "Ana Lu 3",
            &long,
            &shortened
        ]
    );
    school.join("Computer");
    assert_eq!(names(&school)[6], "Computer 2");
}

#[test]
fn a_pupil_who_sends_the_teachers_commands_is_refused() {
    let mut school = School::class(Terms::TOURNAMENT, 3, 1);
    let stranger = school.enter("110 recreio 2");
    let before = school.board().clone();
    for command in ["820", "821", "822 closed", "823 2 Bobo", "824 2"] {
        for place in [1, stranger] {
            school.say(place, command);
            assert_eq!(
                school.last_line(place),
                "400 Só quem abriu a sala pode fazer isso"
            );
        }
    }
    assert_eq!(*school.board(), before);
}

#[test]
fn a_closed_door_and_a_full_room_keep_out_newcomers_only() {
    let mut school = begun(MAX_PRESENT);
    let extra = school.join("Extra");
    assert_eq!(school.last_line(extra), r#"791 {"reason":"class-full"}"#);
    school.say(1, "790");
    school.say(HOST, "822 closed");
    let late = school.join("Late");
    assert_eq!(school.last_line(late), r#"791 {"reason":"door-closed"}"#);
    school.reopen(1);
    assert_eq!(school.pupil(1).map(|it| it.0), Some(1));
}

#[test]
fn a_removed_pupil_loses_the_match_leaves_the_board_and_cannot_come_back() {
    let mut school = begun(4);
    let opponent = opponent_of(&school, 1);
    school.say(HOST, "824 1");
    assert_eq!(school.battle(opponent).turn(), Turn::Over { won: true });
    assert!(!names(&school).contains(&"Mesa 1".to_owned()));
    school.reopen(1);
    assert_eq!(school.last_line(1), r#"791 {"reason":"removed"}"#);
}

#[test]
fn a_new_name_shows_at_once_in_the_match_under_way() {
    let mut school = begun(2);
    school.say(HOST, "830 0\n823 1 Bia");
    let watched = &school.battle(HOST).pairing;
    assert_eq!(school.battle(2).pairing.opponent.to_string(), "Bia");
    assert!(
        [watched.watched.as_ref().unwrap(), &watched.opponent]
            .iter()
            .any(|it| it.to_string() == "Bia")
    );
}

#[test]
fn the_odd_pupil_plays_the_computer_and_a_latecomer_plays_the_next_round() {
    let mut school = begun(3);
    let late = school.join("Late");
    let opponents = [1, 2, 3].map(|place| school.battle(place).pairing.opponent.to_string());
    assert!(opponents.contains(&"Computer".to_owned()));
    assert!(school.windows[late].session.battle().is_none());
    school.play_until(Stage::Break);
    school.wait(BREAK_TIME.as_secs());
    assert!((1..=late).all(|place| school.battle(place).turn() == Turn::Pick));
    assert_eq!(school.battle(late).team_size, 3);
}

#[test]
fn a_pupil_whose_window_crashed_gets_the_match_back_and_later_only_the_wins() {
    let mut school = begun(4);
    (0..4).for_each(|_| school.play(1..=4));
    let view = school.battle(1).view.clone();
    school.crash(1);
    let id = school.pupil(1).unwrap();
    assert_eq!(
        school.board().pupil(id).unwrap().presence,
        Presence::Dropped
    );
    school.reopen(1);
    assert_eq!(school.battle(1).view, view);

    let opponent = opponent_of(&school, 1);
    school.crash(1);
    school.wait(ABSENCE_TIME.as_secs());
    assert_eq!(school.battle(opponent).turn(), Turn::Over { won: true });
    assert_eq!(school.board().pupil(id).unwrap().presence, Presence::Away);
    school.reopen(1);
    assert_eq!(
        (school.pupil(1), school.board().pupils.len()),
        (Some(id), 4)
    );
}

#[test]
fn a_pupil_at_another_computer_gets_their_place_back_only_from_the_teacher() {
    let mut school = begun(4);
    school.play_until(Stage::Break);
    let (id, token) = (school.pupil(1), school.windows[1].token.clone());
    school.say(1, "790");
    let moved = school.join("Mesa 1");
    assert_ne!(school.pupil(moved), id);
    school.say(HOST, "823 5 mesa 1");
    assert_eq!((school.pupil(moved), school.board().pupils.len()), (id, 4));
    school.restart_host();
    school.reopen(moved);
    assert_eq!(school.pupil(moved), id);
    let old = school.enter(&format!("110 recreio 2\n123 {token}"));
    assert_eq!(school.last_line(old), r#"791 {"reason":"expired"}"#);
}

#[test]
fn latecomers_add_a_round_only_by_doubling_the_class() {
    let mut school = begun(4);
    let rounds = [(); 4].map(|()| {
        school.join("Late");
        school.board().header.rounds
    });
    assert_eq!(rounds, [2, 2, 2, 3]);
}

#[test]
fn a_restarted_host_keeps_the_results_and_replays_only_the_unfinished_matches() {
    let mut school = begun(4);
    let first = [1, opponent_of(&school, 1)];
    while school.battle(1).is_running() {
        school.play(first);
    }
    let tables = school.board().tables.clone();
    school.restart_host();
    school.wait(1000);
    for place in 1..=4 {
        assert_eq!(school.board().header.stage, Stage::Held);
        school.reopen(place);
    }
    assert_eq!(school.board().tables, tables);
    for place in 1..=4 {
        assert_eq!(
            school.windows[place].session.battle().is_none(),
            first.contains(&place)
        );
    }
}

#[test]
fn a_room_that_the_network_has_emptied_waits_for_its_pupils() {
    let mut school = begun(4);
    (1..=4).for_each(|place| school.crash(place));
    school.wait(1000);
    assert_eq!(school.board().header.stage, Stage::Held);
    (1..=4).for_each(|place| school.reopen(place));
    assert_eq!(
        (school.board().header.stage, school.board().header.round),
        (Stage::Playing, 2)
    );
}

#[test]
fn the_teacher_can_call_the_final_early_and_everyone_else_watches_it() {
    let mut school = begun(8);
    school.say(HOST, "821");
    school.play_until(Stage::Break);
    school.wait(BREAK_TIME.as_secs());
    let header = &school.board().header;
    assert!(header.is_final && header.rounds == 1);
    assert_eq!(
        (0..=8)
            .filter(|&place| school.battle(place).is_watched())
            .count(),
        7
    );
    school.play_until(Stage::Over);
    school.say(HOST, "820");
    assert!(school.board().pupils.iter().all(|row| row.wins == 0));
    assert_eq!(school.board().header.rounds, 3);
}

#[test]
fn a_client_that_comes_and_goes_at_full_speed_does_not_flood_the_class() {
    let mut school = begun(2);
    for _ in 0..1000 {
        let peer = school.lobby.connect();
        for line in ["110 recreio 2", "100 Roxo", "790"] {
            school.lobby.receive(peer, line);
        }
    }
    let is_for_pupil = |effect: &ServerEffect| matches!(effect, ServerEffect::Send(to, _) if *to == school.windows[1].peer);
    let effects = school.lobby.take_effects();
    assert!(effects.iter().filter(|it| is_for_pupil(it)).count() < 10);
}

#[test]
fn a_pupil_cannot_watch_while_playing() {
    let mut school = begun(4);
    for table in ["830 0", "830 1", "830 9"] {
        school.say(1, table);
        assert!(school.last_line(1).starts_with("400"));
    }
}

#[test]
fn older_clients_get_a_whole_friendly_match_with_no_clock_and_the_teacher_is_told() {
    let mut school = begun(2);
    let old = ["Azul", "Verde"].map(|it| school.enter(&format!("110 recreio 1\n130\n100 {it}")));
    school.wait(1000);
    let codes = Vec::from_iter(school.windows[old[0]].heard.iter().map(|line| &line[..3]));
    assert_eq!(
        codes,
        ["111", "131", "120", "102", "210", "200", "600", "610"]
    );
    assert_eq!(school.battle(old[1]).team_size, 6);
    assert_eq!(school.board().header.outdated, 2);
}

#[test]
fn sixteen_pupils_who_take_5_s_a_choice_finish_within_20_minutes() {
    let mut minutes = Vec::from_iter((0..20).map(|seed| {
        let mut school = School::class(Terms::TOURNAMENT, 16, seed);
        school.say(HOST, "820");
        school.play_until(Stage::Over);
        assert_eq!(school.tournament().rounds().len(), 4);
        school.now.as_secs_f64() / 60.0
    }));
    minutes.sort_by(f64::total_cmp);
    let (median, longest) = (minutes[minutes.len() / 2], minutes[minutes.len() - 1]);
    println!("median {median:.1} minutes, longest {longest:.1}");
    assert!(longest < 20.0);
}
