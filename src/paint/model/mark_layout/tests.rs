//! What marks say, and where they go.

use kurbo::{Affine, Line, ParamCurve};
use proptest::prelude::*;

use super::*;
use crate::base::testing::config;
use crate::paint::model::editor::Editor;
use crate::paint::model::figure::Figure;
use crate::paint::model::mark_draft::MarkDraft;
use crate::paint::model::marks::{MarkKind, Marks};
use crate::paint::model::plane_setup::Ruling;
use crate::paint::model::testing::{PORTUGUESE, any_point, any_rigid_motion, drawing, shape};
use crate::paint::model::tools::Preview;
use crate::paint::model::transform::Transformation;

const TRIANGLE: &str = "(1, 1) (4, 1) (1, 5)";
const MEASURES: [MarkKind; 2] = [MarkKind::Length, MarkKind::Angle];

/// What the marks of `drawing` say, in the order of their kinds and vertices.
fn texts(drawing: &Drawing) -> String {
    let mut captions = MarkLayout::of(drawing, &[], PORTUGUESE).captions;
    captions.sort_by_key(|caption| caption.id);
    Vec::from_iter(captions.into_iter().map(|caption| caption.what.text)).join(" | ")
}

/// What marks of these `kinds` say of the figure with these `vertices`.
fn marked(vertices: &str, kinds: &[MarkKind]) -> String {
    let mut editor = Editor::of_lesson(vertices);
    editor.mark(kinds);
    texts(editor.drawing())
}

#[test]
fn a_triangle_says_its_names_coordinates_sides_angles_and_area() {
    assert_eq!(
        marked(TRIANGLE, &MarkKind::ALL),
        "A | B | C | (1, 1) | (4, 1) | (1, 5) | 3 cm | 5 cm | 4 cm | 53,1° | 36,9° | 6 cm²"
    );
    assert_eq!(marked("(1/2, −2)", &MarkKind::ALL), "A | (0,5; −2)");
}

#[test]
fn a_right_angle_gets_a_square_and_a_dent_its_inner_angle_either_way_round() {
    let mut editor = Editor::of_lesson(TRIANGLE);
    editor.mark(&[MarkKind::Angle]);
    let signs = MarkLayout::of(editor.drawing(), &[], PORTUGUESE).signs;
    let is_straight = |sign: &Placed<Sign>| {
        sign.what
            .lines
            .segments()
            .all(|step| step.as_line().is_some())
    };
    assert_eq!(
        Vec::from_iter(signs.iter().map(is_straight)),
        [true, false, false]
    );
    for dented in [
        "(0,0) (2,2) (4,0) (4,4) (0,4)",
        "(4,0) (2,2) (0,0) (0,4) (4,4)",
    ] {
        assert!(marked(dented, &[MarkKind::Angle]).ends_with("45° | 270° | 45°"));
    }
}

#[test]
fn a_polygon_whose_sides_cross_says_its_smaller_angles() {
    assert!(
        marked("(4,4) (8,8) (8,4) (4,8)", &[MarkKind::Angle]).ends_with("45° | 45° | 45° | 45°")
    );
}

#[test]
fn an_area_is_written_inside_a_shape_that_balances_outside_itself() {
    let mut editor = Editor::of_lesson("(-8,2) (-2,2) (-2,8) (-4,8) (-4,4) (-6,4) (-6,7) (-8,7)");
    editor.mark(&[MarkKind::Area]);
    let area = MarkLayout::of(editor.drawing(), &[], PORTUGUESE)
        .captions
        .pop()
        .unwrap();
    assert_eq!(area.what.text, "26 cm²");
    assert!(
        area.shape.encloses(area.what.rect.center())
            && !area.shape.encloses(area.shape.mass().centre)
    );
}

#[test]
fn a_circle_says_its_radius_until_it_is_stretched() {
    let mut editor = Editor::of_lesson("(9, 9)");
    let circle = editor
        .drawing()
        .circle("2,5", Point::new(999., 999.), editor.pen())
        .unwrap();
    editor.delete();
    editor.propose(Preview::Added {
        added: vec![circle.into()],
        changed: Vec::new(),
    });
    editor.accept();
    editor.mark(&[MarkKind::Length, MarkKind::Area]);
    assert_eq!(texts(editor.drawing()), "B | r = 2,5 cm | 19,63 cm²");
    let oval = editor
        .drawing()
        .map_shapes(|shape| shape.transformed(Affine::scale_non_uniform(2., 1.)).into());
    assert_eq!(texts(&oval), "B | 39,27 cm²");
}

