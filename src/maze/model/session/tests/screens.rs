//! The way through the screens.

use super::support::{after, playing, press, work};
use crate::maze::model::job::{Job, JobResult};
use crate::maze::model::{Advice, Command, Effect, Ending, Mode, Request, Screen, Session, Source};

#[test]
fn restarting_takes_back_the_levels_points_and_skipping_keeps_them() {
    let session = &mut playing(&["S.D", "SC.D", "SD"]);
    assert_eq!(after(session, "RRR"), (Screen::Play, Some(2), 12));
    assert_eq!(after(session, "r"), (Screen::Play, Some(2), 2));
    assert_eq!(after(session, "Rn"), (Screen::Play, Some(3), 12));
}

#[test]
fn game_over_says_why_and_restarts_from_the_beginning() {
    for (keys, ending, total) in [
        ("RL", Ending::Completed, 2),
        ("Rn", Ending::Skipped, 1),
        ("RR", Ending::Stuck, 11),
        ("Rq", Ending::GaveUp, 1),
        ("RpDD!", Ending::GaveUp, 1),
    ] {
        let session = &mut playing(&["SD", "DSC"]);
        assert_eq!(
            after(session, keys),
            (Screen::GameOver(ending), Some(2), total)
        );
        assert_eq!(after(session, "UU!"), (Screen::Play, Some(1), 0));
    }
}

#[test]
fn a_stuck_player_may_try_the_level_again() {
    assert_eq!(
        after(&mut playing(&["SD", "DSC"]), "RRr"),
        (Screen::Play, Some(2), 1)
    );
}

#[test]
fn a_level_with_no_first_move_is_lost_at_once() {
    assert_eq!(playing(&["SWD"]).screen(), Screen::GameOver(Ending::Stuck));
}

#[test]
fn the_secret_leads_to_the_bonus_level_and_then_to_the_next() {
    let session = &mut playing(&["DSIQ", "SD"]);
    assert_eq!(after(session, "RR"), (Screen::Play, None, 2));
    assert_eq!(after(session, "Rr"), (Screen::Play, None, 2));
    assert_eq!(after(session, "RR"), (Screen::Play, Some(2), 13));
}

#[test]
fn a_pause_keeps_the_game_as_it_was() {
    let session = &mut playing(&["S..D"]);
    assert_eq!(after(session, "R<DUn"), (Screen::Pause, Some(1), 1));
    assert_eq!(after(session, "R"), (Screen::Play, Some(1), 1));
}

#[test]
fn the_chooser_is_a_grid_that_starts_at_any_level() {
    assert_eq!(
        after(&mut Session::default(), "DDRDRRL!"),
        (Screen::Play, Some(10), 0)
    );
}

#[test]
fn only_the_main_menu_quits() {
    let session = &mut playing(&["SD"]);
    assert_eq!(press(session, "qq"), Effect::Switched);
    assert_eq!(press(session, "q"), Effect::Requested(Request::Quit));
    assert_eq!(press(session, "UR"), Effect::Requested(Request::Quit));
}

#[test]
fn undo_goes_back_from_being_stuck_and_through_restarts_and_finishes() {
    let session = &mut playing(&["SD", "DS.C"]);
    assert_eq!(after(session, "RRR!"), (Screen::Play, Some(2), 2));
    assert_eq!(after(session, "rz"), (Screen::Play, Some(2), 2));
    assert_eq!(after(session, "zzz"), (Screen::Play, Some(1), 0));
    assert_eq!(after(session, "yy"), (Screen::Play, Some(2), 2));
}

#[test]
fn a_hint_stays_while_it_is_followed_and_goes_when_it_is_not() {
    let session = &mut playing(&["S...D\n-.."]);
    press(session, "h");
    work(session);
    press(session, "R");
    assert!(matches!(session.advice(), Some(Advice::Ready(_))) && session.job().is_none());
    press(session, "R");
    assert_eq!(session.advice(), None);
}

#[test]
fn a_level_with_no_full_clear_gives_three_stars_for_its_best() {
    let session = &mut playing(&["..S.D"]);
    work(session);
    press(session, "RR");
    assert_eq!(session.award().unwrap().stars, 3);
}

#[test]
fn the_game_in_hand_waits_in_the_menu_until_another_is_begun() {
    let session = &mut Session::default();
    press(session, "!RRpU!");
    assert_eq!(after(session, "D!D!"), (Screen::Play, Some(1), 0));
    assert_eq!(after(session, "pU!!"), (Screen::Play, Some(1), 2));
    assert!(session.take_changes().unwrap().games[0].game.is_some());
    assert_eq!(after(session, "pU!D!D!RpU!!"), (Screen::Play, Some(1), 1));
}

#[test]
fn a_game_that_was_left_can_be_taken_up_at_once_or_from_the_menu() {
    let session = &mut Session::default();
    for keys in ["!RRq!", "qz", "q<!"] {
        assert_eq!(after(session, keys), (Screen::Play, Some(1), 2), "{keys}");
    }
    press(session, "q");
    assert!(session.take_changes().unwrap().games[0].game.is_some());
}

