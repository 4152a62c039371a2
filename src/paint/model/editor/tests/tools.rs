//! What each tool makes of presses, drags and releases.

use super::*;

#[test]
fn a_drag_and_two_clicks_make_the_same_shape_and_select_it() {
    for tool in [Tool::Line, Tool::Ellipse, Tool::Rectangle] {
        let (mut dragged, mut clicked) = (Editor::with(tool, []), Editor::with(tool, []));
        dragged.drag(&[(10., 10.), (50., 30.)]);
        clicked.clicks(&[(10., 10.), (50., 30.)]);
        assert_eq!(dragged.figures(), clicked.figures());
        assert_eq!(dragged.bounds(0), Rect::new(10., 10., 50., 30.));
        assert_eq!(dragged.selected_indices(), [0]);
    }
}

#[test]
fn a_curve_is_a_line_and_two_bends() {
    let mut editor = Editor::with(Tool::Curve, []);
    editor.drag(&[(0., 0.), (90., 0.)]);
    assert_eq!(editor.prompt(), Prompt::FirstBend);
    editor.clicks(&[(30., 40.), (60., -40.)]);
    let expected = [(0., 0.), (30., 40.), (60., -40.), (90., 0.)].map(Point::from);
    assert_eq!(editor.figures(), [Figure::Curve(expected)]);
}

#[test]
fn a_polygon_closes_by_double_click_by_enter_or_on_its_first_vertex() {
    let corners = [(0., 0.), (90., 0.), (0., 60.)];
    let closings: [fn(&mut Editor); 3] = [
        |e| e.clicks(&[(1., 61.)]),
        Editor::finish,
        |e| e.clicks(&[(4., 3.)]),
    ];
    for close in closings {
        let mut editor = Editor::with(Tool::Polygon, []);
        editor.clicks(&corners);
        close(&mut editor);
        assert_eq!(editor.figures(), [Figure::Polygon(points(&corners))]);
    }
}

#[test]
fn escape_and_undo_drop_only_what_is_in_the_making() {
    for stop in [Editor::cancel, Editor::undo] {
        let mut editor = Editor::with(Tool::Polygon, []);
        editor.clicks(&[
            (0., 0.),
            (90., 0.),
            (0., 60.),
            (0., 0.),
            (200., 0.),
            (300., 0.),
            (200., 60.),
        ]);
        stop(&mut editor);
        assert_eq!((editor.figures().len(), editor.is_busy()), (1, false));
    }
}

#[test]
fn shift_makes_a_square_and_the_grid_takes_the_corners() {
    let mut editor = Editor::with(Tool::Rectangle, []);
    editor.stroke(&points(&[(10., 10.), (50., 30.)]), true);
    editor.grid_is_on = true;
    editor.drag(&[(13., 27.), (69., 92.)]);
    assert_eq!(
        [editor.bounds(0), editor.bounds(1)],
        [
            Rect::new(10., 10., 50., 50.),
            Rect::new(20., 20., 60., 100.)
        ]
    );
}

#[test]
fn a_press_that_never_ends_changes_nothing_whatever_the_tool() {
    for tool in Tool::all() {
        for break_off in [Editor::withdraw_press, Editor::abandon_gesture] {
            let mut editor = Editor::with(tool, [square(0., 0., 100.)]);
            editor.press(at((0., 50.), false));
            editor.motion(at((60., 80.), false));
            break_off(&mut editor);
            assert_eq!(editor.release(at((70., 90.), false)), None, "{tool:?}");
            assert!(
                !editor.can_undo() && editor.selection().is_empty(),
                "{tool:?}"
            );
        }
    }
}

#[test]
fn a_pinch_between_vertices_keeps_the_polygon_and_a_right_click_drops_it() {
    let corners = [(0., 0.), (90., 0.), (0., 60.)];
    let breaks: [(fn(&mut Editor), _); 2] = [
        (
            Editor::withdraw_press,
            vec![Figure::Polygon(points(&corners))],
        ),
        (Editor::abandon_gesture, vec![]),
    ];
    for (break_off, left) in breaks {
        let mut editor = Editor::with(Tool::Polygon, []);
        editor.clicks(&corners);
        editor.press(at((200., 200.), false));
        break_off(&mut editor);
        editor.finish();
        assert_eq!(editor.figures(), left);
    }
}

#[test]
fn the_bucket_pours_where_the_button_went_down() {
    let mut editor = Editor::with(Tool::Bucket, []);
    editor.press(at((10., 10.), false));
    assert_eq!(
        editor.release(at((14., 12.), false)),
        Some(ClickRequest::Fill((10., 10.).into()))
    );
}

