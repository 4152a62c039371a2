//! Texts at the lengths that people type, and the repair of those that version 1 cut.

use std::sync::Arc;

use kurbo::{Affine, Rect, Shape as _};

use super::repair::repair_version_1;
use super::*;
use crate::paint::files::{Artwork, format};
use crate::paint::model::drawing::Drawing;
use crate::paint::model::polygon;
use crate::paint::model::shape::Shape;
use crate::paint::model::style::{Colour, Restyle};
use crate::paint::model::testing::{drawing, shape};
use crate::paint::model::text::{Alignment, MAX_TEXT_LENGTH, Wrap};
use crate::paint::render::{Detail, flat};

const GREETING: &str = "Feliz aniversário, vovó Maria! Te amo muito.";
const ORIGIN: Point = Point::new(40., 60.);

/// `words` at size 28, with no end to its lines.
fn set(words: &str) -> Text {
    set_after(words, |_| ())
}

/// `words` at size 28, after `change` to how they are set.
fn set_after(words: &str, change: impl FnOnce(&mut Text)) -> Text {
    let mut text = Text {
        words: words.into(),
        ..Text::blank(28., ORIGIN)
    };
    change(&mut text);
    Typesetter::default().set(text)
}

/// How many contours `text` has.
fn contours(text: &Text) -> usize {
    polygon::subpaths(&text.outline).count()
}

/// `text` with only the contours that start within ten font sizes, as version 1 may hold it.
fn cut(mut text: Text) -> Text {
    let kept = polygon::subpaths(&text.outline).filter(|contour| {
        let start = contour.bounding_box().origin() - text.origin;
        start.x.max(start.y) < 10. * text.size
    });
    text.outline = kept.flatten().copied().collect();
    text.emoji.clear();
    text
}

/// What becomes of `text` when it is read from version 1.
fn repaired(text: Text) -> Text {
    let drawing = repair_version_1(drawing([shape(Figure::Text(text))]));
    match drawing.shapes[0].figure() {
        Figure::Text(text) => text.clone(),
        other => unreachable!("{other:?}"),
    }
}

/// `shape` on a page, saved and opened again.
fn reopened(shape: Shape) -> Artwork {
    Artwork::from_bytes(format::write(&drawing([shape])).unwrap(), Detail::Overview).unwrap()
}

#[test]
fn every_letter_is_set_however_long_the_line_and_however_many_the_lines() {
    let one = contours(&set("ão"));
    for separator in ["", " ", "\n"] {
        let count = MAX_TEXT_LENGTH / 3;
        let words = vec!["ão"; count].join(separator);
        assert_eq!(contours(&set(&words)), one * count, "{separator:?}");
    }
}

#[test]
fn a_long_line_breaks_within_its_room_and_loses_nothing() {
    for words in [
        GREETING,
        &"a".repeat(60),
        "שלום עולם שלום עולם שלום עולם שלום",
    ] {
        let broken = set_after(words, |text| text.wrap = Wrap::Page(200.));
        let bounds = broken.outline.bounding_box();
        assert!(bounds.x0 >= 39. && bounds.x1 <= 241., "{words} {bounds:?}");
        assert!(contours(&broken) >= contours(&set(words)), "{words}");
    }
}

#[test]
fn a_short_line_starts_at_the_origin_whichever_way_it_reads() {
    for words in ["Oi", "שלום"] {
        let text = set_after(words, |text| text.wrap = Wrap::Page(900.));
        assert!((text.outline.bounding_box().x0 - 42.).abs() < 3., "{words}");
    }
}

#[test]
fn an_emoji_is_one_small_picture_as_tall_as_its_line() {
    let text = set("Te amo 💖 ⭐ 💖 👩‍👩‍👧 🇧🇷");
    assert_eq!(contours(&text), contours(&set("Te amo")));
    assert_eq!(text.emoji.len(), 5);
    assert!(Arc::ptr_eq(&text.emoji[0].picture, &text.emoji[2].picture));
    for emoji in &text.emoji {
        assert!((20.0..40.0).contains(&emoji.rect.height()), "{emoji:?}");
        assert!((emoji.rect.center().y - ORIGIN.y).abs() < 5., "{emoji:?}");
    }
    let file = format::write(&drawing([shape(Figure::Text(text))])).unwrap();
    assert!(file.len() < 120_000, "{} bytes", file.len());
}

#[test]
fn an_emoji_keeps_its_colours_through_a_file_a_turn_and_the_texts_own_colour() {
    let text = set("💚");
    let middle = text.emoji[0].rect.center();
    for transform in [
        Affine::IDENTITY,
        Affine::rotate(1.).then_translate((300., 0.).into()),
        Affine::scale_about(40., middle),
    ] {
        let heart = shape(Figure::Text(text.clone()))
            .restyled(Restyle::Foreground(Colour::hex(0xff0000)))
            .transformed(transform);
        let Artwork { drawing, rasters } = reopened(heart);
        let at = transform * middle;
        let Colour([red, green, blue]) = flat::colour_at(&drawing, &rasters, at).unwrap();
        assert!(green > 140 && green > red && blue < 110, "{transform:?}");
        assert_eq!(drawing.topmost(|shape| shape.encloses(at)), Some(0));
    }
}

#[test]
fn an_emoji_scaled_by_a_billion_either_way_spoils_no_other_shape() {
    for factor in [1e-9, 1e3, 1e9] {
        let text = set("💚");
        let transform = Affine::scale_about(factor, text.emoji[0].rect.center());
        let Artwork { drawing, rasters } =
            reopened(shape(Figure::Text(text)).transformed(transform));
        assert!(flat::render(&drawing, &rasters, 0.2, flat::PageBackground::White).is_ok());
    }
}