#[test]
fn every_way_to_a_new_game_asks_first_and_no_is_the_ready_answer() {
    // Start, a chosen level, and restarting the game.
    for keys in ["pU!D", "pU!DDD!R", "qD"] {
        let session = &mut Session::default();
        press(session, "!RRn");
        press(session, keys);
        let place = (session.screen(), session.selected());
        for no in ["!", "<"] {
            press(session, "!");
            assert_eq!(session.screen(), Screen::Question, "{keys}");
            press(session, no);
            assert_eq!((session.screen(), session.selected()), place);
            assert_eq!(session.game_in_hand(Mode::Campaign).unwrap().total(), 2);
        }
        press(session, "!D!");
        work(session);
        assert_eq!(session.screen(), Screen::Play, "{keys}");
        assert_eq!(session.run().unwrap().total(), 0);
    }
}

#[test]
fn a_skipped_last_level_earns_nothing_and_can_be_gone_back_to() {
    let session = &mut Session::default();
    let last = session.campaign().levels().len();
    session.execute(Command::StartAt(last - 1));
    press(session, "n");
    assert_eq!(session.screen(), Screen::GameOver(Ending::Skipped));
    assert_eq!(session.award(), None);
    assert_eq!(after(session, "<!!"), (Screen::Play, Some(last), 0));
}

#[test]
fn endless_play_goes_on_to_the_next_seed_and_can_be_continued() {
    let session = &mut Session::default();
    press(session, "DDD!!");
    work(session);
    let source = session.run().unwrap().source();
    press(session, "UDLRn");
    work(session);
    let run = session.run().unwrap();
    assert!(
        matches!(source, Source::Endless(endless) if run.source() == Source::Endless(endless.next()))
    );
    let back = run
        .save()
        .unwrap()
        .restore(session.campaign(), &[])
        .unwrap();
    assert_eq!((back.game(), back.total()), (run.game(), run.total()));
}

#[test]
fn a_skip_in_endless_play_can_be_taken_back() {
    let session = &mut Session::default();
    press(session, "DDD!7!");
    work(session);
    press(session, "UDLR");
    let before = session.run().unwrap().clone();
    press(session, "n");
    work(session);
    press(session, "z");
    let run = session.run().unwrap();
    assert_eq!((run.source(), run.game()), (before.source(), before.game()));
}

#[test]
fn restarting_the_game_within_its_first_level_can_be_undone() {
    let session = &mut Session::default();
    assert_eq!(after(session, "!RRqD!"), (Screen::Play, Some(1), 0));
    assert_eq!(after(session, "z"), (Screen::Play, Some(1), 2));
}

#[test]
fn a_typed_seed_can_be_mended_never_overflows_and_lasts_for_one_visit() {
    let session = &mut Session::default();
    press(session, "DDD!");
    for (keys, seed) in [
        ("#", None),
        ("0", Some(0)),
        ("429#", Some(42)),
        ("##", None),
        ("18446744073709551616", Some(u64::MAX / 10)),
        ("55", Some(u64::MAX)),
        ("<DDD!", None),
    ] {
        press(session, keys);
        assert_eq!(session.seed(), seed, "after {keys}");
    }
}

#[test]
fn an_abandoned_hint_stops_thinking_and_can_be_asked_for_again() {
    let session = &mut Session::default();
    press(session, "!h");
    assert_eq!(session.abandon_job(), Effect::Updated);
    assert_eq!((session.advice(), session.job()), (None, None));
    press(session, "h");
    assert!(matches!(session.job(), Some(Job::Hint { .. })));
}

#[test]
fn a_quick_hint_stays_when_the_longer_search_is_abandoned() {
    let session = &mut Session::default();
    press(session, "!h");
    let mut quick = session.job().unwrap().run(&|| true);
    if let JobResult::Hint(Some(hint)) = &mut quick {
        hint.settled = false;
    }
    session.receive(quick);
    assert!(matches!(
        session.job(),
        Some(Job::Hint { patient: true, .. })
    ));
    session.abandon_job();
    assert!(matches!(session.advice(), Some(Advice::Ready(_))));
    assert_eq!(session.job(), None);
}

#[test]
fn an_abandoned_rating_is_not_asked_for_again() {
    let session = &mut playing(&["S..D"]);
    assert!(matches!(session.job(), Some(Job::Rate(_))));
    session.abandon_job();
    press(session, "Rr");
    assert_eq!(session.job(), None);
    assert_eq!(session.abandon_job(), Effect::Nothing);
}

#[test]
fn an_abandoned_first_level_of_endless_play_goes_back_to_its_menu() {
    let session = &mut Session::default();
    press(session, "DDD!7D!");
    assert_eq!(session.abandon_job(), Effect::Switched);
    assert_eq!(
        (session.screen(), session.selected()),
        (Screen::Difficulties, 1)
    );
    assert_eq!((session.seed(), session.job()), (Some(7), None));
}

#[test]
fn an_abandoned_later_level_of_endless_play_leaves_the_game_to_continue() {
    let session = &mut Session::default();
    press(session, "DDD!7!");
    work(session);
    let (preparing, _, total) = after(session, "UDLRn");
    session.abandon_job();
    assert_eq!((session.screen(), session.job()), (Screen::MainMenu, None));
    assert_eq!(after(session, "!"), (preparing, Some(1), total));
}
