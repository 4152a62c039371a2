//! Paint's keys: those of the menus, and those of the canvas.

use gtk::gdk::Key;
use kurbo::Vec2;

use super::action::Action::{self, *};
use crate::base::i18n::gettext;
use crate::paint::model::editor::Stacking;
use crate::widgets::keyboard::{Chord, KeyGroup, KeyTable};

/// What a key asks of the canvas.
#[derive(Clone, Copy)]
pub(super) enum CanvasKey {
    /// Move the selection or the cross this way.
    Arrow(Vec2),
    /// Like an arrow, but the cross goes only one pixel.
    FineArrow(Vec2),
    Click,
    Finish,
    Cancel,
    Select(Stacking),
    ContextMenu,
}

/// The keys that act while the canvas has the keyboard.
pub(super) fn canvas() -> KeyTable<CanvasKey> {
    let arrows = [
        (Key::Left, Vec2::new(-1., 0.)),
        (Key::Up, Vec2::new(0., -1.)),
        (Key::Down, Vec2::new(0., 1.)),
        (Key::Right, Vec2::new(1., 0.)),
    ];
    KeyTable::new()
        .keys(
            arrows.map(|(key, way)| (key, CanvasKey::Arrow(way))),
            gettext("Move the selection or the cross"),
        )
        .range(
            "Ctrl+← ↑ ↓ →",
            arrows.map(|(key, way)| (Chord::ctrl(key), CanvasKey::FineArrow(way))),
            gettext("Move the cross one pixel"),
        )
        .key(
            Key::space,
            CanvasKey::Click,
            gettext("Click at the cross; hold to drag"),
        )
        .key(
            Key::Page_Up,
            CanvasKey::Select(Stacking::Raise),
            gettext("Select the next shape"),
        )
        .key(
            Key::Page_Down,
            CanvasKey::Select(Stacking::Lower),
            gettext("Select the shape before"),
        )
        .key(Key::Return, CanvasKey::Finish, gettext("End the shape"))
        .key(Key::Escape, CanvasKey::Cancel, gettext("Cancel the shape"))
        .key(
            Chord::plain(Key::F10).shift(),
            CanvasKey::ContextMenu,
            gettext("Open the right-click menu"),
        )
        .aliases([(Key::Menu, CanvasKey::ContextMenu)])
        .toolkit_key(Key::F10, gettext("Open the menu"))
}

/// The shortcuts of the menus' actions, under their titles.
pub(super) fn menus() -> [(String, KeyTable<Action>); 4] {
    let edit = [
        Undo,
        Redo,
        Cut,
        Copy,
        CopyAsImage,
        Paste,
        Duplicate,
        Delete,
        SelectAll,
    ];
    [
        (
            gettext("Files"),
            table(&[
                NewBlank,
                New,
                Keep,
                Gallery,
                Open,
                InsertPicture,
                Save,
                SaveAs,
                Print,
            ]),
        ),
        (gettext("Edit"), table(&edit)),
        (
            gettext("Transformations"),
            table(&[
                Translate, Scale, Rotate, Reflect, Raise, Lower, Group, Ungroup,
            ]),
        ),
        (
            gettext("View"),
            table(&[ZoomIn, ZoomOut, ActualSize, Fit, Grid]),
        ),
    ]
}

/// The shortcuts of `actions`, of which the help shows each one's first.
fn table(actions: &[Action]) -> KeyTable<Action> {
    actions.iter().fold(KeyTable::new(), |table, &action| {
        let mut keys = action.keys().into_iter().map(|key| (key, action));
        table.keys(keys.next(), action.short_label()).aliases(keys)
    })
}

/// All of the keys, for the shortcuts window.
pub(super) fn groups() -> Vec<KeyGroup> {
    let menus = menus().into_iter().map(|(title, table)| table.group(title));
    menus
        .chain([canvas().group(gettext("On the drawing"))])
        .collect()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn every_shortcut_that_a_menu_shows_acts_and_no_two_are_the_same() {
        let tables = menus();
        let acting = Vec::from_iter(tables.iter().flat_map(|(_, table)| table.chords()));
        // Quit's key is the window's.
        let shown = Action::all()
            .filter(|&action| action != Quit)
            .flat_map(Action::keys);
        let shown = BTreeSet::from_iter(shown.map(|chord| chord.to_string()));
        assert_eq!(acting.len(), shown.len());
        assert_eq!(BTreeSet::from_iter(acting), shown);
    }
}
