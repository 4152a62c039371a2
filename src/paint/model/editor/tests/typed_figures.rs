//! Figures and names that are typed.

use super::*;
use crate::paint::model::input_error::InputError;
use crate::paint::model::names::parse_names;
use crate::paint::model::testing::PORTUGUESE;

#[test]
fn a_point_is_read_however_people_write_it() {
    let editor = Editor::of_lesson("Q' (1,5; -2)");
    for typed in [
        "(1,5; -2)",
        "1,5 −2",
        "(1.5,-2)",
        "(1,5, -2)",
        "1.5 , -2",
        "( 3/2 ; -2 )",
        "1 1/2, -2",
        "1½;-2",
        "15 mm, -2 cm",
        "1,5 cm -2 cm",
        "(1,5u; -2u)",
        "P = (1,5; -2)",
        "Q′",
        "q'",
    ] {
        let point = editor.drawing().parse_point(typed);
        assert_eq!(
            point.map(|point| PORTUGUESE.point(point, editor.drawing().ruler(), 3)),
            Ok("(1,5; −2)".into()),
            "{typed}"
        );
    }
}

#[test]
fn what_is_no_point_or_could_be_two_is_refused() {
    let editor = Editor::of_lesson("(0, 0)");
    for typed in [
        "1,5,2",
        "(1)",
        "(1, 2, 3)",
        "(1, 1/0)",
        "B",
        "(a, b)",
        "(1, 2) (3, 4)",
        "(1, nan)",
    ] {
        assert_eq!(
            editor.drawing().parse_point(typed),
            Err(InputError::NotAPoint(typed.into()))
        );
    }
}

#[test]
fn vertices_come_in_a_row_or_a_column_with_names_or_without() {
    for typed in [
        "(1, 1), (4, 1), (1, 5)",
        "1 1\r\n4 1\r\n\r\n1 5\r\n",
        "A(1,1); B(4,1) e C(1,5).",
        "(1;1)(4;1)(1;5)(1;1)",
        "(1, 1)\nB = (4, 1)\n(1, 5)",
    ] {
        assert_eq!(
            Editor::of_lesson(typed).vertices(0),
            "A (1, 1) B (4, 1) C (1, 5)",
            "{typed}"
        );
    }
}

#[test]
fn a_long_pasted_list_makes_a_figure_with_no_names() {
    let zigzag = Vec::from_iter((0..2000).map(|step| format!("{step}/300; {}", step % 2)));
    let editor = Editor::of_lesson(&zigzag.join("\n"));
    let shape = &editor.drawing().shapes[0];
    assert_eq!((shape.vertices().count(), shape.marks()), (2000, None));
}

#[test]
fn an_impossible_figure_is_refused_with_its_reason() {
    let editor = Editor::of_lesson("(0, 0)");
    let (drawing, pen) = (editor.drawing(), editor.pen());
    for (typed, reason) in [
        (" \n", InputError::Empty),
        ("(1, 1) (1, 1)", InputError::SamePoints),
        ("(0, 0) (1, 1) (3, 3)", InputError::Collinear),
        ("P(0, 0) P(1, 1)", InputError::RepeatedName("P".into())),
        ("(0, 0) (1e99, 1)", InputError::OutOfRange),
    ] {
        assert_eq!(drawing.shape_of_vertices(typed, pen), Err(reason));
    }
    for sides in ["2", "3,5", "10001", "-4", ""] {
        assert_eq!(
            drawing.regular_polygon(sides, "1", Point::ORIGIN, pen),
            Err(InputError::SideCount(10_000))
        );
    }
    assert_eq!(
        drawing.circle("0", Point::ORIGIN, pen),
        Err(InputError::NotALength)
    );
}

#[test]
fn a_regular_polygon_has_the_typed_side_all_round_and_stands_on_one() {
    let editor = Editor::of_lesson("(0, 0)");
    let (drawing, centre) = (editor.drawing(), Point::new(500., 700.));
    for count in [3, 8, 17, 360] {
        let polygon = drawing
            .regular_polygon(&count.to_string(), "20 mm", centre, editor.pen())
            .unwrap();
        let lengths = polygon
            .sides()
            .into_iter()
            .map(|side| PORTUGUESE.length(side.length(), drawing.ruler()));
        assert_eq!(Vec::from_iter(lengths), vec!["2 cm"; count]);
        assert_near(polygon.sides()[0].midpoint(), (500., polygon.bounds().y1));
    }
}

#[test]
fn editing_one_vertex_leaves_the_others_exactly_where_they_are() {
    let editor = Editor::of_lesson("(1/3, 1/7) (4, 1) (1, 5)");
    let (drawing, shape) = (editor.drawing(), &editor.drawing().shapes[0]);
    let text = drawing.vertices_text(shape, PORTUGUESE);
    assert_eq!(drawing.with_vertices(shape, &text).as_ref(), Ok(&**shape));
    let edited = drawing
        .with_vertices(shape, &(text.replace("(4, 1)", "(6, 1)") + "\n0 3"))
        .unwrap();
    assert_eq!(edited.vertices().next(), shape.vertices().next());
    assert_eq!(
        drawing.vertices_text(&edited, PORTUGUESE),
        "A (0,333; 0,143)\nB (6, 1)\nC (1, 5)\nD (0, 3)"
    );
}

#[test]
fn names_are_typed_together_or_apart() {
    for (typed, names) in [
        ("ABC", "A B C"),
        ("P1, P2; Q", "P1 P2 Q"),
        ("A'B''C1", "A′ B″ C1"),
    ] {
        assert_eq!(parse_names(typed, 3).unwrap().join(" "), names);
    }
    assert_eq!(parse_names("Escola", 1), Ok(vec!["Escola".into()]));
    assert_eq!(parse_names("AB", 3), Err(InputError::NameCount(3)));
    assert_eq!(parse_names("Biblioteca", 1), Err(InputError::LongName(8)));
}
