//! What a change of style is meant for, and texts while they are typed.

use super::*;

#[test]
fn with_a_drawing_tool_a_new_style_is_for_the_next_shape_alone() {
    let changes = [
        Restyle::Foreground(RED),
        Restyle::Background(Some(RED)),
        Restyle::Width(9.),
        Restyle::Opacity(0.5),
    ];
    for tool in [
        Tool::Pencil,
        Tool::Line,
        Tool::Curve,
        Tool::Ellipse,
        Tool::Rectangle,
        Tool::Polygon,
    ] {
        for change in changes {
            let mut editor = Editor::with(tool, []);
            let draw = |editor: &mut Editor| {
                editor.drag(&[(0., 0.), (50., 50.)]);
                editor.finish();
            };
            draw(&mut editor);
            editor.restyle(change);
            assert_eq!(editor.style(), Style::default().with(change));
            draw(&mut editor);
            let styles: Vec<_> = editor
                .drawing()
                .shapes
                .iter()
                .map(|shape| shape.style())
                .collect();
            assert_eq!(
                styles,
                [Style::default(), Style::default().with(change)],
                "{tool:?}"
            );
        }
    }
}

#[test]
fn the_eyedropper_restyles_the_selection_only_if_it_came_from_select() {
    for (tool, expected) in [(Tool::Select, RED), (Tool::Line, Colour::BLACK)] {
        let mut editor = Editor::with(Tool::Line, []);
        editor.drag(&[(0., 0.), (50., 50.)]);
        if tool == Tool::Select {
            editor.set_tool(tool);
        }
        editor.set_tool(Tool::Eyedropper);
        editor.clicks(&[(200., 200.)]);
        editor.take_colour(Restyle::Foreground(RED));
        assert_eq!(editor.selected()[0].style().foreground, expected);
        assert_eq!(editor.tool(), tool);
    }
}

/// A text of one letter.
fn letter() -> Text {
    Text {
        words: "I".into(),
        outline: Rect::new(0., 0., 5., 20.).to_path(0.),
        ..Text::blank(28., Point::ORIGIN)
    }
}

#[test]
fn a_discarded_text_comes_back_with_undo() {
    let mut editor = Editor::with(Tool::Text, []);
    editor.propose_text(letter());
    editor.discard_text();
    assert_eq!(editor.figures(), []);
    editor.undo();
    assert_eq!(editor.figures(), [Figure::Text(letter())]);
}

#[test]
fn a_text_takes_a_new_colour_only_while_it_is_being_typed() {
    let text = letter();
    let mut editor = Editor::with(Tool::Text, []);
    editor.propose_text(text.clone());
    editor.accept();
    editor.restyle(Restyle::Foreground(Colour::WHITE));
    assert_eq!(editor.selected()[0].style().foreground, Colour::BLACK);
    editor.propose_text(text);
    assert_eq!(editor.prompt(), Prompt::Typing);
    editor.restyle(Restyle::Foreground(RED));
    editor.accept();
    assert_eq!(editor.selected()[0].style().foreground, RED);
}
