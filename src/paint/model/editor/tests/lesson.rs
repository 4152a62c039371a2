//! The plane, transformations on it, and the answers.

use kurbo::{Affine, Line};
use proptest::prelude::*;

use super::*;
use crate::paint::model::number::Quantity;
use crate::paint::model::page::PageTurn;
use crate::paint::model::plane_layout::PlaneLayout;
use crate::paint::model::plane_setup::{PlaneSetup, Ruling};
use crate::paint::model::testing::{
    PORTUGUESE, any_mirror, any_point, any_rigid_motion, any_shape,
};
use crate::paint::model::transform::TransformError;

const TRIANGLE: &str = "(1, 1) (4, 1) (1, 5)";

impl Editor {
    /// The vertices of the shape at `index`, as they are written, on one line.
    pub(super) fn vertices(&self, index: usize) -> String {
        let drawing = self.drawing();
        drawing
            .vertices_text(&drawing.shapes[index], PORTUGUESE)
            .replace('\n', " ")
    }

    /// The page's point that `text` means.
    fn point(&self, text: &str) -> Point {
        self.drawing().parse_point(text).unwrap()
    }
}

#[test]
fn a_cartesian_a4_has_whole_centimetre_squares_within_its_margins_and_y_upwards() {
    let editor = Editor::of_lesson(TRIANGLE);
    let millimetre = editor.drawing().page_ruler().millimetre();
    assert_near(
        ((editor.point("C") - editor.point("B")) / millimetre).to_point(),
        (-30., -40.),
    );
    let layout = PlaneLayout::of(editor.drawing()).unwrap();
    assert_eq!(
        (layout.area.size() / millimetre).round(),
        (180., 240.).into()
    );
    assert_eq!(layout.lines(layout.area).len(), 19 + 25);
    assert_eq!(layout.captions().len(), 18 + 24 + 3);
}

#[test]
fn each_ruling_is_known_again_and_a_plain_page_counts_as_before() {
    let mut editor = Editor::default();
    for ruling in [Ruling::Squared, Ruling::FirstQuadrant, Ruling::Cartesian] {
        editor.rule(ruling, 5., None);
        let setup = PlaneSetup::of(editor.drawing());
        assert_eq!((setup.ruling, setup.side.round()), (ruling, 5.));
        assert_eq!(
            PlaneLayout::of(editor.drawing())
                .unwrap()
                .captions()
                .is_empty(),
            ruling == Ruling::Squared
        );
    }
    editor.rule(Ruling::Plain, 5., None);
    assert_near(editor.point("10 px, 20 px"), (10., 20.));
    assert!(editor.grid().is_none());
}

#[test]
fn vertices_stay_on_crossings_when_the_axes_come_or_go() {
    let mut editor = Editor::of_lesson(TRIANGLE);
    for (ruling, side) in [
        (Ruling::Squared, 5.),
        (Ruling::FirstQuadrant, 5.),
        (Ruling::Squared, 2.5),
    ] {
        editor.rule(ruling, side, None);
        let corner = editor.point("B");
        assert_near(editor.grid().unwrap().snap(corner), corner.into());
    }
}

#[test]
fn room_for_questions_moves_the_squares_and_their_figures_down() {
    let editor = Editor::of_lesson(TRIANGLE);
    let setup = PlaneSetup {
        has_question_space: true,
        ..PlaneSetup::of(editor.drawing())
    };
    let page = setup.apply(editor.drawing()).unwrap();
    assert!(PlaneLayout::of(&page).unwrap().area.y0 > 75. * page.page_ruler().millimetre());
    assert_eq!(
        page.vertices_text(&page.shapes[0], PORTUGUESE),
        "A (1, 1)\nB (4, 1)\nC (1, 5)"
    );
}

#[test]
fn points_snap_to_the_planes_crossings_and_to_vertices() {
    let mut editor = Editor::of_lesson("P (2,3; 1,4)");
    editor.set_tool(Tool::Line);
    editor.stroke(
        &[editor.point("-1,2; 2,7"), editor.point("2,31; 1,41")],
        false,
    );
    editor.set_tool(Tool::Point);
    for _ in 0..2 {
        editor.stroke(&[editor.point("0,4; -3,2")], false);
    }
    assert_eq!(editor.drawing().shapes.len(), 3);
    assert_eq!(
        [editor.vertices(1), editor.vertices(2)],
        ["(−1, 3) (2,3; 1,4)", "A (0, −3)"]
    );
}

