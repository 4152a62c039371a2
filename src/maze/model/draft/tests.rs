//! How a draft is painted, resized, undone and written.

use super::*;
use crate::maze::model::Tile;

/// The draft of `text`.
fn draft(text: &str) -> LevelDraft {
    LevelDraft::read(text.as_bytes()).unwrap()
}

/// The rows of `draft`, joined by `/`.
fn map(draft: &LevelDraft) -> String {
    let text = draft.text();
    let rows: Vec<_> = text.lines().filter(|row| !row.starts_with(';')).collect();
    rows.join("/")
}

/// Drags the piece of `symbol` through `cells`.
fn drag(draft: &mut LevelDraft, symbol: char, cells: &[(u8, u8)]) {
    let mut cells = cells.iter().map(|&(x, y)| Position { x, y });
    draft.begin_stroke(Piece::from_symbol(symbol).unwrap(), cells.next().unwrap());
    cells.for_each(|at| draft.extend_stroke(at));
    draft.end_stroke();
}

#[test]
fn a_new_draft_is_a_valid_level_with_nothing_to_save() {
    let draft = LevelDraft::default();
    assert_eq!(draft.level().unwrap().size(), draft.size());
    assert!(!draft.can_undo());
}

#[test]
fn every_piece_survives_its_symbol() {
    for piece in Piece::ALL {
        assert_eq!(Piece::from_symbol(piece.symbol()), Some(piece));
    }
}

#[test]
fn a_quick_drag_leaves_no_gap_and_is_undone_at_once() {
    let mut draft = draft("...\n...\n...");
    let before = draft.text();
    drag(&mut draft, 'W', &[(0, 0), (2, 2), (9, 2)]);
    assert_eq!(map(&draft), "WW./.WW/..W");
    draft.undo();
    assert_eq!(map(&draft), ".../.../...");
    assert!(!draft.can_undo() && draft.text() == before);
    draft.redo();
    assert_eq!(map(&draft), "WW./.WW/..W");
}

#[test]
fn a_unique_piece_moves_and_harms_nothing_on_its_way() {
    for symbol in ['S', 'D', 'K', 'Q'] {
        let mut draft = draft(&format!("{symbol}WC."));
        drag(&mut draft, symbol, &[(1, 0), (2, 0), (3, 0)]);
        assert_eq!(map(&draft), format!(".WC{symbol}"));
    }
}

#[test]
fn a_third_teleport_replaces_the_older_one() {
    let mut draft = draft("SD....");
    drag(&mut draft, 'T', &[(5, 0)]);
    assert_eq!(draft.level(), Err(LevelFault::LoneTeleport));
    drag(&mut draft, 'T', &[(2, 0)]);
    drag(&mut draft, 'T', &[(3, 0), (4, 0)]);
    assert_eq!(map(&draft), "SDT.T.");
}

#[test]
fn erasing_leaves_ice_and_then_nothing() {
    let draft = draft("CW.-");
    let beneath = [0, 1, 2, 3].map(|x| draft.beneath(Position { x, y: 0 }).symbol());
    assert_eq!(beneath, ['.', '.', ' ', ' ']);
}

#[test]
fn a_room_keeps_its_walls_when_resized() {
    let mut draft = draft("WWWW\nWSDW\nWWWW");
    draft.resize((5, 4));
    assert_eq!(map(&draft), "WWWWW/WSD.W/W...W/WWWWW");
    draft.resize((3, 3));
    assert_eq!(map(&draft), "WWW/WSW/WWW");
    draft.resize((0, 200));
    assert_eq!(draft.size(), (1, MAX_SIDE));
    draft.undo();
    draft.undo();
    assert_eq!(draft.size(), (5, 4));
}

#[test]
fn a_change_that_changes_nothing_keeps_the_redo() {
    let mut draft = draft("S.D");
    drag(&mut draft, 'C', &[(1, 0)]);
    draft.undo();
    drag(&mut draft, '.', &[(1, 0)]);
    draft.resize((3, 1));
    draft.set_caption(Caption::Title, "en", "");
    assert!(draft.can_redo() && !draft.can_undo());
}

#[test]
fn an_unfinished_level_is_saved_and_opened_again() {
    let unfinished = draft("S.L-\n-");
    assert_eq!(unfinished.level(), Err(LevelFault::NoFinish));
    let again = draft(&unfinished.text());
    assert_eq!(again.size(), (4, 2));
    assert_eq!(again.get(Position { x: 2, y: 0 }), Piece::Tile(Tile::Lock));
    assert!(LevelDraft::read(b"Dear diary").is_err() && LevelDraft::read(b"").is_err());
}

#[test]
fn comments_and_other_languages_outlive_a_new_title() {
    let file = |title| {
        format!("; format: 1\n; title: Pond\n{title}; bonus: b.txt\n; author: Azul\n;; hi\nSD\n")
    };
    let mut draft = draft(&file("; title[pt_BR]: Lagoa\n"));
    draft.set_caption(Caption::Title, "pt_BR", "");
    assert_eq!(draft.text(), file(""));
    draft.set_caption(Caption::Title, "pt_BR", "Rio");
    assert_eq!(draft.text(), file("; title[pt_BR]: Rio\n"));
    draft.undo();
    assert_eq!(draft.caption(Caption::Title, "pt_BR"), "Lagoa");
}

#[test]
fn a_cancelled_stroke_leaves_the_map_and_its_history_as_they_were() {
    let draft = &mut draft("S....D");
    drag(draft, 'C', &[(1, 0)]);
    drag(draft, 'B', &[(2, 0)]);
    draft.undo();
    // The second changes nothing, so it has nothing to take back.
    for (piece, from, to) in [('W', 2, 4), ('C', 1, 1)] {
        draft.begin_stroke(
            Piece::from_symbol(piece).unwrap(),
            Position { x: from, y: 0 },
        );
        draft.extend_stroke(Position { x: to, y: 0 });
        draft.cancel_stroke();
        assert_eq!(map(draft), "SC...D");
    }
    draft.redo();
    assert_eq!(map(draft), "SCB..D");
}
