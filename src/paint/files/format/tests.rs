//! What the reader makes of old, damaged, oversized and newer files.

use std::io::{Cursor, Write};

use kurbo::{Rect, Vec2};
use serde_json::{Value, json};

use super::*;
use crate::paint::model::brush::Brush;
use crate::paint::model::figure::Figure;
use crate::paint::model::marks::MarkKind;
use crate::paint::model::style::{Arrows, Colour, Dash};
use crate::paint::model::testing::PORTUGUESE;
use crate::paint::model::text::{Alignment, Lettering, Wrap};

const SAMPLE: &[u8] = include_bytes!("../../../../tests/samples/drawing-v1.recreio");

const SAMPLE_2: &[u8] = include_bytes!("../../../../tests/samples/drawing-v2.recreio");

/// The drawing in a file's `bytes`.
fn read(bytes: &[u8]) -> Result<Drawing, FormatError> {
    super::read(bytes).map(|contents| contents.drawing)
}

/// The sample, after `change` to its description.
fn altered(change: impl FnOnce(&mut Value)) -> Vec<u8> {
    let mut pictures = Pictures::new();
    let mut json =
        serde_json::from_slice(&describe(&read(SAMPLE_2).unwrap(), &mut pictures).unwrap())
            .unwrap();
    change(&mut json);
    pack(json.to_string().as_bytes(), &pictures).unwrap()
}

#[test]
fn version_1_opens_whole() {
    let drawing = read(SAMPLE).unwrap();
    assert_eq!(drawing.size.rect(), Rect::new(0., 0., 60., 40.));
    assert_eq!(
        drawing.backdrop.as_ref().unwrap().transform().translation(),
        Vec2::new(-2., -3.)
    );
    let kinds: Vec<_> = drawing
        .shapes
        .iter()
        .map(|shape| std::mem::discriminant(shape.figure()))
        .collect();
    assert_eq!(
        kinds.iter().collect::<std::collections::HashSet<_>>().len(),
        9
    );

    let line = &drawing.shapes[1];
    assert_eq!(line.bounds(), Rect::new(10., 20., 50., 20.));
    let style = line.style();
    assert_eq!(
        (style.foreground, style.width, style.opacity),
        (Colour([200, 0, 0]), 2., 0.5)
    );
    assert_eq!((style.dash, style.arrows), (Dash::Dashed, Arrows::End));
    assert!(
        line.is_painted_at((15., 20.).into(), 0.) && !line.is_painted_at((30., 20.).into(), 0.)
    );
    assert_eq!(drawing.shapes[5].tints()[&1], Colour([0, 0, 255]));
    assert!(matches!(drawing.shapes[7].figure(), Figure::Text(text) if text.words == "Í"));
}

#[test]
fn version_2_opens_whole() {
    let (first, second) = (read(SAMPLE).unwrap(), read(SAMPLE_2).unwrap());
    assert_eq!(
        Vec::from_iter(second.shapes.iter().take(9)),
        Vec::from_iter(first.shapes.iter())
    );
    let (Figure::Text(text), Figure::Region(region)) =
        (second.shapes[9].figure(), second.shapes[10].figure())
    else {
        unreachable!("{second:?}");
    };
    assert_eq!(text.emoji[0].rect, Rect::new(40., 4., 52., 16.));
    assert_eq!(text.emoji[0].picture.size.rect(), Rect::new(0., 0., 8., 8.));
    assert_eq!(region.outline.control_box(), Rect::new(4., 30., 10., 36.));
    assert_eq!(second.shapes[10].bounds(), Rect::new(3., 29., 11., 37.));

    let lettering = Lettering {
        font: "Serif".into(),
        is_bold: true,
        is_italic: true,
        alignment: Alignment::Centre,
        has_halo: true,
    };
    assert_eq!((&text.lettering, text.wrap), (&lettering, Wrap::Box(30.)));
    assert_eq!((second.ruler().dpi, second.unit.symbol()), (300., "cm"));
    let backdrop = second.backdrop.as_ref().unwrap();
    assert_eq!(backdrop.bounds(), Rect::new(0., 0., 48., 40.));
    assert!(backdrop.encloses((9., 9.).into()) && !backdrop.encloses((28., 30.).into()));
    assert_eq!(backdrop.mosaics()[0].mosaic.columns(), 2);
    assert!(second.shapes[13].style().has_flat_ends && second.shapes[11].style().has_clear_white);
    assert_eq!(second.shapes[11].figure().picture(), second.page_picture());
    assert!(
        matches!(second.shapes[12].figure(), Figure::Mosaic(mosaic) if mosaic.colours() == [Colour::BLACK, Colour::WHITE])
    );
}

