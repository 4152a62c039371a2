//! Between friends: the clock, quick matches, the series, and a crash at either end.

use super::school::{HOST, School};
use crate::battle::model::lobby::{ABSENCE_TIME, ServerMode};
use crate::battle::model::protocol::Score;
use crate::battle::model::session::{Outage, Turn};
use crate::battle::model::species::Species;
use crate::battle::model::terms::Terms;

/// The place of the friend.
const GUEST: usize = 1;
/// The seconds on the usual clock.
const CLOCK: u64 = 30;

/// A quick match with a clock.
fn friends() -> School {
    let mut school = School::hosting(ServerMode::OneRoom, Terms::TOURNAMENT, 1);
    school.join("Verde");
    school
}

/// Plays the match to its end.
fn play_out(school: &mut School) {
    while school.battle(HOST).is_running() {
        school.play([HOST, GUEST]);
    }
}

#[test]
fn both_see_the_clock_and_a_secret_choice_does_not_touch_it() {
    let mut school = friends();
    let clocks = |school: &School| [HOST, GUEST].map(|place| school.battle(place).clock.unwrap());
    let before = clocks(&school);
    assert_eq!(before.map(|clock| clock.seconds), [CLOCK; 2]);
    school.wait(CLOCK - 1);
    school.play([HOST]);
    assert_eq!(clocks(&school), before);
    school.wait(1);
    assert_eq!(school.battle(GUEST).turn(), Turn::Act);
    assert_ne!(clocks(&school), before);
}

#[test]
fn only_three_timeouts_in_a_row_forfeit() {
    let mut school = friends();
    for chooses in [false, false, true, false, false, false] {
        assert!(school.battle(GUEST).is_running());
        school.play([HOST]);
        if chooses {
            school.play([GUEST]);
        } else {
            school.wait(CLOCK);
        }
    }
    assert_eq!(school.battle(HOST).turn(), Turn::Over { won: true });
    assert_eq!(school.lobby.next_deadline(), None);
}

#[test]
fn no_timeout_counts_while_a_connection_is_down() {
    let mut school = friends();
    school.wait(2 * CLOCK);
    school.crash(GUEST);
    school.wait(CLOCK);
    assert!(school.battle(HOST).is_running());
}

#[test]
fn a_hosts_crash_copy_of_version_1_replays_to_where_it_stood() {
    let sample = include_str!("../../../../tests/samples/battle-host-v1.json");
    let file: serde_json::Value = serde_json::from_str(sample).unwrap();
    let mut school = friends();
    school.kept = serde_json::from_value(file["battle"]["host"]["hosted"].clone()).unwrap();
    school.restart_host();
    let view = &school.battle(HOST).view;
    let fighters = [view.fighter(), view.foe].map(|it| it.map(|it| (it.species, it.life)));
    assert_eq!(
        fighters,
        [
            Some((Species::Hoothoot, 70)),
            Some((Species::Sandshrew, 100))
        ]
    );
}

#[test]
fn an_older_friend_gets_whole_teams_and_no_clock() {
    for entry in ["110 recreio 1\n130\n100 Verde", "100 Verde"] {
        let mut school = School::hosting(ServerMode::OneRoom, Terms::TOURNAMENT, 1);
        school.enter(entry);
        assert_eq!(
            (school.battle(HOST).team_size, school.battle(HOST).clock),
            (6, None)
        );
        assert_eq!(school.lobby.next_deadline(), None);
    }
}

#[test]
fn a_series_keeps_its_score_and_its_match_through_a_crash_at_either_end() {
    let mut school = friends();
    for _ in 0..3 {
        play_out(&mut school);
        [HOST, GUEST]
            .into_iter()
            .for_each(|it| school.say(it, "700"));
    }
    (0..6).for_each(|_| school.play([HOST, GUEST]));
    let state = |school: &School| {
        [HOST, GUEST].map(|it| (school.battle(it).view.clone(), school.battle(it).score))
    };
    let before = state(&school);
    let Score { won, lost } = before[HOST].1;
    assert_eq!(
        (won + lost, before[GUEST].1),
        (
            3,
            Score {
                won: lost,
                lost: won
            }
        )
    );

    school.crash(GUEST);
    assert_eq!(
        school.battle(HOST).wait.map(|it| it.seconds),
        Some(ABSENCE_TIME.as_secs())
    );
    school.reopen(GUEST);
    assert_eq!(state(&school), before);

    school.restart_host();
    assert_eq!(school.battle(HOST).outage, Some(Outage::Opponent));
    school.reopen(GUEST);
    assert_eq!((state(&school), school.battle(HOST).outage), (before, None));
    play_out(&mut school);
}

#[test]
fn counts_from_before_a_restart_are_never_trusted() {
    let mut school = friends();
    school.restart_host();
    // The first answer is lost on its way, so the same old count comes twice.
    for _ in 0..2 {
        let place = school.enter(&format!(
            "110 recreio 2\n121 {} 2",
            school.windows[GUEST].token
        ));
        assert_eq!(school.windows[place].heard[1], "124");
    }
}
