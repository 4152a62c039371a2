//! Paint's keys, for the shortcuts window.

use super::action::Action::{self, *};
use crate::base::i18n::gettext;
use crate::shell::shortcuts::Group;

/// The keys of the menus, and those of the canvas.
pub(crate) fn shortcuts() -> Vec<Group> {
    let canvas = [
        ("← ↑ ↓ →", gettext("Move the selection or the cross")),
        ("space", gettext("Click at the cross; hold to drag")),
        ("Page_Up", gettext("Select the next shape")),
        ("Enter", gettext("End the shape")),
        ("Esc", gettext("Cancel the shape")),
        ("F10", gettext("Open the menu")),
    ];
    vec![
        group(gettext("Files"), &[New, Open, Save, SaveAs, Print]),
        group(
            gettext("Edit"),
            &[
                Undo,
                Redo,
                Cut,
                Copy,
                CopyAsImage,
                Paste,
                Duplicate,
                Delete,
                SelectAll,
            ],
        ),
        group(
            gettext("Transformations"),
            &[Translate, Scale, Rotate, Raise, Lower],
        ),
        group(gettext("View"), &[ZoomIn, ZoomOut, ActualSize, Fit, Grid]),
        Group::new(gettext("On the drawing"), canvas),
    ]
}

/// The main shortcut of each of `actions`.
fn group(title: String, actions: &[Action]) -> Group {
    let row = |action: &Action| {
        let job = action.label().trim_end_matches('…').to_owned();
        Some((*action.keys().first()?, job))
    };
    Group::new(title, actions.iter().filter_map(row))
}
