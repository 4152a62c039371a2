//! Which tiles a change redraws, and how they meet.

use super::*;

#[test]
fn a_change_redraws_only_the_tiles_under_it() {
    let mut editor = Editor::new(Arc::new(drawing([
        red_square(20., 20.),
        red_square(300., 20.),
    ])));
    let mut window = Window::of(&mut editor, &Rasters::default());
    let before = window.tiles();
    window.drag(&mut editor, Tool::Eraser, &[(30., 30.)]);
    let kept = before
        .iter()
        .zip(window.tiles())
        .map(|(old, new)| Rc::ptr_eq(old, &new));
    assert_eq!(Vec::from_iter(kept), [false, true, true, true]);
}

#[test]
fn a_gap_just_outside_a_tile_takes_nothing_from_it() {
    let field = square(200., 20., 200.).restyled(Restyle::Background(Some(RED)));
    for x in (0..12).map(|step| 268. + f64::from(step) / 2.) {
        let mut editor = Editor::new(Arc::new(drawing([field.clone()])));
        editor.set_tool(Tool::Eraser);
        editor.stroke(&points(&[(x, 100.)]), false);
        let window = Window::of(&mut editor, &Rasters::default());
        assert_eq!(
            window.colours([(230., 100.), (x, 100.)]),
            [RED, Colour::WHITE],
            "{x}"
        );
    }
}

#[test]
fn tiles_leave_no_seam_at_any_scale_of_the_screen() {
    let mut editor = Editor::default();
    let mut window = Window::of(&mut editor, &Rasters::default());
    window.viewport = viewport(1., 2, Point::ZERO);
    window.settle(&mut editor);
    for scale in [1.1, 1.25, 1.5, 1.75] {
        let screen = Image::new(Rect::new(0., 0., 500., 500.), Scale::default()).unwrap();
        let cr = cairo::Context::new(&screen.surface).unwrap();
        cr.scale(scale, scale);
        // The page starts within a pixel, as it does beside the toolbox.
        cr.translate(-11., -7.);
        window.tiles().iter().for_each(|tile| show(&cr, tile));
        assert!(
            pixels(&screen).iter().all(|pixel| pixel[0] > 252),
            "{scale}"
        );
    }
}