#[test]
fn squares_that_are_not_a_centimetre_count_in_units() {
    let mut editor = Editor::of_lesson("(0, 0) (3, 4)");
    editor.mark(&[MarkKind::Coordinates, MarkKind::Length]);
    editor.rule(Ruling::FirstQuadrant, 5., None);
    assert_eq!(texts(editor.drawing()), "A | B | (0, 0) | (3, 4) | 5 u");
}

#[test]
fn one_mark_can_be_the_answer_and_leaves_the_sheet_with_its_sign() {
    let mut editor = Editor::of_lesson(TRIANGLE);
    editor.mark(&MEASURES);
    let layout = MarkLayout::of(editor.drawing(), &[], PORTUGUESE);
    let five = layout
        .captions
        .iter()
        .find(|caption| caption.what.text == "5 cm")
        .unwrap();
    let (shape, id) = layout.mark_at(five.what.rect.center()).unwrap();
    let mut draft = MarkDraft::of(editor.drawing(), editor.selection()).unwrap();
    assert!(draft.toggle_answer(shape, id));
    draft.flag(MarkKind::Angle, true);
    assert_eq!(draft.answers(MarkKind::Length), (1, 3));
    editor.propose(Preview::Changed(draft.shapes().unwrap()));
    editor.accept();

    let sheet = editor.drawing().with_answers_hidden();
    assert_eq!(texts(&sheet), "A | B | C | 3 cm | 4 cm");
    assert!(MarkLayout::of(&sheet, &[], PORTUGUESE).signs.is_empty());
    assert!(texts(&sheet.with_answers_shown()).contains("5 cm | 4 cm | 53,1°"));
}

#[test]
fn in_the_lesson_no_caption_lies_on_a_side_an_axis_or_another_caption() {
    let mut editor = Editor::of_lesson(TRIANGLE);
    editor.mark(&MEASURES);
    let (axes, pivot) = (
        editor.drawing().axes().unwrap(),
        editor.drawing().parse_point("0, -1").unwrap(),
    );
    editor.add_image(Transformation::Reflect(axes[1]));
    editor.add_image(Transformation::RotateAbout(90., pivot));
    editor.add_image(Transformation::Scale(1.5, 1.5));

    let key = editor.drawing();
    let plane = PlaneLayout::of(key).unwrap();
    let sides = key.shapes.iter().flat_map(|shape| shape.sides());
    let lines: Vec<Line> = sides.chain(plane.axes().into_iter().flatten()).collect();
    let mut taken = plane.captions();
    let MarkLayout {
        captions, signs, ..
    } = MarkLayout::of(key, &[], PORTUGUESE);
    // The enlargement's upright side is too near the axis for its length, which points to it from beyond.
    assert!(
        signs
            .iter()
            .any(|sign| sign.shape == key.shapes[3] && sign.id == (MarkKind::Length, 2))
    );
    assert_eq!(captions.len(), 4 * 8);
    for Placed { what, .. } in captions {
        let is_crossed = |line: &Line| {
            (0..=2000).any(|step| what.rect.contains(line.eval(f64::from(step) / 2000.)))
        };
        assert!(!lines.iter().any(is_crossed), "{what:?}");
        assert!(
            !taken.iter().any(|other| other.rect.overlaps(what.rect)),
            "{what:?}"
        );
        taken.push(what);
    }
}

#[test]
fn more_marks_than_a_drawing_holds_are_refused() {
    let editor = Editor::of_lesson("(0, 0)");
    let polygon = editor
        .drawing()
        .regular_polygon("1000", "1 mm", Point::ORIGIN, editor.pen());
    let page = drawing([polygon.unwrap()]);
    let mut draft = MarkDraft::of(&page, &page.ids_at(&[0])).unwrap();
    draft.show(MarkKind::Length, true);
    assert!(draft.shapes().is_ok());
    draft.show(MarkKind::Area, true);
    assert_eq!(draft.shapes(), Err(Limit::Marks));
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn rigid_motions_keep_every_marked_length_angle_and_area(
        vertices in prop::collection::vec(any_point(), 3..8),
        motions in prop::collection::vec(any_rigid_motion(), 1..5),
    ) {
        let shown = [MarkKind::Length, MarkKind::Angle, MarkKind::Area].into();
        let before = drawing([shape(Figure::Polygon(vertices)).marked(|marks| Marks { shown, ..marks })]);
        let moved = motions.into_iter().fold(vec![before.shapes[0].clone()], |shapes, motion| motion.apply(&shapes).unwrap());
        let after = Drawing { shapes: moved.into(), ..before.clone() };
        prop_assert!(texts(&before).contains("px"));
        prop_assert_eq!(texts(&after), texts(&before));
    }
}
