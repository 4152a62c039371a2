//! Groups, locks, and lining shapes up.

use super::*;
use crate::paint::model::arranging::Arrangement;

/// An editor of three squares of 10, 20 and 40, with Select in hand.
fn three() -> Editor {
    Editor::with(
        Tool::Select,
        [
            square(0., 0., 10.),
            square(100., 100., 20.),
            square(300., 200., 40.),
        ],
    )
}

/// That, with the first and the last grouped and nothing selected.
fn grouped() -> Editor {
    let mut editor = three();
    editor.select(editor.drawing().ids_at(&[0, 2]));
    editor.group();
    editor.cancel();
    editor
}

#[test]
fn a_group_is_selected_whole_and_turns_about_its_joint_centre_of_mass() {
    let mut editor = grouped();
    editor.clicks(&[(300., 220.)]);
    assert_eq!(editor.selected_indices(), [1, 2]);
    editor.turn(crate::paint::model::page::PageTurn::Half);
    let centre = (Vec2::new(5., 5.) * 100. + Vec2::new(320., 220.) * 1600.) / 1700.;
    assert_near(
        editor.drawing().shapes[1].bounds().center(),
        (2. * centre - Vec2::new(5., 5.)).into(),
    );
}

#[test]
fn shift_and_the_keyboard_take_a_group_as_one_until_it_is_ungrouped() {
    let mut editor = grouped();
    editor.select_all();
    editor.stroke(&[Point::new(300., 220.)], true);
    assert_eq!(editor.selected_indices(), [0]);
    editor.select_next(Stacking::Lower);
    assert_eq!(editor.selected_indices(), [1, 2]);
    editor.ungroup();
    editor.clicks(&[(300., 220.)]);
    assert_eq!(editor.selected_indices(), [2]);
    editor.ungroup();
    assert_eq!(editor.take_notice(), Some(Notice::NoGroup));
}

#[test]
fn a_copy_or_an_image_of_a_group_is_a_group_of_its_own() {
    let mut editor = grouped();
    editor.clicks(&[(300., 220.)]);
    editor.add_image(Transformation::Rotate(30.));
    editor.duplicate(VISIBLE);
    let groups = editor
        .drawing()
        .shapes
        .iter()
        .map(|shape| shape.tags().group);
    assert_eq!(Vec::from_iter(groups.flatten()), [0, 0, 1, 1, 2, 2]);
}

#[test]
fn a_locked_shape_is_neither_selected_nor_erased_until_all_are_unlocked() {
    let mut editor = three();
    editor.clicks(&[(100., 110.)]);
    editor.lock();
    let locked = editor.drawing().shapes[1].clone();
    editor.take_notice();
    editor.clicks(&[(100., 110.)]);
    assert_eq!(editor.take_notice(), Some(Notice::Locked));
    editor.set_tool(Tool::Eraser);
    for whole_shapes in [false, true] {
        editor.eraser.whole_shapes = whole_shapes;
        editor.drag(&[(90., 110.), (130., 110.)]);
    }
    editor.select_all();
    editor.delete();
    editor.select_next(Stacking::Raise);
    assert!(editor.selection().is_empty());
    assert_eq!(Vec::from_iter(editor.drawing().shapes.clone()), [locked]);
    editor.unlock_all();
    assert_eq!(editor.selected_indices(), [0]);
}

#[test]
fn shapes_align_with_each_other_and_a_lone_group_with_the_page() {
    let mut editor = three();
    editor.select_all();
    editor.arrange(Arrangement::Right);
    editor.arrange(Arrangement::Middle);
    assert_eq!(
        [0, 1, 2].map(|index| (editor.bounds(index).x1, editor.bounds(index).center().y)),
        [(340., 120.); 3]
    );

    let mut editor = grouped();
    editor.clicks(&[(300., 220.)]);
    editor.arrange(Arrangement::Centre);
    assert_eq!((editor.bounds(1).x0, editor.bounds(2).x1), (310., 650.));
}

#[test]
fn distributing_makes_equal_gaps_and_takes_three() {
    let mut editor = three();
    editor.select_all();
    editor.arrange(Arrangement::SpreadAcross);
    assert_eq!(
        [0, 1, 2].map(|index| editor.bounds(index).x0),
        [0., 145., 300.]
    );

    let mut editor = grouped();
    editor.select_all();
    editor.arrange(Arrangement::SpreadDown);
    assert_eq!(editor.take_notice(), Some(Notice::TooFewToSpread));
}
