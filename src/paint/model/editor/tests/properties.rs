//! What holds after any edits at all.

use proptest::prelude::*;
use proptest::sample::select;

use super::*;

/// Something that a user does.
#[derive(Clone, Debug)]
enum UserAction {
    Stroke(Tool, Vec<Point>, bool),
    Insert(Preset),
    Transform(Transformation),
    Restyle(Restyle),
    Resize(u32, u32),
    Other(fn(&mut Editor)),
}

/// Anything that a user does.
fn any_action() -> impl Strategy<Value = UserAction> {
    let others: Vec<fn(&mut Editor)> = vec![
        Editor::delete,
        Editor::select_all,
        Editor::cancel,
        Editor::undo,
        Editor::redo,
        |editor| editor.duplicate(VISIBLE),
        |editor| editor.nudge(Vec2::new(1., -1.)),
        |editor| editor.restack(Stacking::Raise),
        |editor| editor.restack(Stacking::Lower),
        |editor| editor.select_next(Stacking::Lower),
        |editor| editor.grid_is_on ^= true,
        |editor| editor.eraser.whole_shapes ^= true,
    ];
    let factor = || prop_oneof![4 => -3.0..3.0, 1 => select(&[0.0, 1e-9, 1e9][..])];
    let path = prop::collection::vec(any_point(), 1..5);
    prop_oneof![
        8 => (select(&Tool::ALL), path, any::<bool>()).prop_map(|(tool, path, shift)| UserAction::Stroke(tool, path, shift)),
        1 => select(&Preset::ALL).prop_map(UserAction::Insert),
        1 => (factor(), factor()).prop_map(|(x, y)| UserAction::Transform(Transformation::Scale(x, y))),
        1 => (-360.0..360.0).prop_map(|degrees| UserAction::Transform(Transformation::Rotate(degrees))),
        2 => any_restyle().prop_map(UserAction::Restyle),
        1 => (1..500u32, 1..500u32).prop_map(|(width, height)| UserAction::Resize(width, height)),
        5 => select(others).prop_map(UserAction::Other),
    ]
}

/// Fails if two shapes share an id, or the selection has an id that is no shape's.
fn assert_ids_are_sound(editor: &Editor) {
    assert_eq!(
        ShapeIds::from_iter(editor.ids()).len(),
        editor.drawing().shapes.len()
    );
    assert_eq!(
        editor.drawing().ids_at(editor.selected_indices()),
        *editor.selection()
    );
}

/// A new editor after `actions`.
fn after(actions: Vec<UserAction>) -> Editor {
    let mut editor = Editor::default();
    for action in actions {
        match action {
            UserAction::Stroke(tool, path, shift) => {
                if editor.tool() != tool {
                    editor.set_tool(tool);
                }
                editor.stroke(&path, shift);
            }
            UserAction::Insert(preset) => editor.insert(preset.figure(), VISIBLE),
            UserAction::Transform(how) => editor
                .propose_transformation(how)
                .map_or((), |()| editor.accept()),
            UserAction::Restyle(change) => editor.restyle(change),
            UserAction::Resize(width, height) => {
                editor.set_page_size(PixelSize::new(width, height).unwrap())
            }
            UserAction::Other(action) => action(&mut editor),
        }
        editor.scene();
        assert_ids_are_sound(&editor);
    }
    editor.finish();
    editor
}

proptest! {
    #![proptest_config(config(150))]

    #[test]
    fn any_edits_undone_give_the_first_drawing_and_redone_the_last(actions in prop::collection::vec(any_action(), 1..30)) {
        let mut editor = after(actions);
        let (last, mut steps) = (Drawing::clone(editor.drawing()), 0);
        let last_ids = editor.ids();
        while editor.can_undo() {
            editor.undo();
            steps += 1;
        }
        prop_assert_eq!(&**editor.drawing(), &Drawing::default());
        (0..steps).for_each(|_| editor.redo());
        prop_assert_eq!(&**editor.drawing(), &last);
        prop_assert_eq!(editor.ids(), last_ids);
    }

    #[test]
    fn saving_and_opening_any_drawing_changes_nothing(actions in prop::collection::vec(any_action(), 1..30)) {
        let editor = after(actions);
        let opened = format::read(&format::write(editor.drawing()).unwrap()).unwrap();
        prop_assert_eq!(&opened.drawing, &**editor.drawing());
        assert_ids_are_sound(&Editor::new(Arc::new(opened.drawing)));
    }
}