#[test]
fn a_line_being_drawn_has_its_bearing_and_a_later_side_its_corner() {
    let mut editor = Editor::of_lesson("(9, 9)");
    editor.set_tool(Tool::Polygon);
    let mut angles = Vec::new();
    for (from, to) in [("0, 0", "3, 4"), ("3, 4", "3, 0")] {
        editor.stroke(&[editor.point(from)], false);
        editor.motion(at(editor.point(to), false));
        let stroke = editor.scene().stroke.unwrap();
        angles.push(
            PORTUGUESE.length(stroke.line.length(), editor.drawing().ruler())
                + &PORTUGUESE.angle(stroke.degrees),
        );
    }
    assert_eq!(angles, ["5 cm53,1°", "4 cm36,9°"]);
}

#[test]
fn images_keep_the_original_and_take_one_more_prime_and_a_colour_each() {
    let mut editor = Editor::of_lesson(TRIANGLE);
    editor.add_image(Transformation::Reflect(editor.drawing().axes().unwrap()[1]));
    editor.add_image(Transformation::RotateAbout(90., editor.point("(0, −1)")));
    editor.toggle_hidden_answers();
    editor.add_image(Transformation::ScaleAbout(1.5, 1.5, editor.point("a")));
    assert_eq!(
        (editor.drawing().shapes.len(), editor.take_notice()),
        (1, Some(Notice::AnswerHidden))
    );
    editor.toggle_hidden_answers();
    editor.add_image(Transformation::Translate(Vec2::ZERO));
    assert_eq!(editor.point("c4"), editor.point("C"));
    assert_eq!(
        [0, 1, 2, 3, 4].map(|index| editor.vertices(index)),
        [
            "A (1, 1) B (4, 1) C (1, 5)",
            "A′ (−1, 1) B′ (−4, 1) C′ (−1, 5)",
            "A″ (−2, 0) B″ (−2, 3) C″ (−6, 0)",
            "A‴ (1, 1) B‴ (5,5; 1) C‴ (1, 7)",
            "A₄ (1, 1) B₄ (4, 1) C₄ (1, 5)",
        ]
    );
    let colours = editor
        .drawing()
        .shapes
        .iter()
        .map(|shape| u32::from(shape.style().foreground));
    assert_eq!(std::collections::BTreeSet::from_iter(colours).len(), 5);
    assert_eq!(editor.selected_indices(), [0]);
}

#[test]
fn an_unnamed_original_is_named_in_the_same_step_as_its_image() {
    let mut editor = Editor::with(Tool::Select, [line((0., 0.), (10., 0.))]);
    editor.select_all();
    editor.add_image(Transformation::Translate(Vec2::new(0., 5.)));
    assert_eq!(
        [editor.vertices(0), editor.vertices(1)],
        ["A (0, 0) B (10, 0)", "A′ (0, 5) B′ (10, 5)"]
    );
    editor.undo();
    assert!(!editor.can_undo() && !editor.drawing().has_geometry());
}

#[test]
fn a_mirror_is_a_clicked_side_or_axis_and_never_one_point() {
    let mut editor = Editor::of_lesson(TRIANGLE);
    let near = |text| editor.drawing().line_near(editor.point(text), 3.);
    assert_eq!(
        near("2,5; 3,05"),
        Some(Line::new(editor.point("B"), editor.point("C")))
    );
    assert!(near("-5; 0,05").is_some_and(|axis| axis.p0.y == axis.p1.y) && near("-5, 2").is_none());
    let mirror = Transformation::Reflect(Line::new(editor.point("A"), editor.point("1, 1")));
    assert_eq!(
        editor.propose_transformation(mirror, Original::Moves),
        Err(TransformError::SamePoints)
    );
}

