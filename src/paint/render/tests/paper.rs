//! What a PDF or an SVG holds, and what it does not.

use std::process::Command;

use super::pictures::picture_of;
use super::*;
use crate::paint::model::editor::testing::VISIBLE;
use crate::paint::model::mosaic::{AttachedMosaic, Mosaic};
use crate::paint::model::page_setup::PageSetup;
use crate::paint::model::paper::PaperFormat;
use crate::paint::render::vector::{PaperPage, Printout};

/// What Poppler's `tool` prints for the PDF of `drawing`, given the arguments before and after it.
fn poppler(drawing: &Drawing, tool: &str, before: &[&str], after: &[&str]) -> String {
    let artwork = Artwork {
        drawing: Arc::new(drawing.clone()),
        ..Artwork::default()
    };
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, artwork.paper_page().unwrap().to_pdf().unwrap()).unwrap();
    let output = Command::new(tool)
        .args(before)
        .arg(file.path())
        .args(after)
        .output()
        .unwrap();
    String::from_utf8(output.stdout).unwrap()
}

/// The words that a reader finds in the PDF of `drawing`.
fn words_in_pdf(drawing: &Drawing) -> String {
    Vec::from_iter(poppler(drawing, "pdftotext", &[], &["-"]).split_whitespace()).join(" ")
}

/// A text with a telephone number at its end, and the box around that number.
fn notice() -> (Shape, Rect) {
    let [whole, start] = ["Ligue já: 98765", "Ligue já:"]
        .map(|words| shape(Figure::Text(typeset(words, 20., Point::new(10., 40.)))));
    let number = Rect {
        x0: start.bounds().x1 + 4.,
        ..whole.bounds().inflate(3., 3.)
    };
    (whole, number)
}

#[test]
fn a_pdfs_words_can_be_found_on_a_photo_and_without_their_font() {
    let mut text = typeset("Parabéns, vovó!\nfique feliz", 20., Point::new(10., 40.));
    for font in ["Sans", "A Font That Nobody Has"] {
        text.lettering.font = font.into();
        let words = shape(Figure::Text(text.clone()));
        for page in [
            &small([words.clone()]),
            &on_picture(&[0, 255, 0], [words]).drawing,
        ] {
            assert_eq!(words_in_pdf(page), "Parabéns, vovó! fique feliz");
        }
    }
}

#[test]
fn words_that_are_pixelated_covered_erased_or_cropped_cannot_be_found() {
    let (text, number) = notice();
    let mosaic = shape(Figure::Mosaic(Mosaic::new(number, 1, vec![RED]).unwrap()));
    let across = [(number.x0 + 12., 40.), (number.x1, 40.)];
    for page in [
        small([text.clone(), mosaic]),
        small([text.clone(), filled(shape(Figure::rectangle(number)))]),
        eraser::erase(&small([text.clone()]), &points(&across), pass(26.)).unwrap(),
        small([text])
            .cropped(Rect::new(0., 0., number.x0, 150.))
            .unwrap(),
    ] {
        assert_eq!(words_in_pdf(&page), "Ligue já:");
    }
}

#[test]
fn no_file_tells_one_hidden_number_from_another() {
    let (area, lower) = (
        Rect::new(20., 20., 180., 60.),
        Rect::new(20., 90., 180., 110.),
    );
    let files = ["98765", "12340"].map(|number| {
        let page = picture_of(200, 150, |x, y| {
            [if [area, lower]
                .iter()
                .any(|part| part.contains((f64::from(x), f64::from(y))))
            {
                number.as_bytes()[x as usize % 5]
            } else {
                200
            }; 3]
        });
        let mosaic = shape(Figure::Mosaic(
            Mosaic::new(area, 2, vec![RED, GREEN]).unwrap(),
        ));
        let hidden = AttachedMosaic {
            mosaic: Arc::new(Mosaic::new(lower, 1, vec![RED]).unwrap()),
            to_shape: Affine::IDENTITY,
        };
        let backdrop =
            Shape::clone(page.drawing.backdrop.as_ref().unwrap()).with_mosaics(vec![hidden]);
        let typed = shape(Figure::Text(typeset(number, 20., Point::new(40., 40.))));
        let drawing = Drawing {
            shapes: drawing([typed, mosaic]).shapes,
            backdrop: Some(Arc::new(backdrop)),
            ..Drawing::clone(&page.drawing)
        };
        let artwork = Artwork {
            drawing: Arc::new(drawing),
            ..page
        };
        let paper = PaperPage::new(
            &artwork.drawing,
            &artwork.rasters,
            Some("2020-01-01T00:00:00".into()),
        )
        .unwrap();
        // Cairo numbers an SVG's surfaces through the whole process.
        let svg = String::from_utf8(paper.to_svg().unwrap()).unwrap();
        let parts = svg
            .split('"')
            .filter(|part| !part.contains("surface") && !part.contains("image"));
        let pictures = svg.split('"').filter(|part| part.starts_with("data:"));
        (
            artwork.encode(Encoding::Png).unwrap(),
            paper.to_pdf().unwrap(),
            String::from_iter(parts.chain(pictures)),
        )
    });
    assert!(files[0] == files[1]);
}

#[test]
fn a_photo_shrunk_onto_a_coarse_page_keeps_its_detail_and_the_page_its_size() {
    let mut editor = Editor::new(Arc::new(small([])));
    editor.insert_pictures(
        picture_of(1200, 900, |_, _| [9; 3])
            .drawing
            .page_picture()
            .cloned(),
        VISIBLE,
    );
    let images = poppler(editor.drawing(), "pdfimages", &["-list"], &[]);
    assert!(
        images.contains(" 600   450 ") && images.contains(" 288 "),
        "{images}"
    );
    let blank = Drawing::default();
    let a5 = PageSetup::of(&blank)
        .with_paper(PaperFormat::A5, &blank)
        .apply(&blank)
        .unwrap();
    let info = poppler(&a5, "pdfinfo", &[], &[]);
    assert!(info.contains("595.2 x 419.52 pts"), "{info}");
}

#[test]
fn a_printer_that_asks_gets_postscript_with_the_page_turned_on_an_upright_sheet() {
    let page = PaperPage::new(&small([]), &Rasters::default(), None).unwrap();
    let file = page.print(Printout {
        sheet: kurbo::Size::new(297., 210.),
        page: Rect::new(0., 0., 200., 150.),
        is_turned: true,
        is_postscript: true,
    });
    let file = String::from_utf8(file.unwrap()).unwrap();
    assert!(
        file.contains("%%DocumentMedia: A4 595 842") && file.contains("%%BoundingBox: 0 0 426 56"),
        "{file}"
    );
}
