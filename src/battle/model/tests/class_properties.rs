//! What holds of a class whatever happens in it.

use std::collections::HashSet;

use proptest::collection::vec;
use proptest::prelude::*;

use super::school::{HOST, School};
use crate::base::testing::config;
use crate::battle::model::lobby::ABSENCE_TIME;
use crate::battle::model::protocol::{Notice, Stage};
use crate::battle::model::terms::Terms;
use crate::battle::model::view::Event;

/// Has the thing with this number befall the window at `place`, or the whole class.
fn befall(school: &mut School, what: u8, place: usize) {
    let is_connected = school.windows[place].is_connected;
    match what {
        0..=2 => drop(school.join("Ana")),
        3 if is_connected => school.say(place, "790"),
        4 if is_connected => school.crash(place),
        5 | 6 if !is_connected && !school.windows[place].token.is_empty() => school.reopen(place),
        7 => school.say(HOST, &format!("824 {place}")),
        8 if place.is_multiple_of(3) => school.restart_host(),
        9 if school.board().header.stage == Stage::Held => school.say(HOST, "820"),
        10 if is_connected => school.say(place, &format!("830 {}", place % 3)),
        13 => school.say(HOST, &format!("823 {place} Mesa {}", place / 2)),
        11 | 12 => school.wait(25),
        _ => (0..12).for_each(|_| school.play(0..school.windows.len())),
    }
}

/// Two pupils and the teacher who watches them, after each of `script` has made a choice.
fn watched_match(seed: u64, script: &[bool]) -> School {
    let mut school = School::class(Terms::TOURNAMENT, 2, seed);
    school.say(HOST, "820\n830 0");
    script
        .iter()
        .for_each(|&first| school.play([1 + usize::from(first)]));
    school
}

proptest! {
    #![proptest_config(config(48))]

    #[test]
    fn any_arrivals_departures_and_results_end_with_a_champion(
        pupils in 2..12usize,
        seed: u64,
        steps in vec((0..18u8, any::<usize>()), 0..60),
    ) {
        let mut school = School::class(Terms::TOURNAMENT, pupils, seed);
        school.say(HOST, "820");
        for (what, which) in steps {
            let place = 1 + which % (school.windows.len() - 1);
            befall(&mut school, what, place);
        }
        // The teacher goes on without whoever is not back.
        while school.board().header.stage != Stage::Over {
            prop_assert!(school.now < 1000 * ABSENCE_TIME);
            befall(&mut school, 9, HOST);
            school.wait(12);
        }

        let tournament = school.tournament();
        let champion = tournament.standings()[0].pupil;
        if let Some(winner) = tournament.final_game().map(|it| it.winning_pupil().unwrap()) {
            prop_assert!(champion.id == winner || tournament.pupil(winner).unwrap().is_removed);
        }
        let mut met = HashSet::new();
        for round in tournament.rounds() {
            let mut seated = HashSet::new();
            for game in round {
                let [one, two] = game.players;
                prop_assert!(game.winner.is_some() && met.insert((one.min(two), one.max(two))));
                prop_assert!(seated.insert(one) && seated.insert(two));
            }
        }
        for window in school.windows.iter().filter(|it| it.is_connected) {
            prop_assert_eq!(&window.session.class().unwrap().board, school.board());
        }
    }

    #[test]
    fn a_spectator_is_sent_the_same_bytes_whatever_is_chosen_in_secret(
        seed: u64,
        script in vec(any::<bool>(), 0..30),
        place in 1..=2usize,
    ) {
        let before = watched_match(seed, &script);
        // A choice is secret for as long as the opponent has heard nothing of it.
        let heard = |school: &School, place: usize| school.windows[place].heard.len();
        let mut arrivals = HashSet::new();
        for choice in before.offered(place) {
            let mut school = watched_match(seed, &script);
            school.choose(place, choice);
            if heard(&school, 3 - place) == heard(&before, 3 - place) {
                prop_assert_eq!(&school.windows[HOST].heard, &before.windows[HOST].heard);
                // Nor may it show to one who starts to watch now.
                school.say(HOST, "830 0");
                arrivals.insert(school.windows[HOST].heard.clone());
            }
        }
        prop_assert!(arrivals.len() <= 1);
    }

    #[test]
    fn a_spectator_hears_of_no_creature_before_it_has_entered_the_arena(
        seed: u64,
        script in vec(any::<bool>(), 0..80),
    ) {
        let school = watched_match(seed, &script);
        let mut entered = HashSet::new();
        for line in &school.windows[HOST].heard {
            match Notice::parse(line).unwrap().unwrap() {
                Notice::WatchedEvent(Event::Entered { seat, species } | Event::Switched { seat, species, .. }) => {
                    entered.insert((seat.index(), species));
                }
                Notice::WatchedView(view) => {
                    for (seat, fighter) in view.fighters.into_iter().enumerate() {
                        prop_assert!(fighter.is_none_or(|it| entered.contains(&(seat, it.species))));
                    }
                }
                Notice::WatchedEvent(_) => {}
                _ => prop_assert!(!line.contains("species"), "{}", line),
            }
        }
    }
}