#[test]
fn hidden_answers_are_out_of_every_tools_reach_and_follow_the_page() {
    let mut editor = Editor::with(
        Tool::Select,
        [
            square(0., 0., 50.),
            square(100., 0., 50.),
            square(200., 0., 50.),
        ],
    );
    editor.toggle_hidden_answers();
    assert_eq!(editor.take_notice(), Some(Notice::NoAnswers));
    editor.clicks(&[(100., 20.)]);
    editor.toggle_answer();
    editor.toggle_hidden_answers();
    editor.select_all();
    editor.nudge(Vec2::new(0., 10.));
    editor.set_tool(Tool::Eraser);
    editor.drag(&[(90., 20.), (160., 20.)]);
    editor.change_page(|drawing| drawing.turned(PageTurn::Mirror));
    editor.open(Arc::new(
        format::read(&format::write(editor.drawing()).unwrap())
            .unwrap()
            .drawing,
    ));
    assert_eq!(editor.drawing().shapes.len(), 2);

    editor.toggle_hidden_answers();
    assert_eq!(editor.bounds(1), Rect::new(810., 0., 860., 50.));
    assert!(editor.drawing().shapes[1].gaps().is_empty());
    editor.select_index(1);
    editor.toggle_answer();
    assert_eq!(editor.drawing().shapes[1].style().foreground, Colour::BLACK);
}

/// Any transformation that a card takes.
fn any_transformation() -> impl Strategy<Value = Transformation> {
    let factor = || prop_oneof![0.2..3.0, -3.0..-0.2];
    prop_oneof![
        2 => any_rigid_motion(),
        1 => (factor(), factor()).prop_map(|(x, y)| Transformation::Scale(x, y)),
        1 => (factor(), factor(), any_point()).prop_map(|(x, y, pivot)| Transformation::ScaleAbout(x, y, pivot)),
    ]
}

/// The ends of every step of `shapes`.
fn ends<'a>(shapes: impl IntoIterator<Item = &'a Arc<Shape>>) -> Vec<Point> {
    let paths = shapes.into_iter().flat_map(|shape| shape.parts());
    paths
        .flat_map(|(path, _)| path)
        .filter_map(|step| step.end_point())
        .collect()
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn reflecting_twice_changes_nothing(shapes in prop::collection::vec(any_shape().prop_map(Arc::new), 1..4), mirror in any_mirror()) {
        let once = Transformation::Reflect(mirror).apply(&shapes).unwrap();
        let twice = Transformation::Reflect(mirror).apply(&once).unwrap();
        let side = |point: Point| (mirror.p1 - mirror.p0).cross(point - mirror.p0);
        for ((start, once), twice) in ends(&shapes).into_iter().zip(ends(&once)).zip(ends(&twice)) {
            prop_assert!((side(start) + side(once)).abs() < 1e-8 && start.distance(twice) < 1e-8);
        }
    }

    #[test]
    fn the_matrix_shown_is_the_one_applied(
        shapes in prop::collection::vec(any_shape(), 1..4),
        transformation in any_transformation(),
        (has_plane, keeps_original) in any::<(bool, bool)>(),
    ) {
        let mut editor = Editor::with(Tool::Select, shapes);
        if has_plane {
            editor.rule(Ruling::Cartesian, 10., None);
        }
        editor.select_all();
        let (before, count) = (ends(editor.drawing().shapes.iter()), editor.selection().len());
        let original = if keeps_original { Original::Stays { is_image_an_answer: false } } else { Original::Moves };
        editor.propose_transformation(transformation, original).unwrap();
        let shown = PORTUGUESE.matrix(editor.proposed_matrix().unwrap());
        let [[a, c, e], [b, d, f], last] = shown.map(|row| row.map(|text| Quantity::Factor.parse(&text).unwrap()));
        editor.accept();

        prop_assert_eq!(last, [0., 0., 1.]);
        let (drawing, from_page) = (editor.drawing(), editor.drawing().ruler().to_page().inverse());
        for (start, end) in before.into_iter().zip(ends(drawing.shapes.iter().skip(drawing.shapes.len() - count))) {
            let start = from_page * start;
            // Each number is shown to four decimals.
            let slack = 1e-4 * (start.x.abs() + start.y.abs() + 1.);
            prop_assert!((Affine::new([a, b, c, d, e, f]) * start).distance(from_page * end) < slack);
        }
    }
}
