//! Playing packs, their new versions, their results, and lists that scroll.

use super::support::{after, press, work};
use crate::maze::model::{
    Command, Library, Mode, PackId, PackText, PupilResults, Screen, Session, Standing,
};

/// Has `session` open the pack of these `maps`, which is kept in `library`.
fn open(session: &mut Session, library: &mut Library, maps: &[&str]) -> PackId {
    let text: String = maps.iter().map(|map| format!("[level]\n{map}\n")).collect();
    let id = library
        .add(&PackText::read(text.as_bytes()).unwrap(), "a.gelo".into())
        .unwrap();
    session.leave_pack();
    session.set_packs(library.packs());
    session.execute(Command::ShowPack(id));
    id
}

/// The stars of each level of the pack `id`.
fn stars(session: &Session, id: PackId) -> Vec<u8> {
    let levels = session.pack(id).unwrap().campaign.levels().iter();
    levels
        .map(|level| session.record(level).unwrap_or_default().stars)
        .collect()
}

#[test]
fn stars_follow_a_level_that_is_moved_or_retitled_but_not_one_whose_map_is_edited() {
    let (session, library) = (&mut Session::default(), &mut Library::default());
    let id = open(session, library, &["SD", "S.D", "SD"]);
    press(session, "!RRR");
    assert_eq!(stars(session, id), [3, 3, 0]);
    assert_eq!(
        open(session, library, &["SCD", "; title: New\nSD", "S.D"]),
        id
    );
    assert_eq!(stars(session, id), [0, 3, 3]);
    open(session, library, &["SBD"]);
    assert_eq!(stars(session, id), [0]);
    assert_eq!(
        session.best_total(&session.pack(id).unwrap().campaign),
        None
    );
}

#[test]
fn a_game_in_an_edited_level_goes_on_from_its_start_with_the_points_before_it() {
    let (session, library) = (&mut Session::default(), &mut Library::default());
    open(session, library, &["SCD", "S..D"]);
    assert_eq!(after(session, "!RRR"), (Screen::Play, Some(2), 12));
    open(session, library, &["SCD", "S..D", "SD"]);
    assert_eq!(after(session, "!"), (Screen::Play, Some(2), 12));
    open(session, library, &["SCD", "S.C.D"]);
    assert_eq!(after(session, "!"), (Screen::Play, Some(2), 11));
}

#[test]
fn the_results_tell_solved_from_hinted_skipped_begun_and_untried() {
    let (session, library) = (&mut Session::default(), &mut Library::default());
    let id = open(session, library, &["SD", "S.D", "S..D", "S...D", "S....D"]);
    // A hint after three stars costs nothing, nor does a skip that is undone; a restart does not
    // wash a hint away.
    press(session, "!RzhRRhrRRnnzR");
    let records = session.take_changes().unwrap().records;
    let pupil = PupilResults::new(String::new(), session.pack(id).unwrap(), Some(&records));
    assert_eq!(
        Vec::from_iter(pupil.levels.unwrap().iter().map(|level| level.0)),
        Standing::ALL
    );
}

#[test]
fn a_packs_level_with_no_full_clear_gives_three_stars_for_its_best() {
    let (session, library) = (&mut Session::default(), &mut Library::default());
    let id = open(session, library, &["..S.D"]);
    press(session, "!");
    work(session);
    press(session, "RR");
    assert_eq!(stars(session, id), [3]);
}

#[test]
fn a_pack_that_is_removed_leaves_the_screen_and_continue() {
    let (session, library) = (&mut Session::default(), &mut Library::default());
    let id = open(session, library, &["S..D"]);
    press(session, "!R");
    session.execute(Command::ShowPack(id));
    session.set_packs(Vec::new());
    assert_eq!(session.screen(), Screen::Chooser);
    assert!(session.game_in_hand(Mode::Pack(id)).is_none());
}

#[test]
fn the_highlight_stays_in_sight_however_a_long_list_is_gone_through() {
    let (session, library) = (&mut Session::default(), &mut Library::default());
    open(session, library, &["SD"; 100]);
    let mut rows = Vec::new();
    for step in 0..300 {
        match step % 7 {
            0 => session.execute(Command::ScrollTo(step % 17)),
            turn => press(session, &"DDRULL"[turn - 1..turn]),
        };
        let menu = session.menu();
        let row = menu.items[session.selected()].row;
        assert!(session.rows_in_sight().contains(&row) || row >= menu.list_rows);
        assert!(session.rows_in_sight().end <= menu.list_rows);
        rows.push(row);
    }
    assert!(rows.contains(&0) && rows.contains(&12));
}

#[test]
fn the_chooser_opens_with_the_newest_pack_in_sight() {
    let (session, library) = (&mut Session::default(), &mut Library::default());
    for number in 0..20 {
        let pack = PackText::read(format!("; name: {number}\n[level]\nSD").as_bytes());
        library.add(&pack.unwrap(), number.to_string()).unwrap();
        session.set_packs(library.packs());
        session.execute(Command::ChooseLevel);
        assert_eq!(session.rows_in_sight().start, 0);
    }
}
