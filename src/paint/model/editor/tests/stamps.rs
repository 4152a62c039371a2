//! Stamps.

use super::*;

#[test]
fn a_stamp_lands_around_the_click_and_is_no_picture_to_edit() {
    let mut editor = Editor::with(Tool::Stamp, []);
    editor.take_stamp(Some(picture(600, 300, "cat")));
    editor.clicks(&[(200., 100.)]);
    assert_eq!(editor.bounds(0), Rect::new(145., 73., 255., 128.));
    assert!(!editor.drawing().has_picture());
}

#[test]
fn clicks_made_while_a_stamp_loads_leave_that_one_and_not_the_last() {
    let mut editor = Editor::with(Tool::Stamp, []);
    editor.take_stamp(Some(picture(9, 9, "cat")));
    editor.await_stamp();
    editor.clicks(&[(200., 100.), (300., 100.)]);
    let dog = picture(9, 9, "dog");
    editor.take_stamp(Some(dog.clone()));
    assert_eq!(editor.figures(), vec![Figure::Picture(dog); 2]);
}

#[test]
fn a_stamp_that_is_taken_again_is_stored_once() {
    let mut editor = Editor::with(Tool::Stamp, []);
    for x in [100., 300.] {
        editor.take_stamp(Some(picture(9, 9, "cat")));
        editor.clicks(&[(x, 100.)]);
    }
    assert_eq!(
        format::read(&format::write(editor.drawing()).unwrap())
            .unwrap()
            .pictures
            .len(),
        1
    );
}

#[test]
fn a_double_click_leaves_one_stamp() {
    let mut editor = Editor::with(Tool::Stamp, []);
    editor.take_stamp(Some(picture(9, 9, "cat")));
    editor.clicks(&[(200., 100.), (201., 100.), (220., 100.)]);
    assert_eq!(editor.figures().len(), 2);
}

#[test]
fn a_double_click_while_a_stamp_loads_leaves_one_stamp() {
    let mut editor = Editor::with(Tool::Stamp, []);
    editor.await_stamp();
    editor.clicks(&[(200., 100.), (201., 100.), (220., 100.)]);
    editor.take_stamp(Some(picture(9, 9, "cat")));
    assert_eq!(editor.figures().len(), 2);
}

#[test]
fn a_picture_of_one_pixel_stamps_too() {
    let mut editor = Editor::with(Tool::Stamp, []);
    editor.take_stamp(Some(picture(1, 1, "dot")));
    editor.clicks(&[(200., 100.)]);
    assert_eq!(editor.bounds(0), Rect::new(175., 75., 225., 125.));
}
