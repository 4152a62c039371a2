//! The daily puzzle, each mode's own game, and the best totals.

use chrono::NaiveDate;

use super::support::{after, press, work};
use crate::maze::model::generator::Difficulty;
use crate::maze::model::solver::{SolverAnswer, solve};
use crate::maze::model::{Command, Ending, Mode, Screen, Session, Source};

/// The date that is written as `text`.
fn day(text: &str) -> NaiveDate {
    text.parse().unwrap()
}

/// A session on the last day of a year.
fn on_new_years_eve() -> Session {
    let mut session = Session::default();
    session.set_today(day("2026-12-31"));
    session
}

/// The best route from where the player stands.
fn route(session: &Session) -> String {
    let SolverAnswer::Route(route) = solve(session.run().unwrap().game(), &mut || true) else {
        panic!("there is no route");
    };
    route.moves.iter().map(|way| way.letter()).collect()
}

#[test]
fn a_puzzle_begun_before_midnight_counts_for_its_own_day_and_the_next_is_another() {
    let session = &mut on_new_years_eve();
    press(session, "DDDD!!");
    let (level, route) = (
        session.run().unwrap().game().level().clone(),
        route(session),
    );
    press(session, &route[..3]);
    session.set_today(day("2027-01-01"));
    press(session, &route[3..]);
    assert_eq!(session.screen(), Screen::GameOver(Ending::Completed));
    assert_eq!(session.day_record(day("2026-12-31")).unwrap().stars, 3);
    assert_eq!(session.day_record(day("2027-01-01")), None);
    press(session, "!!");
    assert_eq!(
        session.run().unwrap().source(),
        Source::Daily(day("2027-01-01"))
    );
    assert_ne!(*session.run().unwrap().game().level(), level);
}

#[test]
fn the_calendar_offers_past_days_but_none_to_come_and_follows_midnight() {
    let session = &mut on_new_years_eve();
    press(session, "DDDD!U");
    assert_eq!(
        session.selected_command(),
        Some(Command::StartDay(day("2026-12-24")))
    );
    assert_eq!(session.menu().position(Command::Later), None);
    session.set_today(day("2027-01-01"));
    assert_eq!(
        session.selected_command(),
        Some(Command::StartDay(day("2027-01-01")))
    );
    assert_eq!(
        session
            .menu()
            .position(Command::StartDay(day("2027-01-02"))),
        None
    );
    session.execute(Command::Earlier);
    press(session, "!");
    assert!(
        session
            .menu()
            .position(Command::StartDay(day("2026-11-30")))
            .is_some()
    );
}

#[test]
fn a_days_puzzle_goes_on_where_it_was_left_and_cannot_be_skipped() {
    let session = &mut on_new_years_eve();
    press(session, "DDDD!!");
    let (_, _, total) = after(session, &route(session)[..2]);
    assert_eq!(
        after(session, "npU!DDDDD!!"),
        (Screen::Play, Some(1), total)
    );
}

#[test]
fn each_mode_keeps_its_own_game_and_continue_offers_the_latest() {
    let session = &mut on_new_years_eve();
    press(session, "!RRpU!DDDD!7!");
    work(session);
    let (_, _, endless) = after(session, &route(session)[..1]);
    press(session, "pU!");
    assert_eq!(
        session.selected_command(),
        Some(Command::Continue(Mode::Endless))
    );
    // Start asks, and offers to go on instead.
    assert_eq!(after(session, "D!U!"), (Screen::Play, Some(1), 2));
    press(session, "pU!");
    assert_eq!(
        session.selected_command(),
        Some(Command::Continue(Mode::Campaign))
    );
    press(session, "DDDD!D!");
    assert_eq!(session.game_at_stake().unwrap().total(), endless);
    assert_eq!(after(session, "<U!").2, endless);
}

#[test]
fn the_best_total_outlasts_undoing_and_a_worse_game() {
    let session = &mut Session::default();
    press(session, "!RRRDDRRRRUURRRRzzzpU!D!D!R");
    assert_eq!(session.run().unwrap().total(), 1);
    assert_eq!(session.current_best_total(), Some(15));
    assert_eq!(session.best_endless_total(Difficulty::Easy), None);
}

#[test]
fn a_typed_number_leads_to_its_lake_and_not_to_the_game_in_hand() {
    let session = &mut Session::default();
    press(session, "DDD!7!");
    work(session);
    press(session, "DpU!DDDD!33");
    assert_eq!(
        session.selected_command(),
        Some(Command::StartEndless(Difficulty::Easy))
    );
}
