//! What drawings look like, judged by their pixels.

mod paper;
mod pictures;

use std::sync::Arc;

use kurbo::{Affine, Point, Rect};

use super::flat::{self, PageBackground};
use super::picture::Resampling;
use super::text::Typesetter;
use super::{Detail, Painter, Rasters, aids};
use crate::base::pixel_size::PixelSize;
use crate::codec::{self, Encoding, Pixels};
use crate::paint::files::Artwork;
use crate::paint::model::drawing::Drawing;
use crate::paint::model::editor::Editor;
use crate::paint::model::figure::Figure;
use crate::paint::model::presets::Preset;
use crate::paint::model::selection_frame::SelectionFrame;
use crate::paint::model::shape::Shape;
use crate::paint::model::style::{Colour, Dash, Restyle};
use crate::paint::model::testing::{drawing, line, pass, points, shape, square};
use crate::paint::model::text::Text;
use crate::paint::model::tools::eraser;
use crate::paint::model::transform::Transformation;

const RED: Colour = Colour::hex(0xff0000);
const GREEN: Colour = Colour::hex(0x00ff00);

/// A page that is quick to render, with `shapes`.
fn small(shapes: impl IntoIterator<Item = Shape>) -> Drawing {
    Drawing {
        size: PixelSize::new(200, 150).unwrap(),
        ..drawing(shapes)
    }
}

/// `words` at `size`, from `origin`.
fn typeset(words: &str, size: f64, origin: Point) -> Text {
    Typesetter::default().set(Text {
        words: words.into(),
        ..Text::blank(size, origin)
    })
}

/// `shape` filled with red.
fn filled(shape: Shape) -> Shape {
    shape.restyled(Restyle::Background(Some(RED)))
}

/// The colour of the rendered page at each of `places`.
fn colours<const N: usize>(drawing: &Drawing, places: [(usize, u32); N]) -> [Colour; N] {
    let pixels = flat::render(drawing, &Rasters::default(), 1.0, PageBackground::White).unwrap();
    places.map(|(x, y)| Colour(pixels.row(y).as_chunks().0[x]))
}

/// How green the SVG of `drawing` is in these `columns` of row 50, as another program shows it.
fn greens_in_svg<const N: usize>(drawing: Drawing, columns: [i32; N]) -> [u8; N] {
    let artwork = Artwork {
        drawing: Arc::new(drawing),
        ..Artwork::default()
    };
    let svg = artwork.paper_page().unwrap().to_svg().unwrap();
    let shown = gtk::gdk_pixbuf::Pixbuf::from_read(std::io::Cursor::new(svg)).unwrap();
    columns.map(|x| {
        shown.read_pixel_bytes()[(50 * shown.rowstride() + x * shown.n_channels() + 1) as usize]
    })
}

/// A page that is a picture of one `colour`, with `shapes` on it.
fn on_picture(colour: &[u8], shapes: impl IntoIterator<Item = Shape>) -> Artwork {
    let pixels = Pixels::new(200, 150, colour.len() == 4, colour.repeat(200 * 150)).unwrap();
    let mut artwork =
        Artwork::from_bytes(codec::encode(&pixels, Encoding::Png).unwrap(), Detail::Full).unwrap();
    Arc::make_mut(&mut artwork.drawing).shapes = drawing(shapes).shapes;
    artwork
}

/// `drawing` after a click of the bucket, with green, at `point`.
fn poured(drawing: Drawing, point: (f64, f64)) -> Drawing {
    let flood = flat::flood(&drawing, &Rasters::default(), point.into()).unwrap();
    let mut editor = Editor::new(Arc::new(drawing));
    editor.pour(&flood, GREEN);
    Drawing::clone(editor.drawing())
}

#[test]
fn the_foreground_is_the_outline_and_the_background_the_fill() {
    let drawing = small([filled(square(20., 20., 60.)), square(100., 20., 60.)]);
    assert_eq!(
        colours(&drawing, [(20, 50), (50, 50), (130, 50)]),
        [Colour::BLACK, RED, Colour::WHITE]
    );
}

#[test]
fn a_see_through_outline_does_not_show_its_own_fill() {
    let half = filled(square(20., 20., 60.))
        .restyled(Restyle::Opacity(0.5))
        .restyled(Restyle::Width(10.));
    let [outer, inner] = colours(&small([half]), [(17, 50), (23, 50)]);
    assert_eq!(outer, inner);
    assert!(outer.0[0].abs_diff(128) <= 1);
}

