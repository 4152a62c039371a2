//! Turning and resizing the whole page, and giving it a paper.

use kurbo::Size;

use super::*;
use crate::base::density::Density;
use crate::paint::model::mosaic::Mosaic;
use crate::paint::model::page::PageTurn;
use crate::paint::model::page_setup::{Anchor, PageSetup};
use crate::paint::model::paper::PaperFormat;

/// A photo with a square in its top left corner.
fn photo() -> Drawing {
    Drawing::clone(Editor::on_photo(Tool::Select, [square(10., 20., 30.)]).drawing())
}

#[test]
fn shapes_go_along_with_each_turn() {
    for (turn, corner, size) in [
        (PageTurn::Left, (20., 360.), (300., 400.)),
        (PageTurn::Right, (250., 10.), (300., 400.)),
        (PageTurn::Half, (360., 250.), (400., 300.)),
        (PageTurn::Mirror, (360., 20.), (400., 300.)),
        (PageTurn::Flip, (10., 250.), (400., 300.)),
    ] {
        let turned = photo().turned(turn).unwrap();
        assert_near(turned.shapes[0].bounds().origin(), corner);
        assert_eq!(turned.size.rect().size(), Size::from(size));
        assert_eq!(turned.backdrop.unwrap().bounds(), turned.size.rect());
    }
}

#[test]
fn four_quarter_turns_change_nothing_and_one_swaps_a_faxs_density() {
    let fax = Drawing {
        density: Some(Density {
            y: 100.,
            ..Density::chosen(200.)
        }),
        ..photo()
    };
    let once = fax.turned(PageTurn::Right).unwrap();
    assert_eq!(once.millimetres().width, fax.millimetres().height);
    assert_eq!(
        (0..3).fold(once, |drawing, _| drawing.turned(PageTurn::Right).unwrap()),
        fax
    );
}

#[test]
fn resizing_scales_shapes_their_lines_and_the_pen_and_undo_scales_the_pen_back() {
    let mut editor = Editor::new(Arc::new(Drawing::of_picture(picture(6000, 4000, "photo"))));
    editor.drag(&[(1000., 1000.), (2000., 1000.)]);
    editor.change_page(|drawing| drawing.resized(PixelSize::new(1200, 800)?));
    assert_eq!(editor.bounds(0), Rect::new(200., 200., 400., 200.));
    assert!((editor.drawing().shapes[0].style().width - 4.2).abs() < 1e-9);
    assert_eq!(editor.style().width, 3.);
    editor.undo();
    assert_eq!(editor.style().width, 21.);
}

#[test]
fn a_size_that_the_picture_cannot_take_is_refused() {
    let mut editor = Editor::new(Arc::new(Drawing::of_picture(picture(6000, 4000, "photo"))));
    editor.change_page(|drawing| drawing.resized(PixelSize::new(3, 2)?));
    assert_eq!(
        (editor.take_notice(), editor.can_undo()),
        (Some(Notice::OutOfRange), false)
    );
}

#[test]
fn a_new_page_size_keeps_the_drawing_at_its_anchor_and_its_size() {
    for (anchor, corner) in [
        (Anchor(0, 0), (10., 20.)),
        (Anchor(1, 1), (110., 70.)),
        (Anchor(2, 1), (210., 70.)),
    ] {
        let setup = PageSetup {
            size: Size::new(600., 400.),
            anchor,
            ..PageSetup::of(&photo())
        };
        assert_eq!(
            setup.apply(&photo()).unwrap().shapes[0].bounds(),
            Rect::from_origin_size(corner, (30., 30.))
        );
    }
}

#[test]
fn what_was_cropped_stays_off_a_larger_page_until_it_is_brought_back() {
    let cropped = photo().cropped(Rect::new(100., 100., 200., 200.)).unwrap();
    let larger = PageSetup {
        size: Size::new(500., 500.),
        ..PageSetup::of(&cropped)
    }
    .apply(&cropped)
    .unwrap();
    assert_eq!(
        larger.backdrop.as_ref().unwrap().bounds(),
        Rect::new(0., 0., 100., 100.)
    );
    assert_eq!(cropped.with_whole_picture().unwrap(), photo());
    assert_eq!(
        larger.with_whole_picture().unwrap().backdrop,
        photo().backdrop
    );
}

