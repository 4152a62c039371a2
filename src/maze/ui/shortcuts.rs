//! Maze's keys, for the shortcuts window.

use crate::base::i18n::gettext;
use crate::shell::shortcuts::Group;

const ARROWS: &str = "← ↑ ↓ →";

/// The keys of the game, and those of the level editor.
pub(crate) fn shortcuts() -> Vec<Group> {
    let game = [
        (ARROWS, gettext("Move")),
        ("z", gettext("Undo")),
        ("y", gettext("Redo")),
        ("h", gettext("Show a hint")),
        ("r", gettext("Restart the Level")),
        ("n", gettext("Go to the next level")),
        ("p Esc", gettext("Pause")),
        ("q", gettext("End the Game")),
    ];
    let editor = [
        (ARROWS, gettext("Move")),
        ("space", gettext("Put the tile down")),
        ("Delete", gettext("Erase")),
        ("F5", gettext("Test the level")),
        ("<Ctrl>z", gettext("Undo")),
        ("<Ctrl>y", gettext("Redo")),
        ("<Ctrl>n", gettext("New")),
        ("<Ctrl>o", gettext("Open")),
        ("<Ctrl>s", gettext("Save")),
        ("Esc", gettext("Main Menu")),
    ];
    vec![
        Group::new(gettext("On the ice"), game),
        Group::new(gettext("Level Editor"), editor),
    ]
}