#[test]
fn a_gap_shows_the_picture_and_moves_with_its_shape() {
    let artwork = on_picture(&GREEN.0, [filled(square(20., 20., 60.))]);
    let mut erased = eraser::erase(&artwork.drawing, &points(&[(40., 50.)]), pass(10.)).unwrap();
    let colour =
        |drawing: &Drawing, x| flat::colour_at(drawing, &artwork.rasters, Point::new(x, 50.));
    assert_eq!(
        [40., 60.].map(|x| colour(&erased, x)),
        [Some(GREEN), Some(RED)]
    );
    erased.shapes = Transformation::Rotate(180.)
        .apply(&[erased.shapes[0].clone()])
        .unwrap()
        .into();
    assert_eq!(
        [40., 60.].map(|x| colour(&erased, x)),
        [Some(RED), Some(GREEN)]
    );
}

#[test]
fn shapes_scaled_by_a_billion_either_way_are_drawn_and_spoil_no_other() {
    let disc = filled(shape(Figure::Ellipse(Rect::new(50., 25., 150., 125.))))
        .restyled(Restyle::Dash(Dash::Dashed));
    let erased = eraser::erase(&small([disc]), &points(&[(60., 75.)]), pass(10.)).unwrap();
    for (x, y, middle, corner) in [
        (1e9, 1e9, RED, RED),
        (1e-9, 1e-9, Colour::BLACK, Colour::WHITE),
        (1e9, 1., RED, Colour::WHITE),
    ] {
        let mut drawing = small([line((0., 140.), (200., 140.))]);
        let scaled = Transformation::Scale(x, y)
            .apply(&[erased.shapes[0].clone()])
            .unwrap();
        drawing.shapes.insert(0, scaled[0].clone());
        let solid = Arc::new(drawing.shapes[0].restyled(Restyle::Dash(Dash::Solid)));
        assert_eq!(
            colours(&drawing, [(5, 5), (9, 140)]),
            [corner, Colour::BLACK],
            "{x} {y}"
        );
        drawing.shapes.set(0, solid);
        assert_eq!(colours(&drawing, [(100, 75)]), [middle], "{x} {y}");
    }
}

#[test]
fn only_png_keeps_a_picture_see_through() {
    let artwork = on_picture(&[0, 0, 255, 51], []);
    let first = |encoding| {
        codec::decode(&artwork.encode(encoding).unwrap())
            .unwrap()
            .pixels
            .row(0)[..4]
            .to_vec()
    };
    assert_eq!(first(Encoding::Png), [0, 0, 255, 51]);
    assert_eq!(first(Encoding::Bmp)[..3], [204, 204, 255]);
}

#[test]
fn a_picture_in_a_vector_file_has_lost_what_a_shape_covers() {
    let svg = on_picture(&GREEN.0, [filled(square(20., 20., 60.))])
        .paper_page()
        .unwrap()
        .to_svg()
        .unwrap();
    let svg = String::from_utf8(svg).unwrap();
    let embedded = svg
        .split("base64,")
        .nth(1)
        .unwrap()
        .split('"')
        .next()
        .unwrap();
    let pixels = codec::decode(&gtk::glib::base64_decode(embedded))
        .unwrap()
        .pixels;
    assert_eq!(
        [50, 150].map(|x| pixels.row(50).as_chunks().0[x]),
        [RED.0, GREEN.0]
    );
    assert!(svg.contains("<path"));
}

#[test]
fn the_bucket_fills_between_strokes_and_stays_under_them() {
    let strokes = [
        line((10., 20.), (190., 20.)),
        line((20., 10.), (110., 140.)),
        line((180., 10.), (90., 140.)),
    ];
    let drawing = poured(small(strokes), (100., 60.));
    assert_eq!(
        colours(&drawing, [(100, 23), (100, 20), (20, 100)]),
        [GREEN, Colour::BLACK, Colour::WHITE]
    );
    assert!(matches!(drawing.shapes[0].figure(), Figure::Region(_)));
}

#[test]
fn the_bucket_colours_the_shape_or_the_part_that_it_means() {
    let house = shape(Preset::House.figure()).transformed(Affine::translate((100., 75.)));
    let drawing = poured(poured(small([house]), (100., 50.)), (100., 74.));
    assert_eq!(drawing.shapes.len(), 1);
    assert_eq!(
        colours(&drawing, [(100, 50), (100, 74), (100, 105)]),
        [GREEN, GREEN, Colour::WHITE]
    );
    let outline = poured(small([square(20., 20., 60.)]), (20., 50.));
    assert_eq!(outline.shapes[0].style().foreground, GREEN);
}

