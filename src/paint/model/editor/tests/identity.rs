//! Which shape an id means, as the drawing is edited.

use super::*;
use crate::paint::model::bucket::{self, Bitmap};

/// An editor of three squares that overlap, with the lowest selected.
fn three_squares() -> Editor {
    let mut editor = Editor::with(Tool::Select, [0., 30., 60.].map(|x| square(x, 0., 100.)));
    editor.select_next(Stacking::Raise);
    editor
}

#[test]
fn a_shape_keeps_its_id_through_any_change_and_its_undo_and_redo() {
    let changes: [fn(&mut Editor); 6] = [
        |editor| editor.drag(&[(15., 50.), (15., 90.)]),
        |editor| editor.drag(&[(0., 0.), (10., 20.)]),
        |editor| editor.nudge(Vec2::new(1., 0.)),
        |editor| editor.restyle(Restyle::Foreground(RED)),
        |editor| {
            editor.set_tool(Tool::Eraser);
            editor.clicks(&[(0., 50.)]);
        },
        |editor| {
            editor.set_tool(Tool::Crop);
            editor.drag(&[(10., 10.), (200., 200.)]);
        },
    ];
    for change in changes {
        let mut editor = three_squares();
        // Numbering the shapes afresh would now give other ids.
        editor.restack(Stacking::Raise);
        let (ids, before) = (editor.ids(), editor.drawing().clone());
        change(&mut editor);
        assert_ne!(editor.drawing().shapes[1], before.shapes[1]);
        assert_eq!(editor.ids(), ids);
        editor.undo();
        assert_eq!(editor.ids(), ids);
        editor.redo();
        assert_eq!(editor.ids(), ids);
    }
}

#[test]
fn restacking_carries_the_ids_and_the_selection_along() {
    let mut editor = three_squares();
    let ids = editor.ids();
    editor.restack(Stacking::Raise);
    assert_eq!(editor.ids(), [ids[1], ids[0], ids[2]]);
    assert_eq!(*editor.selection(), [ids[0]].into());
    assert_eq!(editor.selected_indices(), [1]);
}

#[test]
fn the_selection_is_given_from_the_bottom_whatever_its_ids() {
    let mut editor = three_squares();
    editor.restack(Stacking::Raise);
    editor.select_all();
    editor.nudge(Vec2::new(1., 0.));
    let lefts: Vec<_> = editor
        .selected()
        .iter()
        .map(|shape| shape.bounds().x0)
        .collect();
    assert_eq!(lefts, [31., 1., 61.]);
}

#[test]
fn a_duplicate_or_a_pasted_shape_gets_an_id_of_its_own() {
    let mut editor = three_squares();
    let copied = editor.selected();
    editor.duplicate(VISIBLE);
    editor.paste(&copied, VISIBLE);
    assert_eq!(ShapeIds::from_iter(editor.ids()).len(), 5);
}

#[test]
fn a_new_shape_does_not_inherit_the_id_of_a_deleted_one() {
    let mut editor = three_squares();
    let deleted = editor.ids();
    editor.select_all();
    editor.delete();
    editor.insert(Preset::House.figure(), VISIBLE);
    assert!(!deleted.contains(&editor.ids()[0]));
}

#[test]
fn paint_poured_beneath_them_leaves_the_selection_and_a_proposal_with_their_shape() {
    let mut editor = three_squares();
    editor.change_page(|drawing| drawing.resized(PixelSize::new(200, 150)?));
    let selection = editor.selection().clone();
    editor
        .propose_transformation(
            Transformation::Translate(Vec2::new(5., 0.)),
            Original::Moves,
        )
        .unwrap();
    let paper = Bitmap::new(200, vec![[255; 3]; 200 * 150]);
    let flood = bucket::flood(&paper, 1., (180., 130.).into());
    editor.pour(&flood.unwrap(), RED);
    editor.accept();
    assert_eq!(*editor.selection(), selection);
    assert_eq!(editor.selected_indices(), [1]);
    assert_eq!(editor.bounds(1).x0, 5.);
}