#[test]
fn click_shift_click_and_rubber_band_select() {
    let mut editor = Editor::with(Tool::Select, [0., 100., 200.].map(|x| square(x, 100., 40.)));
    editor.clicks(&[(20., 120.)]);
    editor.stroke(&points(&[(220., 120.)]), true);
    assert_eq!(editor.selected_indices(), [0, 2]);
    editor.stroke(&points(&[(20., 120.)]), true);
    assert_eq!(editor.selected_indices(), [2]);
    editor.drag(&[(-30., 20.), (210., 190.)]);
    assert_eq!(editor.selected_indices(), [0, 1]);
    assert!(!editor.can_undo());
}

#[test]
fn handles_move_scale_and_turn_about_the_centre_of_mass() {
    let mut editor = Editor::with(Tool::Select, [square(0., 0., 100.)]);
    editor.drag(&[(50., 50.), (150., 150.)]);
    assert_eq!(editor.bounds(0), Rect::new(100., 100., 200., 200.));
    editor.drag(&[(213., 150.), (233., 150.)]);
    assert_eq!(editor.bounds(0), Rect::new(80., 100., 220., 200.));
    editor.drag(&[(150., 62.), (0., 150.)]);
    assert_eq!(editor.bounds(0), Rect::new(100., 80., 200., 220.));
}

#[test]
fn a_vertex_of_a_turned_shape_goes_where_it_is_dragged() {
    let mut editor = Editor::with(Tool::Select, [line((0., 50.), (100., 50.))]);
    editor.select_all();
    editor
        .propose_transformation(Transformation::Rotate(90.), Original::Moves)
        .unwrap();
    editor.accept();
    editor.drag(&[(50., 0.), (80., 10.)]);
    assert_near(editor.selected()[0].vertices().last().unwrap(), (80., 10.));
}

#[test]
fn the_eraser_cuts_only_what_it_passes_and_later_shapes_are_whole() {
    let mut editor = Editor::with(
        Tool::Eraser,
        [line((0., 50.), (100., 50.)), square(300., 0., 10.)],
    );
    editor.drag(&[(50., 0.), (50., 100.)]);
    editor.set_tool(Tool::Line);
    editor.drag(&[(0., 60.), (100., 60.)]);
    let gaps: Vec<_> = editor
        .drawing()
        .shapes
        .iter()
        .map(|shape| shape.gaps().len())
        .collect();
    assert_eq!(gaps, [1, 0, 0]);
}

#[test]
fn the_eraser_takes_away_what_it_covers_or_in_whole_mode_touches() {
    for (whole_shapes, left) in [(false, 1), (true, 0)] {
        let mut editor = Editor::with(
            Tool::Eraser,
            [line((0., 50.), (100., 50.)), square(48., 10., 4.)],
        );
        editor.eraser.whole_shapes = whole_shapes;
        editor.drag(&[(50., 0.), (50., 100.)]);
        assert_eq!(editor.figures().len(), left);
    }
}

#[test]
fn what_stands_still_is_the_same_drawing_throughout_a_drag() {
    let mut editor = Editor::with(Tool::Select, [square(0., 0., 50.), square(100., 0., 50.)]);
    editor.press(at((25., 25.), false));
    let mut still = [40., 60.].map(|x| {
        editor.motion(at((x, 25.), false));
        editor.scene().still
    });
    assert!(Arc::ptr_eq(&still[0], &still[1]));
    assert_eq!(Arc::make_mut(&mut still[0]).shapes.len(), 1);
}

#[test]
fn a_crop_that_keeps_the_whole_page_is_no_change() {
    let mut editor = Editor::with(Tool::Crop, [square(0., 0., 50.)]);
    editor.drag(&[(-10., -10.), (2000., 2000.)]);
    assert!(!editor.can_undo());
}

#[test]
fn a_selected_outline_is_dragged_by_its_inside_and_not_the_sky_behind_it() {
    let mut editor = Editor::with(
        Tool::Select,
        [square(0., 0., 300.), square(100., 100., 80.)],
    );
    editor.clicks(&[(0., 30.)]);
    editor.restyle(Restyle::Background(Some(RED)));
    editor.cancel();
    editor.clicks(&[(100., 120.)]);
    editor.drag(&[(130., 130.), (150., 130.)]);
    assert_eq!(editor.bounds(0), Rect::new(0., 0., 300., 300.));
    assert_eq!(editor.bounds(1), Rect::new(120., 100., 200., 180.));
}