#[test]
fn paint_runs_under_a_filled_shape_and_around_an_empty_one() {
    let drawing = poured(
        small([filled(square(20., 20., 40.)), square(100., 20., 40.)]),
        (5., 5.),
    );
    assert_eq!(
        colours(&drawing.without_indices(&[1, 2]), [(40, 40), (120, 40)]),
        [GREEN, Colour::WHITE]
    );
}

#[test]
fn the_mark_of_the_centre_of_mass_hides_neither_a_letter_nor_a_dot() {
    let middle = Point::new(100., 75.);
    let label = |words| Figure::Text(typeset(words, 28., middle));
    let is_hidden = |figure: Figure| {
        let shape = Arc::new(shape(figure));
        let area = shape.bounds().inflate(1., 1.).expand();
        let (width, height) = (area.width() as i32, area.height() as i32);
        let marked = cairo::ImageSurface::create(cairo::Format::A8, width, height).unwrap();
        let painter = Painter {
            squares: None,
            cr: &cairo::Context::new(&marked).unwrap(),
            view: Affine::translate(-area.origin().to_vec2()),
            density: 1.0,
            rasters: &Rasters::default(),
            resampling: Resampling::Quick,
        };
        aids::frame(&painter, &SelectionFrame::around(&[shape]).unwrap(), true).unwrap();
        let mut is_marked = false;
        marked
            .with_data(|data| is_marked = data.iter().any(|&alpha| alpha > 0))
            .unwrap();
        is_marked
    };
    for small in [label("A"), label("ABC"), Figure::Freehand(vec![middle])] {
        assert!(!is_hidden(small));
    }
    assert!(is_hidden(Figure::Ellipse(Rect::new(0., 0., 90., 60.))));
}

#[test]
fn a_gap_is_in_an_svg_too_even_once_mirrored() {
    let erased = eraser::erase(
        &small([filled(square(20., 20., 60.))]),
        &points(&[(50., 50.)]),
        pass(20.),
    )
    .unwrap();
    for across in [1., -1.] {
        let mut drawing = erased.clone();
        drawing.shapes = Transformation::Scale(across, 1.)
            .apply(&[erased.shapes[0].clone()])
            .unwrap()
            .into();
        assert_eq!(greens_in_svg(drawing, [30, 50]), [0, 255], "{across}");
    }
}

#[test]
fn a_see_through_level_line_is_in_an_svg() {
    let faint = line((20., 45.), (100., 45.))
        .restyled(Restyle::Width(30.))
        .restyled(Restyle::Opacity(0.6));
    let [on, beside] = greens_in_svg(small([faint]), [60, 150]);
    assert!(on.abs_diff(102) <= 2 && beside == 255, "{on}, {beside}");
}

#[test]
fn paint_goes_behind_a_text_unless_it_is_poured_into_a_letter() {
    let text = typeset("OO", 90., Point::new(20., 75.));
    let written = small([shape(Figure::Text(text))]);
    let places = [(55, 75), (126, 75), (5, 5)];
    let behind = poured(written.clone(), (5., 5.));
    assert_eq!(colours(&behind, places), [GREEN; 3]);
    let within = poured(written, (55., 75.));
    assert_eq!(
        colours(&within, places),
        [GREEN, Colour::WHITE, Colour::WHITE]
    );
}

#[test]
fn paint_reaches_into_the_sharpest_tip() {
    for tip in [(195., 5.), (195., 40.), (195., 70.), (150., 5.)] {
        let corners = points(&[(5., 120.), (15., 140.), tip]);
        let sides = [0, 1, 2].map(|side| {
            shape(Figure::Line([corners[side], corners[(side + 1) % 3]]))
                .restyled(Restyle::Width(1.))
        });
        let along = |share| Point::new(10., 130.).lerp(tip.into(), share);
        let drawing = poured(small(sides), along(0.1).into());
        let near_tip = flat::colour_at(&drawing, &Rasters::default(), along(0.85));
        assert_eq!(near_tip, Some(GREEN), "{tip:?}");
    }
}

#[test]
fn a_fill_whose_lines_are_gone_takes_a_new_colour_and_keeps_its_shape() {
    let strokes = [line((100., 0.), (100., 150.))];
    let mut drawing = poured(small(strokes), (50., 50.)).without_indices(&[1]);
    drawing
        .shapes
        .set(0, Arc::new(drawing.shapes[0].tinted(0, RED)));
    let drawing = poured(drawing, (50., 50.));
    assert_eq!(
        colours(&drawing, [(50, 50), (150, 50)]),
        [GREEN, Colour::WHITE]
    );
}
