//! Walking by clicks and by drags.

use super::support::{playing, press};
use crate::maze::model::{Advice, Ending, Position, Screen, Session};

/// The tile in a column and a row.
fn tile((x, y): (u8, u8)) -> Position {
    Position { x, y }
}

/// Where the hero stands, and the total score.
fn standing(session: &Session) -> ((u8, u8), u32) {
    let run = session.run().unwrap();
    ((run.game().hero().x, run.game().hero().y), run.total())
}

/// Drags over the tiles of `path`, and says how the game then stands.
fn drag(session: &mut Session, path: &[(u8, u8)]) -> ((u8, u8), u32) {
    for pair in path.windows(2) {
        session.drag_over(tile(pair[0]), tile(pair[1]));
    }
    standing(session)
}

#[test]
fn a_click_walks_straight_until_the_tile_or_whatever_is_in_the_way() {
    let session = &mut playing(&["S..W.\n.....\n....D"]);
    session.click_tile(tile((1, 0)));
    assert_eq!(standing(session), ((1, 0), 1));
    session.click_tile(tile((4, 0)));
    assert_eq!(standing(session), ((2, 0), 2));
}

#[test]
fn a_click_out_of_line_moves_nothing_and_says_how_to_walk() {
    let session = &mut playing(&["S..\n..D"]);
    session.click_tile(tile((2, 1)));
    assert_eq!(
        (standing(session), session.advice()),
        (((0, 0), 0), Some(&Advice::Walking))
    );
    press(session, "R");
    assert_eq!(session.advice(), None);
}

#[test]
fn a_click_goes_no_further_than_a_finish_or_a_teleport() {
    for (map, place) in [("S.D..", (0, 0)), ("T.STW\n---D", (0, 0))] {
        let session = &mut playing(&[map, "S....D"]);
        assert!(session.click_tile(tile((4, 0))).has_left);
        assert_eq!(standing(session).0, place, "{map}");
    }
}

#[test]
fn the_way_that_is_shown_stops_at_a_secret_passage_but_a_click_goes_in() {
    let session = &mut playing(&["DS.I.Q"]);
    assert_eq!(session.steps_to(tile((4, 0))).len(), 1);
    session.click_tile(tile((4, 0)));
    assert_eq!(standing(session), ((4, 0), 3));
}

#[test]
fn a_quick_drag_walks_every_tile_and_dragging_back_undoes() {
    let session = &mut playing(&["S....\n.....\n....D"]);
    assert_eq!(
        drag(session, &[(0, 0), (4, 0), (4, 1), (2, 1)]),
        ((2, 1), 7)
    );
    assert_eq!(
        drag(session, &[(2, 1), (4, 1), (4, 0), (1, 0)]),
        ((1, 0), 1)
    );
    press(session, "y");
    assert_eq!(standing(session), ((2, 0), 2));
}

#[test]
fn brushing_against_an_older_part_of_the_path_undoes_nothing() {
    let session = &mut playing(&["S....\n.....\n....D"]);
    let path = [(0, 0), (4, 0), (4, 1), (2, 1), (2, 0), (1, 0), (1, 1)];
    assert_eq!(drag(session, &path), ((1, 1), 8));
}

#[test]
fn a_cut_corner_is_walked_round() {
    assert_eq!(
        drag(&mut playing(&["SW\n..\nWD"]), &[(0, 0), (1, 1)]),
        ((1, 1), 2)
    );
}

#[test]
fn going_back_onto_double_ice_is_a_step_and_going_further_back_undoes_it_all() {
    let session = &mut playing(&["S.BC\n--.D"]);
    assert_eq!(drag(session, &[(0, 0), (3, 0), (2, 0)]), ((2, 0), 13));
    assert_eq!(drag(session, &[(2, 0), (1, 0)]), ((1, 0), 1));
}

#[test]
fn a_drag_comes_back_from_a_dead_end() {
    let session = &mut playing(&["S..\n-D"]);
    drag(session, &[(0, 0), (2, 0)]);
    assert_eq!(session.screen(), Screen::GameOver(Ending::Stuck));
    assert_eq!(
        (drag(session, &[(2, 0), (1, 0)]), session.screen()),
        (((1, 0), 1), Screen::Play)
    );
}

#[test]
fn a_pointer_that_wandered_off_over_walls_does_not_pull_the_hero() {
    let session = &mut playing(&["S.....\nWWWWW.\nWWWWWD"]);
    assert_eq!(
        drag(session, &[(0, 0), (0, 2), (5, 2), (5, 0)]),
        ((0, 0), 0)
    );
}
