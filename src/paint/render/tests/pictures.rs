//! What a picture looks like once it is turned, shrunk, cut or erased.

use super::*;
use crate::paint::model::editor::testing::VISIBLE;
use crate::paint::model::mosaic::Mosaic;
use crate::paint::model::page::PageTurn;
use crate::paint::model::tools::Tool;

/// A page that is a picture of this size, with the colour that `at` gives for each pixel.
pub(super) fn picture_of(width: u32, height: u32, at: impl Fn(u32, u32) -> [u8; 3]) -> Artwork {
    let places = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
    let pixels = Pixels::new(
        width,
        height,
        false,
        places.flat_map(|(x, y)| at(x, y)).collect(),
    );
    Artwork::from_bytes(
        codec::encode(&pixels.unwrap(), Encoding::Bmp).unwrap(),
        Detail::Full,
    )
    .unwrap()
}

/// A picture in which each pixel tells its place, and differs sharply from its neighbours.
fn chart() -> Artwork {
    picture_of(200, 150, |x, y| {
        [x as u8, y as u8, ((x + y) % 2 * 200) as u8]
    })
}

/// The rows of `drawing` as it is saved.
fn saved(drawing: &Drawing) -> Vec<Vec<[u8; 3]>> {
    let pixels = flat::render(drawing, &Rasters::default(), 1.0, PageBackground::White).unwrap();
    (0..pixels.height())
        .map(|y| pixels.row(y).as_chunks().0.to_vec())
        .collect()
}

#[test]
fn a_turned_or_mirrored_picture_keeps_every_pixel_exactly() {
    let drawing = chart().drawing;
    let before = saved(&drawing);
    let [right, mirrored] =
        [PageTurn::Right, PageTurn::Mirror].map(|turn| saved(&drawing.turned(turn).unwrap()));
    for (x, y) in (0..200).flat_map(|x| (0..150).map(move |y| (x, y))) {
        assert_eq!([right[x][149 - y], mirrored[y][199 - x]], [before[y][x]; 2]);
    }
}

#[test]
fn a_moved_part_keeps_every_pixel_exactly_and_leaves_white() {
    let mut editor = Editor::new(chart().drawing);
    let before = saved(editor.drawing());
    editor.set_tool(Tool::Marquee);
    editor.stroke(&points(&[(10.3, 9.8), (50.2, 40.)]), false);
    editor.stroke(&points(&[(30., 25.), (150.4, 119.7)]), false);
    let after = saved(editor.drawing());
    for (x, y) in (0..200).flat_map(|x| (0..150).map(move |y| (x, y))) {
        let expected = match (x, y) {
            (10..50, 10..40) => [255; 3],
            (130..170, 105..135) => before[y - 95][x - 120],
            _ => before[y][x],
        };
        assert_eq!(after[y][x], expected, "{x}, {y}");
    }
}

#[test]
fn shrinking_turns_fine_stripes_to_plain_grey_and_keeps_an_edge_sharp() {
    let stripes = picture_of(1000, 100, |x, _| match x {
        ..600 => [(x % 3 * 120) as u8; 3],
        600..800 => [0; 3],
        _ => [255; 3],
    });
    let small = saved(
        &stripes
            .drawing
            .resized(PixelSize::new(270, 27).unwrap())
            .unwrap(),
    );
    let row = Vec::from_iter(small[13].iter().map(|pixel| pixel[0]));
    assert!(
        row[3..158].iter().all(|grey| grey.abs_diff(120) <= 4),
        "{row:?}"
    );
    assert!(row[215] < 30 && row[216] > 225, "{row:?}");
}

#[test]
fn a_resized_picture_has_no_seam_between_bands_and_no_pale_edge() {
    let plain = picture_of(1500, 1000, |_, _| [10, 90, 40]).drawing;
    for (width, height) in [(333, 222), (1900, 1267)] {
        let resized = saved(
            &plain
                .resized(PixelSize::new(width, height).unwrap())
                .unwrap(),
        );
        assert!(
            resized.iter().flatten().all(|&pixel| pixel == [10, 90, 40]),
            "{width}"
        );
    }
}

