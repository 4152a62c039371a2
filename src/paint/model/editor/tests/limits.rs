//! What the editor does when a drawing is full.

use super::*;
use crate::paint::model::limits::Limit;
use crate::paint::model::testing::shape;

/// A picture of 100 megapixels, whose file is empty.
fn poster() -> Arc<Picture> {
    Arc::new(Picture {
        bytes: Vec::new(),
        size: PixelSize::new(10_000, 10_000).unwrap(),
    })
}

#[test]
fn a_change_past_a_limit_is_refused_once_and_leaves_the_drawing_and_its_undo_alone() {
    let mut editor = Editor::with(Tool::Select, [square(0., 0., 9.)]);
    (0..20).for_each(|_| editor.insert_pictures([poster()], VISIBLE));
    assert_eq!(editor.take_notice(), None);
    let full = editor.drawing().clone();
    editor.insert_pictures([poster()], VISIBLE);
    assert_eq!(editor.take_notice(), Some(Notice::Full(Limit::Pixels)));
    assert_eq!(editor.take_notice(), None);
    assert!(Arc::ptr_eq(editor.drawing(), &full));
    assert_eq!(
        format::read(&format::write(&full).unwrap())
            .unwrap()
            .drawing,
        *full
    );
    editor.undo();
    assert_eq!(editor.drawing().shapes.len(), 20);
}

#[test]
fn copies_of_one_picture_count_once() {
    let mut editor = Editor::with(Tool::Select, [shape(Figure::Picture(poster()))]);
    for _ in 0..6 {
        editor.select_all();
        editor.duplicate(VISIBLE);
    }
    assert_eq!(editor.drawing().shapes.len(), 64);
}

#[test]
fn doubling_a_scribble_again_and_again_stops_at_the_limit_on_points() {
    let zigzag = (0..50_000).map(|step| Point::new(f64::from(step % 300), f64::from(step % 7)));
    let mut editor = Editor::with(Tool::Select, [shape(Figure::Freehand(zigzag.collect()))]);
    for _ in 0..7 {
        editor.select_all();
        editor.duplicate(VISIBLE);
    }
    assert_eq!(editor.take_notice(), Some(Notice::Full(Limit::Points)));
    assert_eq!(editor.drawing().shapes.len(), 64);
}