#[test]
fn version_2_keeps_a_lessons_plane_marks_and_hidden_answers() {
    let sheet = read(SAMPLE_2).unwrap();
    let point = &sheet.shapes[14];
    assert_eq!(sheet.vertices_text(point, PORTUGUESE), "A′ (1, 2)");
    assert_eq!(
        (point.tags().group, point.tags().is_locked),
        (Some(7), true)
    );
    let marks = point.marks().unwrap();
    assert_eq!(marks.shown, [MarkKind::Name, MarkKind::Coordinates].into());
    assert_eq!(marks.answers, [(MarkKind::Coordinates, 0)].into());
    let answer = sheet.with_answers_shown().shapes[2].clone();
    assert!(
        sheet
            .plane
            .is_some_and(|plane| plane.has_axes && plane.has_question_space)
            && answer.tags().is_answer
    );
    assert_eq!(sheet.vertices_text(&answer, PORTUGUESE), "(0, 0)\n(3, 3)");
}

#[test]
fn version_2_keeps_brush_strokes_stamps_and_a_stencil() {
    let drawing = read(SAMPLE_2).unwrap();
    let Figure::Brushed(stroke) = drawing.shapes[15].figure() else {
        unreachable!("{drawing:?}");
    };
    assert_eq!(
        (
            stroke.brush,
            stroke.width,
            stroke.seed,
            stroke.samples[1].weight
        ),
        (Brush::Crayon, 11., 7, 0.5)
    );
    assert_eq!(drawing.shapes[15].bounds(), Rect::new(8., 8., 52., 8.));
    assert!(drawing.shapes[16].tags().is_stamp);
    assert_eq!(
        drawing.stencil.unwrap().bounds(),
        Rect::new(0., 0., 16., 16.)
    );
}

#[test]
fn a_plane_or_a_name_that_the_editor_could_not_make_is_damage() {
    let changes: [fn(&mut Value); 3] = [
        |json| json["plane"]["unit"] = json!(0),
        |json| json["plane"]["origin"] = json!([1e14, 0]),
        |json| json["shapes"][14]["marks"]["names"] = json!(["A\0"]),
    ];
    for change in changes {
        assert_eq!(read(&altered(change)), Err(FormatError::Damaged));
    }
}

#[test]
fn saving_again_keeps_every_shape_and_every_byte_of_each_picture() {
    for sample in [SAMPLE, SAMPLE_2] {
        let drawing = read(sample).unwrap();
        assert_eq!(read(&write(&drawing).unwrap()).unwrap(), drawing);
    }
}

#[test]
fn a_file_cut_short_anywhere_is_refused() {
    for length in (4..SAMPLE.len()).step_by(7) {
        assert_eq!(
            read(&SAMPLE[..length]),
            Err(FormatError::Damaged),
            "{length}"
        );
    }
}

#[test]
fn a_flipped_byte_is_refused_or_changes_nothing() {
    let whole = read(SAMPLE).unwrap();
    for place in (0..SAMPLE.len()).step_by(3) {
        let mut bytes = SAMPLE.to_vec();
        bytes[place] ^= 0x55;
        assert!(
            read(&bytes).ok().is_none_or(|drawing| drawing == whole),
            "{place}"
        );
    }
}

#[test]
fn a_newer_version_is_told_from_damage_whatever_it_holds() {
    let newer = altered(|json| *json = json!({"version": 3, "layers": []}));
    assert_eq!(read(&newer), Err(FormatError::Newer(3)));
}

