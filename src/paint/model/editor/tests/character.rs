//! The shapes of a character.

use super::*;

/// An editor in which the pencil has drawn a line 360 long, and then one of 72.
fn with_two_strokes() -> Editor {
    let mut editor = Editor::with(Tool::Pencil, []);
    editor.stroke(&points(&[(20., 100.), (380., 100.)]), false);
    editor.stroke(&points(&[(100., 200.), (172., 200.)]), false);
    editor
}

#[test]
fn with_a_pencil_in_hand_the_character_is_the_whole_drawing_in_lines_that_show() {
    let shapes = with_two_strokes().character_shapes();
    let widths = Vec::from_iter(shapes.iter().map(|shape| shape.style().width.round()));
    assert_eq!(widths, [10.0, 10.0]);
}

#[test]
fn with_select_in_hand_the_character_is_what_was_clicked() {
    let mut editor = with_two_strokes();
    editor.set_tool(Tool::Select);
    editor.clicks(&[(130., 200.)]);
    let shapes = editor.character_shapes();
    assert_eq!((shapes.len(), shapes[0].bounds()), (1, editor.bounds(1)));
}
