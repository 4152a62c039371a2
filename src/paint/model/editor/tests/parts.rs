//! Selecting, moving and erasing parts of the page's picture.

use super::*;

const BOX: [(f64, f64); 2] = [(100., 100.), (160., 140.)];

#[test]
fn a_selected_part_changes_nothing_until_it_is_moved() {
    for tool in [Tool::Marquee, Tool::Select] {
        let mut editor = Editor::on_photo(tool, []);
        let opened = editor.drawing().clone();
        editor.drag(&BOX);
        assert_eq!(
            (editor.tool(), editor.selected()[0].bounds()),
            (Tool::Select, Rect::new(100., 100., 160., 140.))
        );
        editor.restyle(Restyle::Foreground(RED));
        editor.clicks(&[(130., 120.)]);
        assert!(Arc::ptr_eq(&editor.scene().still, &opened));
        editor.cancel();
        assert!(Arc::ptr_eq(editor.drawing(), &opened) && !editor.can_undo());
    }
}

#[test]
fn a_moved_part_leaves_a_gap_lands_on_whole_pixels_and_is_one_step() {
    let mut editor = Editor::on_photo(Tool::Marquee, []);
    editor.drag(&BOX);
    editor.drag(&[(130., 120.), (310.4, 220.4)]);
    assert_eq!(
        editor.drawing().shapes[0].bounds(),
        Rect::new(280., 200., 340., 240.)
    );
    assert!(!editor.has_picture_at((130., 120.)) && editor.has_picture_at((98., 120.)));
    editor.undo();
    assert!(
        editor.has_picture_at((130., 120.))
            && editor.drawing().shapes.is_empty()
            && !editor.can_undo()
    );
}

#[test]
fn a_deleted_part_leaves_a_gap_and_a_copied_one_none() {
    let mut editor = Editor::on_photo(Tool::Marquee, []);
    editor.drag(&BOX);
    editor.duplicate(VISIBLE);
    assert!(editor.has_picture_at((101., 101.)));
    assert_eq!(editor.bounds(0), Rect::new(120., 120., 180., 160.));
    editor.set_tool(Tool::Marquee);
    editor.drag(&[(10., 10.), (50., 50.)]);
    editor.delete();
    assert!(!editor.has_picture_at((30., 30.)));
    assert_eq!(editor.drawing().shapes.len(), 1);
}

#[test]
fn a_lassoed_part_turns_about_its_own_centre_of_mass() {
    let mut editor = Editor::on_photo(Tool::Lasso, []);
    editor.drag(&[(30., 30.), (120., 30.), (30., 90.)]);
    editor
        .propose_transformation(Transformation::Rotate(90.), Original::Moves)
        .unwrap();
    editor.accept();
    assert_near(editor.drawing().shapes[0].mass().centre, (60., 50.));
    assert_eq!(editor.bounds(0), Rect::new(40., -10., 100., 80.));
}

#[test]
fn shapes_inside_a_part_go_with_it_and_stay_above_it() {
    let mut editor = Editor::on_photo(
        Tool::Marquee,
        [square(110., 110., 9.), square(150., 130., 50.)],
    );
    editor.drag(&BOX);
    editor.nudge(Vec2::new(0., -50.));
    assert!(matches!(editor.figures()[0], Figure::Cutout(_)));
    assert_eq!(
        [0, 1, 2].map(|index| editor.bounds(index).y0),
        [50., 60., 130.]
    );
}

#[test]
fn a_part_is_cut_from_the_inserted_picture_under_it_and_only_from_what_that_has() {
    let mut editor = Editor::on_photo(Tool::Select, []);
    editor.insert_pictures([picture(100, 100, "sticker")], VISIBLE);
    editor.set_tool(Tool::Marquee);
    editor.drag(&[(140., 90.), (200., 150.)]);
    assert_eq!(
        editor.selected()[0].bounds(),
        Rect::new(150., 100., 200., 150.)
    );
    editor.delete();
    assert!(
        editor.has_picture_at((170., 120.))
            && !editor.drawing().shapes[0].encloses((170., 120.).into())
    );
}

#[test]
fn a_pasted_part_shares_the_file_that_the_drawing_has() {
    let mut editor = Editor::on_photo(Tool::Marquee, []);
    editor.drag(&BOX);
    let copied = Drawing {
        shapes: editor.selected().into(),
        ..Drawing::default()
    };
    let clipboard = format::read(&format::write(&copied).unwrap())
        .unwrap()
        .drawing;
    editor.paste(&Vec::from_iter(clipboard.shapes), VISIBLE);
    assert_eq!(editor.bounds(0).x0, 120.);
    assert_eq!(
        format::read(&format::write(editor.drawing()).unwrap())
            .unwrap()
            .pictures
            .len(),
        1
    );
}

#[test]
fn an_outline_around_nothing_says_so() {
    let mut editor = Editor::with(Tool::Marquee, []);
    editor.drag(&BOX);
    assert_eq!(
        (editor.take_notice(), editor.tool()),
        (Some(Notice::NothingCaught), Tool::Marquee)
    );
}

#[test]
fn the_eraser_rubs_out_a_bare_picture_even_after_a_part_of_it_has_moved() {
    for whole_shapes in [false, true] {
        let mut editor = Editor::on_photo(Tool::Marquee, []);
        editor.drag(&BOX);
        editor.nudge(Vec2::new(9., 0.));
        editor.set_tool(Tool::Eraser);
        editor.eraser.whole_shapes = whole_shapes;
        editor.clicks(&[(300., 200.)]);
        assert!(!editor.has_picture_at((300., 200.)));
    }
}

#[test]
fn under_shapes_the_eraser_spares_the_picture_and_points_to_its_switch() {
    let mut editor = Editor::on_photo(Tool::Eraser, [line((0., 50.), (200., 50.))]);
    editor.clicks(&[(100., 50.)]);
    assert_eq!(
        (editor.has_picture_at((100., 50.)), editor.take_notice()),
        (true, None)
    );
    editor.clicks(&[(300., 200.)]);
    assert_eq!(
        (editor.has_picture_at((300., 200.)), editor.take_notice()),
        (true, Some(Notice::PictureSpared))
    );
    editor.eraser.picture_too = true;
    editor.clicks(&[(300., 200.)]);
    assert_eq!(
        (editor.has_picture_at((300., 200.)), editor.take_notice()),
        (false, None)
    );
}
