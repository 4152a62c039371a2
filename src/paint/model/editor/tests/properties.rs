//! What holds after any edits at all.

use proptest::prelude::*;

use super::*;
use crate::paint::model::editor::testing::{UserAction, any_action};

/// Fails if two shapes share an id, or the selection has an id that is no shape's.
fn assert_ids_are_sound(editor: &Editor) {
    assert_eq!(
        ShapeIds::from_iter(editor.ids()).len(),
        editor.drawing().shapes.len()
    );
    assert_eq!(
        editor.edited_drawing().ids_at(editor.selected_indices()),
        *editor.selection()
    );
}

/// A blank page, or a photo.
fn any_start() -> impl Strategy<Value = Drawing> {
    prop_oneof![
        Just(Drawing::default()),
        Just(Drawing::of_picture(picture(400, 300, "photo")))
    ]
}

/// An editor of `start` after `actions`, with nothing in hand.
fn after(start: &Drawing, actions: Vec<UserAction>) -> Editor {
    let mut editor = Editor::new(Arc::new(start.clone()));
    for action in actions {
        editor.perform(action, |editor| drop(editor.scene()));
        assert_ids_are_sound(&editor);
    }
    editor.finish();
    editor.cancel();
    editor
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn any_edits_undone_give_the_first_drawing_and_redone_the_last(start in any_start(), actions in prop::collection::vec(any_action(), 1..30)) {
        let mut editor = after(&start, actions);
        let (last, mut steps) = (Drawing::clone(editor.drawing()), 0);
        let last_ids = editor.ids();
        while editor.can_undo() {
            editor.undo();
            steps += 1;
        }
        prop_assert_eq!(&**editor.drawing(), &start);
        (0..steps).for_each(|_| editor.redo());
        prop_assert_eq!(&**editor.drawing(), &last);
        prop_assert_eq!(editor.ids(), last_ids);
    }

    #[test]
    fn saving_and_opening_any_drawing_changes_nothing(start in any_start(), actions in prop::collection::vec(any_action(), 1..30)) {
        let editor = after(&start, actions);
        let opened = format::read(&format::write(editor.drawing()).unwrap()).unwrap();
        prop_assert_eq!(&opened.drawing, &**editor.drawing());
        if let (Some(picture), true) = (start.page_picture(), opened.drawing.has_picture()) {
            prop_assert_eq!(&opened.pictures, std::slice::from_ref(picture));
        }
        assert_ids_are_sound(&Editor::new(Arc::new(opened.drawing)));
    }
}