#[test]
fn an_oversized_page_or_entry_is_refused_before_it_is_read() {
    assert_eq!(
        read(&altered(|json| json["size"] = json!([30_001, 5]))),
        Err(FormatError::TooLarge {
            width: 30_001,
            height: 5
        })
    );
    let mut archive = ZipArchive::new(Cursor::new(SAMPLE)).unwrap();
    assert_eq!(
        unpack(&mut archive, DESCRIPTION, 100, Limit::Points),
        Err(Limit::Points.into())
    );
}

#[test]
fn a_small_file_that_claims_too_much_is_refused_by_the_limit_that_it_breaks() {
    let posters = |json: &mut Value| {
        let poster = json["shapes"][8].clone();
        json["pictures"] = json!(vec![[12_000, 10_000]; 20]);
        json["shapes"] = (0..20)
            .map(|number| {
                let mut shape = poster.clone();
                shape["figure"] = json!({"picture": number});
                shape
            })
            .collect();
    };
    let mut json =
        serde_json::from_slice(&describe(&read(SAMPLE_2).unwrap(), &mut Pictures::new()).unwrap())
            .unwrap();
    posters(&mut json);
    let refusal = |json: &str| interpret(json.as_bytes(), |_| Ok(Vec::new())).err();
    assert_eq!(refusal(&json.to_string()), Some(Limit::Pixels.into()));

    json["shapes"][0]["figure"] = json!({"polygon": vec![[1, 2]; Limit::Corners.max() + 1]});
    assert_eq!(refusal(&json.to_string()), Some(Limit::Corners.into()));

    let steps = "[[]],".repeat(Limit::Points.max());
    let endless = format!(r#"{{"version": 2, "rubbings": [[{steps}[[]]]]}}"#);
    assert_eq!(refusal(&endless), Some(Limit::Points.into()));
}

#[test]
fn values_that_the_editor_cannot_make_are_refused() {
    let changes = [
        ("/shapes/1/width", json!(1e9)),
        ("/shapes/1/opacity", json!(-1)),
        ("/shapes/1/transform", json!([0, 0, 0, 0, 0, 0])),
        ("/shapes/1/transform/4", json!(1e300)),
        ("/shapes/1/gaps/0/rubbing", json!(7)),
        ("/shapes/0/figure/freehand", json!([])),
        ("/shapes/7/figure/text/words", json!("a\u{0}")),
        ("/shapes/9/figure/text/emoji/0/picture", json!(9)),
        ("/shapes/9/figure/text/emoji/0/corners/0/0", json!(1e300)),
        ("/rubbings/0/0/0", json!([])),
        ("/backdrop/picture", json!(3)),
        ("/backdrop/transform", json!([0, 0, 0, 0, 0, 0])),
        ("/backdrop/gaps/0/rubbing", json!(7)),
        ("/backdrop/mosaics/0/transform/0", json!(1e300)),
        ("/density/x", json!(0)),
        ("/unit", json!("km")),
        ("/shapes/9/figure/text/font", json!("a\u{0}")),
        ("/shapes/9/figure/text/wrap/box", json!(-1)),
        ("/shapes/11/figure/cutout/picture", json!(9)),
        ("/shapes/12/figure/mosaic/columns", json!(0)),
        ("/shapes/12/figure/mosaic/columns", json!(3)),
        ("/shapes/15/figure/brushed/width", json!(1e9)),
        ("/shapes/15/figure/brushed/samples", json!([])),
        ("/shapes/15/figure/brushed/samples/0/2", json!(99)),
        ("/stencil/picture", json!(9)),
    ];
    for (place, value) in changes {
        let file = altered(|json| *json.pointer_mut(place).unwrap() = value);
        assert_eq!(read(&file), Err(FormatError::Damaged), "{place}");
    }
}

#[test]
fn another_archive_is_no_drawing() {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    archive
        .start_file("content.xml", SimpleFileOptions::default())
        .unwrap();
    archive.write_all(b"<a/>").unwrap();
    assert_eq!(
        read(archive.finish().unwrap().get_ref()),
        Err(FormatError::NotADrawing)
    );
}