#[test]
fn a_mosaic_is_of_what_shows_shapes_and_inserted_pictures_too() {
    let mut editor = Editor::new(on_picture(&[0, 255, 0], [filled(square(0., 0., 60.))]).drawing);
    editor.insert_pictures(
        picture_of(100, 100, |_, _| [0, 0, 255])
            .drawing
            .page_picture()
            .cloned(),
        VISIBLE,
    );
    let shade = |area: Rect| {
        flat::mosaic(editor.drawing(), &Rasters::default(), area)
            .unwrap()
            .colours()[0]
    };
    let shades = [(20., 20.), (100., 20.), (170., 120.)]
        .map(|corner| shade(Rect::from_origin_size(corner, (20., 20.))));
    assert_eq!(shades, [RED, GREEN, Colour::hex(0x0000ff)]);
}

#[test]
fn a_halo_sets_dark_letters_off_in_white_and_light_ones_in_black() {
    let mut text = typeset("I", 100., Point::new(80., 75.));
    text.lettering.has_halo = true;
    let letter = shape(Figure::Text(text));
    let (x, edge) = (
        letter.bounds().center().x as usize,
        letter.bounds().x1 as usize,
    );
    for (ink, halo) in [(RED, Colour::WHITE), (Colour::hex(0xffd500), Colour::BLACK)] {
        let page = on_picture(&[0, 255, 0], [letter.restyled(Restyle::Foreground(ink))]);
        assert_eq!(
            colours(&page.drawing, [(x, 75), (edge + 4, 75), (edge + 12, 75)]),
            [ink, halo, GREEN]
        );
    }
}

#[test]
fn nothing_but_restoring_the_picture_uncovers_what_was_pixelated() {
    let secret = Rect::new(60., 60., 140., 80.);
    let is_secret = |x: u32, y: u32| secret.contains((f64::from(x), f64::from(y)));
    let page = picture_of(
        200,
        150,
        |x, y| if is_secret(x, y) { [0, 0, 255] } else { [0; 3] },
    )
    .drawing;
    let shows = |editor: &Editor| {
        saved(editor.drawing())
            .iter()
            .flatten()
            .any(|pixel| pixel[2] > pixel[0].saturating_add(9))
    };
    for is_inserted in [false, true] {
        let mut editor = Editor::new(if is_inserted {
            Arc::new(small([]))
        } else {
            page.clone()
        });
        if is_inserted {
            editor.insert_pictures(
                page.page_picture().cloned(),
                Rect::new(-25., -25., 225., 175.),
            );
        }
        assert!(shows(&editor));
        editor.add_mosaic(
            Mosaic::new(secret, 1, vec![RED]).unwrap(),
            &editor.drawing().clone(),
        );
        for (tool, path) in [
            (Tool::Marquee, [(10., 50.), (100., 90.)]),
            (Tool::Select, [(50., 70.), (70., 120.)]),
            (Tool::Eraser, [(120., 40.), (120., 100.)]),
            (Tool::Select, [(170., 20.), (150., 10.)]),
        ] {
            editor.set_tool(tool);
            editor.stroke(&points(&path), false);
            assert!(!shows(&editor), "{tool:?} {is_inserted}");
        }
        editor.restore_picture();
        assert!(shows(&editor), "{is_inserted}");
    }
}

#[test]
fn a_moved_part_covers_its_neighbour_with_its_white_unless_that_is_see_through() {
    let page = picture_of(200, 150, |x, _| match x {
        20..40 => RED.0,
        100.. => GREEN.0,
        _ => [255, 253, 250],
    });
    let mut editor = Editor::new(page.drawing);
    editor.set_tool(Tool::Marquee);
    editor.stroke(&points(&[(10., 10.), (50., 50.)]), false);
    editor.nudge((120., 0.).into());
    let places = [(135, 30), (150, 30)];
    assert_eq!(
        colours(editor.drawing(), places),
        [Colour([255, 253, 250]), RED]
    );
    editor.toggle_clear_white();
    assert_eq!(colours(editor.drawing(), places), [GREEN, RED]);
}