#[test]
fn a_paper_has_its_true_size_either_way_up_and_an_empty_page_gets_300_dpi() {
    let blank = Drawing::default();
    for paper in PaperFormat::ALL {
        for is_landscape in [false, true] {
            let page = PageSetup::of(&blank)
                .with_paper(paper, &blank)
                .with_landscape(is_landscape)
                .apply(&blank)
                .unwrap();
            assert_eq!((page.paper_format(), page.dpi().x), (Some(paper), 300.));
            assert_eq!(page.size.width() > page.size.height(), is_landscape);
        }
    }
}

#[test]
fn a_paper_keeps_lengths_in_centimetres_unless_the_drawing_would_not_fit() {
    let sheet = drawing([line((20., 20.), (920., 20.))]);
    let on = |setup: PageSetup| {
        let page = setup.apply(&sheet).unwrap();
        assert!(!setup.cuts(&sheet));
        (page.shapes[0].length() / page.ruler().pixels_per_unit()).round()
    };
    let a4 = PageSetup::of(&sheet).with_paper(PaperFormat::A4, &sheet);
    assert_eq!([on(a4), on(a4.with_dpi(300.))], [24., 24.]);
    assert_eq!(on(a4.with_paper(PaperFormat::Card, &sheet)), 14.);
}

#[test]
fn a_mosaic_that_lands_after_a_turn_still_covers_what_it_was_made_of() {
    let mut editor = Editor::on_photo(Tool::Pixelate, [square(0., 0., 9.)]);
    let source = editor.drawing().clone();
    editor.change_page(|drawing| drawing.turned(PageTurn::Mirror));
    editor.add_mosaic(
        Mosaic::new(Rect::new(0., 0., 50., 20.), 1, vec![RED]).unwrap(),
        &source,
    );
    assert_eq!(editor.bounds(1), Rect::new(350., 0., 400., 20.));
    editor.select_all();
    editor.restyle(Restyle::Opacity(0.5));
    assert_eq!(editor.drawing().shapes[1].style().opacity, 1.);
}

#[test]
fn a_size_typed_in_centimetres_is_true_on_paper_from_the_same_step_on() {
    let photo = Drawing::of_picture(picture(6000, 4000, "photo"));
    let side = 15.
        * photo
            .ruler()
            .in_unit(LengthUnit::Centimetre)
            .pixels_per_unit();
    let size = PixelSize::of(Size::new(side, side)).unwrap();
    let small = photo
        .measured_in(LengthUnit::Centimetre)
        .resized(size)
        .unwrap();
    assert_eq!(small.millimetres().round(), Size::new(150., 150.));

    let mut editor = Editor::on_photo(Tool::Line, []);
    editor.drag(&[(10., 10.), (60., 10.)]);
    let before = editor.drawing().clone();
    editor
        .propose_transformation(Transformation::Scale(2., 2.), Original::Moves)
        .unwrap();
    editor.accept_size(LengthUnit::Centimetre);
    assert!(editor.drawing().is_measured() && editor.drawing().shapes[0].style().has_flat_ends);
    editor.undo();
    assert_eq!(*editor.drawing(), before);
}

#[test]
fn a_button_turns_what_select_holds_and_otherwise_the_page() {
    let mut editor = Editor::on_photo(Tool::Rectangle, []);
    editor.drag(&[(100., 100.), (140., 120.)]);
    editor.turn(PageTurn::Right);
    assert_eq!(
        (editor.drawing().size.width(), editor.bounds(0).size()),
        (300, Size::new(20., 40.))
    );
    editor.set_tool(Tool::Select);
    editor.turn(PageTurn::Right);
    assert_eq!(
        (editor.drawing().size.width(), editor.bounds(0).size()),
        (300, Size::new(40., 20.))
    );
}