#[test]
fn an_emoji_is_in_a_vector_file_without_the_page_turning_into_pixels() {
    let page = reopened(shape(Figure::Text(set("Oi 💚"))))
        .paper_page()
        .unwrap();
    let svg = String::from_utf8(page.to_svg().unwrap()).unwrap();
    let images: Vec<_> = svg.split("base64,").skip(1).collect();
    assert_eq!(images.len(), 1);
    let bytes = gtk::glib::base64_decode(images[0].split('"').next().unwrap());
    let pixels = crate::codec::decode(&bytes).unwrap().pixels;
    assert!(pixels.has_alpha() && (100..200).contains(&pixels.width()));
}

#[test]
fn a_text_that_version_1_cut_is_set_whole() {
    let lines = "Oi\n".repeat(14);
    let far = format!("A{}B", " ".repeat(60));
    for words in [GREETING, &lines, &far, "Oi ⭐", "Feliz dia, vovó Maria 💖"] {
        let whole = set(words);
        assert_ne!(cut(whole.clone()), whole);
        assert_eq!(
            repaired(cut(whole.clone())),
            Text {
                wrap: Wrap::Page(920.),
                ..whole
            },
            "{words}"
        );
    }
}

#[test]
fn a_text_that_version_1_holds_whole_keeps_its_outline_though_the_font_differs() {
    for (words, stretch) in [
        ("Oi", 1.3),
        ("Feliz aniversário, vó", 0.8),
        ("Feliz aniversário, vó", 1.0),
        (GREETING, 0.7),
    ] {
        let mut text = set(words);
        let other = set_after(words, |text| {
            (text.lettering.font, text.lettering.is_bold) = ("Serif".into(), true);
            text.size *= stretch;
        });
        text.outline = other.outline;
        assert_eq!(repaired(text.clone()), text, "{words} {stretch}");
    }
}

#[test]
fn a_text_is_kept_where_no_font_has_its_characters() {
    let text = Text {
        words: "\u{10fffd}".repeat(40),
        ..cut(set(GREETING))
    };
    assert_eq!(repaired(text.clone()), text);
}

#[test]
fn the_squares_that_version_1_holds_for_an_emoji_become_the_emoji() {
    let square = |index: u16| {
        let corner = (f64::from(index % 100) / 4., f64::from(index / 100) / 4.);
        Rect::from_origin_size(corner, (0.25, 0.25)).to_path(0.)
    };
    let squares = Text {
        outline: (0..10_000).flat_map(square).collect(),
        emoji: Vec::new(),
        ..set("💖")
    };
    assert_eq!(
        repaired(squares),
        set_after("💖", |text| text.wrap = Wrap::Page(920.))
    );
}

#[test]
fn the_cut_text_of_the_first_release_opens_whole_and_stays_so() {
    let sample = std::fs::read("tests/samples/drawing-v1-cut-text.recreio").unwrap();
    let width = |drawing: &Drawing| drawing.shapes[0].bounds().width();
    assert!(width(&format::read(&sample).unwrap().drawing) < 300.);
    let opened = Artwork::from_bytes(sample, Detail::Overview).unwrap();
    assert!(width(&opened.drawing) > 450.);
    let again = reopened(Shape::clone(&opened.drawing.shapes[0]));
    assert_eq!(again.drawing.shapes, opened.drawing.shapes);
}

#[test]
fn a_letter_has_its_hole_and_its_accent() {
    let bounds = |initial| shape(letter(initial).unwrap()).bounds();
    assert!(bounds("Ó").y0 < bounds("O").y0 - 10.);
    assert!(!shape(letter("O").unwrap()).encloses(bounds("O").center()));
    assert_eq!(letter(" "), None);
}

#[test]
fn lines_are_aligned_in_their_box_or_else_along_the_longest() {
    for (alignment, left) in Alignment::ALL.into_iter().zip([40., 220., 400.]) {
        let in_box = set_after("OO", |text| {
            text.lettering.alignment = alignment;
            text.set_box(404.);
        });
        assert!(
            (in_box.outline.bounding_box().x0 - left).abs() < 4.,
            "{alignment:?}"
        );
        let loose = set_after("OO\nO", |text| {
            (text.lettering.alignment, text.wrap) = (alignment, Wrap::Page(404.))
        });
        assert!(
            (loose.outline.bounding_box().x0 - 40.).abs() < 4.,
            "{alignment:?}"
        );
    }
}

#[test]
fn bold_is_heavier_italic_leans_and_another_font_has_other_letters() {
    let plain = set("I").outline;
    assert!(
        set_after("I", |text| text.lettering.is_bold = true)
            .outline
            .area()
            .abs()
            > 1.5 * plain.area().abs()
    );
    assert!(
        set_after("I", |text| text.lettering.is_italic = true)
            .outline
            .bounding_box()
            .width()
            > 1.5 * plain.bounding_box().width()
    );
    assert!(
        set_after("I", |text| text.lettering.font = "DejaVu Serif".into())
            .outline
            .elements()
            .len()
            > plain.elements().len()
    );
}

#[test]
fn the_caret_goes_where_one_clicks_and_moves_by_the_lines_on_the_page() {
    let layout = TextLayout::of(&set_after("vovó vovô três", |text| text.set_box(90.))).unwrap();
    for place in [0, 3, 5, 8, 11, 17] {
        let caret = layout.cursor(place, 0..0, Affine::IDENTITY).caret;
        assert_eq!(layout.place_at(caret.center()), place);
    }
    assert_eq!(
        [-1, 1, 3].map(|lines| layout.place_below(2, lines)),
        [0, 8, 17]
    );
    assert_eq!([-1, 1].map(|way| layout.end_of_line(8, way)), [6, 11]);
}
