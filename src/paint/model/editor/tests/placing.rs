//! Laying pictures side by side, and snapping while dragging.

use super::*;
use crate::paint::model::snap::Guides;

#[test]
fn pictures_inserted_together_are_of_one_height_and_centred_within_the_page() {
    let mut editor = Editor::default();
    editor.insert_pictures(
        [picture(6000, 4000, "wide"), picture(300, 400, "tall")],
        VISIBLE,
    );
    let (left, right) = (editor.bounds(0), editor.bounds(1));
    assert_eq!((left.y0, left.y1), (right.y0, right.y1));
    assert_eq!(
        (right.x0 - left.x1, left.union(right).center()),
        (13., Point::new(480., 260.))
    );
    assert!(left.x0 > 30. && (left.width() / left.height() - 1.5).abs() < 0.01);
}

#[test]
fn a_photo_grows_to_take_another_beside_it_with_what_is_drawn_on_that() {
    let mut editor = Editor::on_photo(Tool::Select, [square(190., 140., 9.)]);
    editor.insert_pictures([picture(100, 150, "other")], VISIBLE);
    editor.add([square(150., 75., 10.)]);
    editor.arrange_side_by_side();
    assert_eq!(editor.drawing().size, PixelSize::new(600, 300).unwrap());
    assert_eq!(
        [0, 1, 2].map(|index| editor.bounds(index)),
        [
            Rect::new(190., 140., 199., 149.),
            Rect::new(400., 0., 600., 300.),
            Rect::new(400., 0., 420., 20.)
        ]
    );
}

#[test]
fn one_picture_is_no_row() {
    let mut editor = Editor::on_photo(Tool::Select, []);
    editor.arrange_side_by_side();
    assert_eq!(
        (editor.take_notice(), editor.can_undo()),
        (Some(Notice::NoRow), false)
    );
}

#[test]
fn a_dragged_shape_snaps_to_the_pages_centre_and_to_another_shapes_edge_and_shows_both() {
    let mut editor = Editor::with(
        Tool::Select,
        [square(0., 0., 100.), square(700., 333., 50.)],
    );
    editor.press(at((0., 30.), false));
    editor.motion(at((434., 366.), false));
    assert_eq!(
        editor.scene().guides,
        Guides {
            x: Some(480.),
            y: Some(333.)
        }
    );
    editor.finish();
    assert_eq!(editor.bounds(0), Rect::new(430., 333., 530., 433.));
    assert_eq!(editor.scene().guides, Guides::default());
}

#[test]
fn nothing_snaps_from_afar_or_with_snapping_off() {
    for (snaps, to) in [(true, 440.), (false, 434.)] {
        let mut editor = Editor::with(Tool::Select, [square(0., 100., 100.)]);
        editor.snaps_to_shapes = snaps;
        editor.drag(&[(0., 130.), (to, 130.)]);
        assert_eq!(editor.bounds(0).x0, to);
    }
}

#[test]
fn a_pictures_corner_keeps_its_proportions() {
    let mut editor = Editor::default();
    editor.insert_pictures([picture(100, 50, "photo")], VISIBLE);
    editor.drag(&[(262., 187.), (312., 187.)]);
    assert_eq!(editor.bounds(0), Rect::new(100., 100., 300., 200.));
}
