//! Clicks of the bucket that land after the user has gone on.

use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::base::testing::config;
use crate::paint::model::editor::testing::{UserAction, at};
use crate::paint::model::testing::any_point;

/// Lands the next fill as a square under everything, which tells how many shapes it saw.
fn land_next(editor: &mut Editor) -> Option<()> {
    let fill = editor.next_fill()?;
    let mut poured = Drawing::clone(&fill.drawing);
    let paint = square(fill.point.x, fill.point.y, 50. + poured.shapes.len() as f64);
    poured.shapes.insert(0, Arc::new(paint));
    editor.finish_fill(&fill, Some(poured));
    Some(())
}

/// The shapes at each step of undoing everything.
fn undo_steps(mut editor: Editor) -> Vec<Vec<Arc<Shape>>> {
    let mut steps = Vec::new();
    while editor.can_undo() {
        steps.push(Vec::from_iter(editor.drawing().shapes.clone()));
        editor.undo();
    }
    steps
}

#[test]
fn undo_takes_back_a_later_stroke_before_a_fill_that_has_not_landed() {
    let mut editor = Editor::default();
    editor.ask_for_fill(Point::ZERO, editor.style());
    editor.stroke(&points(&[(5., 5.), (50., 50.)]), false);
    editor.undo();
    assert!(editor.is_filling() && editor.drawing().is_blank());
    editor.undo();
    assert!(!editor.is_filling() && !editor.can_undo());
}

#[test]
fn a_fill_waits_for_a_drag_and_is_then_poured_into_its_outcome() {
    let mut editor = Editor::with(Tool::Select, [square(0., 0., 90.)]);
    editor.ask_for_fill(Point::ZERO, editor.style());
    let stale = editor.next_fill().unwrap();
    editor.press(at((45., 0.), false));
    assert!(editor.next_fill().is_none());
    editor.release(at((145., 0.), false));
    editor.finish_fill(&stale, Some(Drawing::default()));
    land_next(&mut editor).unwrap();
    assert_eq!(editor.drawing().shapes[1].bounds().x0, 100.);
}

proptest! {
    #![proptest_config(config(64))]

    #[test]
    fn fills_that_land_late_among_strokes_give_the_same_steps_as_prompt_ones(
        operations in prop::collection::vec((
            select(&[Tool::Bucket, Tool::Pencil, Tool::Rectangle, Tool::Eraser][..]),
            prop::collection::vec(any_point(), 2..4),
            prop::bool::weighted(0.2),
        ), 1..10),
    ) {
        let [prompt, late] = [true, false].map(|is_prompt| {
            let mut editor = Editor::default();
            for (tool, path, lands) in operations.clone() {
                match tool {
                    Tool::Bucket => editor.ask_for_fill(path[0], editor.style()),
                    _ => editor.perform(UserAction::Stroke(tool, path, false), |_| ()),
                }
                if is_prompt || lands {
                    land_next(&mut editor);
                }
            }
            while land_next(&mut editor).is_some() {}
            undo_steps(editor)
        });
        prop_assert_eq!(prompt, late);
    }
}
