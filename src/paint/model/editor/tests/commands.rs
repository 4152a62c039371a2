//! What the menus and the keys do to shapes.

use super::*;

#[test]
fn an_advanced_shape_comes_selected_in_the_middle_of_what_shows() {
    for preset in Preset::ALL {
        let mut editor = Editor::default();
        editor.insert(preset.figure(), VISIBLE + Vec2::new(300., 100.));
        assert_near(editor.selected()[0].bounds().center(), (500., 250.));
    }
}

#[test]
fn a_second_advanced_shape_does_not_hide_behind_the_first() {
    let mut editor = Editor::default();
    (0..2).for_each(|_| editor.insert(Preset::House.figure(), VISIBLE));
    assert_eq!(editor.bounds(1), editor.bounds(0) + Vec2::splat(20.));
}

#[test]
fn a_run_of_nudges_is_one_step() {
    let mut editor = Editor::with(Tool::Select, [square(0., 0., 10.)]);
    editor.select_all();
    (0..5).for_each(|_| editor.nudge(Vec2::new(1., 0.)));
    assert_eq!(editor.bounds(0).x0, 5.);
    editor.undo();
    assert_eq!((editor.bounds(0).x0, editor.can_undo()), (0., false));
}

#[test]
fn raising_and_lowering_pass_the_next_shape_that_overlaps() {
    let mut editor = Editor::with(Tool::Select, [0., 200., 5., 8.].map(|x| square(x, 0., 20.)));
    let order = |editor: &Editor| [0, 1, 2, 3].map(|index| editor.bounds(index).x0);
    editor.select_next(Stacking::Raise);
    editor.restack(Stacking::Raise);
    assert_eq!(order(&editor), [200., 5., 0., 8.]);
    editor.restack(Stacking::Lower);
    assert_eq!(order(&editor), [200., 0., 5., 8.]);
}

#[test]
fn a_copy_never_lies_exactly_on_another() {
    let mut editor = Editor::with(Tool::Select, [square(0., 0., 50.)]);
    let copied = vec![editor.drawing().shapes[0].clone()];
    (0..2).for_each(|_| editor.paste(&copied, VISIBLE));
    assert_eq!(
        [0, 1, 2].map(|index| editor.bounds(index).x0),
        [0., 20., 40.]
    );
}

#[test]
fn a_photo_pasted_as_the_page_gets_the_pen_of_an_opened_one() {
    let photo = Arc::new(Picture {
        bytes: Vec::new(),
        size: PixelSize::new(6000, 4000).unwrap(),
    });
    let mut editor = Editor::default();
    editor.paste_picture(&Drawing::of_picture(photo), VISIBLE);
    assert_eq!((editor.style().width, editor.text_size), (21., 196.));
}
