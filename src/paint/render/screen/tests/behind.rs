//! What the screen shows while workers are behind.

use super::*;
use crate::base::pixel_size::PixelSize;
use crate::paint::model::editor::testing::at;

/// An editor of a red square at (60, 60) within the slow ring, and a window that has caught up.
fn slow_scene(tool: Tool) -> (Editor, Window) {
    let mut editor = Editor::new(Arc::new(drawing([red_square(60., 60.), slow_ring()])));
    editor.set_tool(tool);
    let window = Window::of(&mut editor, &Rasters::default());
    (editor, window)
}

/// The slow scene after a pass of the eraser down through its square, with no job done since.
fn slow_scene_with_square_erased() -> (Editor, Window) {
    let (mut editor, mut window) = slow_scene(Tool::Eraser);
    window.drag(&mut editor, Tool::Eraser, &[(70., 5.), (70., 120.)]);
    (editor, window)
}

#[test]
fn a_zoom_or_a_pan_shows_everything_in_its_new_place_before_any_worker_is_done() {
    let (mut editor, mut window) = slow_scene(Tool::Pencil);
    for (zoom, corner) in [(3., (50., 50.)), (0.5, (0., 0.)), (2., (100., 9.))] {
        window.viewport = viewport(zoom, 1, corner.into());
        window.update(&mut editor);
        assert!(window.screen.is_behind());
        assert_eq!(
            window.colours([(70., 70.), (110., 110.)]),
            [RED, Colour::WHITE]
        );
    }
}

#[test]
fn hasty_strokes_show_in_their_order_before_any_worker_is_done() {
    let (mut editor, mut window) = slow_scene_with_square_erased();
    window.drag(&mut editor, Tool::Pencil, &[(40., 70.), (120., 70.)]);
    window.drag(&mut editor, Tool::Eraser, &[(110., 70.)]);
    assert!(window.screen.is_behind());
    let (places, expected) = (
        [(70., 65.), (70., 70.), (110., 70.)],
        [Colour::WHITE, Colour::BLACK, Colour::WHITE],
    );
    assert_eq!(window.colours(places), expected);
    while window.finish_job(&mut editor) {
        assert_eq!(window.colours(places), expected);
    }
}

#[test]
fn a_dragged_shape_shows_exactly_once_at_every_moment() {
    let (mut editor, mut window) = slow_scene(Tool::Select);
    let places = [(70., 70.), (110., 110.)];
    let count = |window: &Window| {
        window
            .colours(places)
            .iter()
            .filter(|&&colour| colour == RED)
            .count()
    };
    editor.press(at(places[0], false));
    editor.motion(at(places[1], false));
    window.update(&mut editor);
    assert!(window.screen.is_behind());
    assert_eq!(count(&window), 1);
    window.settle(&mut editor);
    assert_eq!(window.colours(places), [Colour::WHITE, RED]);
    editor.release(at(places[1], false));
    window.update(&mut editor);
    assert!(window.screen.is_behind());
    assert_eq!(window.colours(places), [Colour::WHITE, RED]);
}

#[test]
fn a_stroke_that_is_undone_before_it_was_drawn_goes_at_once() {
    let (mut editor, mut window) = slow_scene_with_square_erased();
    editor.undo();
    window.update(&mut editor);
    assert_eq!(window.colours([(70., 70.)]), [RED]);
}

#[test]
fn a_cropped_page_shows_everything_in_its_new_place_before_any_worker_is_done() {
    let (mut editor, mut window) = slow_scene(Tool::Pencil);
    // So much more that even a page's first sight takes a worker.
    editor.paste(
        &[(); 4].map(|()| Arc::new(slow_ring())),
        Rect::new(0., 0., 400., 300.),
    );
    window.drag(&mut editor, Tool::Pencil, &[(120., 60.), (120., 90.)]);
    window.drag(&mut editor, Tool::Crop, &[(40., 30.), (300., 250.)]);
    window.drag(&mut editor, Tool::Pencil, &[(60., 90.), (90., 90.)]);
    assert!(window.screen.is_behind());
    assert_eq!(window.screen.frame().page, Rect::new(0., 0., 260., 220.));
    let (places, expected) = (
        [(30., 40.), (70., 70.), (80., 45.), (120., 75.), (75., 90.)],
        [
            RED,
            Colour::WHITE,
            Colour::BLACK,
            Colour::WHITE,
            Colour::BLACK,
        ],
    );
    assert_eq!(window.colours(places), expected);
    while window.finish_job(&mut editor) {
        assert_eq!(window.colours(places), expected);
    }

    editor.undo();
    editor.undo();
    window.update(&mut editor);
    assert!(window.screen.is_behind());
    assert_eq!(
        window.colours([(70., 70.), (350., 280.)]),
        [RED, Colour::WHITE]
    );
}

#[test]
fn an_opened_drawing_shows_its_own_page_and_strokes_before_any_worker_is_done() {
    for size in [PixelSize::BLANK_PAGE, PixelSize::new(300, 200).unwrap()] {
        let (mut editor, mut window) = slow_scene(Tool::Pencil);
        let heavy = drawing(vec![slow_ring(); 5]);
        window.screen.clear();
        editor.open(Arc::new(Drawing { size, ..heavy }));
        window.viewport = viewport(2., 1, Point::ZERO);
        window.drag(&mut editor, Tool::Pencil, &[(90., 90.), (120., 90.)]);
        assert!(window.screen.is_behind());
        assert_eq!(
            window.screen.frame().page,
            size.rect().scale_from_origin(2.)
        );
        assert_eq!(
            window.colours([(70., 70.), (100., 90.)]),
            [Colour::WHITE, Colour::BLACK]
        );
    }
}
