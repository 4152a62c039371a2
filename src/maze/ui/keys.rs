//! Maze's keys: those of the game, and those of the level editor.

use gtk::gdk;

use crate::base::i18n::gettext;
use crate::maze::model::{Direction, Key, Piece};
use crate::widgets::keyboard::{Chord, KeyGroup, KeyTable, key_of};

const ARROWS: [(gdk::Key, Direction); 4] = [
    (gdk::Key::Left, Direction::Left),
    (gdk::Key::Up, Direction::Up),
    (gdk::Key::Down, Direction::Down),
    (gdk::Key::Right, Direction::Right),
];

/// The keys of the game. What each does on a given screen is the session's to say.
pub(super) fn game() -> KeyTable<Key> {
    let letter = |key: Key| key.letter().map(|letter| (key_of(letter), key));
    let digits = ('0'..='9').map(key_of).zip((0..).map(Key::Digit));
    KeyTable::new()
        .keys(
            ARROWS.map(|(key, way)| (key, Key::Arrow(way))),
            gettext("Move"),
        )
        .keys(
            letter(Key::Undo)
                .into_iter()
                .chain([(gdk::Key::BackSpace, Key::Backspace)]),
            gettext("Undo"),
        )
        .keys(letter(Key::Redo), gettext("Redo"))
        .aliases([
            (Chord::ctrl(gdk::Key::z), Key::Undo),
            (Chord::ctrl(gdk::Key::BackSpace), Key::Backspace),
            (Chord::ctrl(gdk::Key::y), Key::Redo),
            (Chord::ctrl(gdk::Key::z).shift(), Key::Redo),
        ])
        .keys(letter(Key::Hint), gettext("Show a hint"))
        .keys(letter(Key::Restart), gettext("Restart the Level"))
        .keys(letter(Key::Next), gettext("Go to the next level"))
        .keys(
            letter(Key::Pause)
                .into_iter()
                .chain([(gdk::Key::Escape, Key::Escape)]),
            gettext("Pause"),
        )
        .keys(letter(Key::Quit), gettext("End the Game"))
        .keys(
            [gdk::Key::Return, gdk::Key::space].map(|key| (key, Key::Enter)),
            gettext("Choose from a menu"),
        )
        .range("0–9", digits, gettext("Type a lake’s number"))
}

/// The key that acts while the editor's level is being tested, with the name of its action.
pub(super) fn test() -> KeyTable<&'static str> {
    KeyTable::new().key(gdk::Key::F5, "maze.edit", gettext("Go back to the editor"))
}

/// What a key asks of the editor's board.
#[derive(Clone, Copy)]
pub(super) enum BoardKey {
    Step(Direction),
    Paint,
    Erase,
    Choose(Piece),
}

/// The keys that act while the editor's board has the keyboard.
pub(super) fn board() -> KeyTable<BoardKey> {
    let letters = ('A'..='Z').map(|letter| (key_of(letter), letter));
    let symbols = letters.chain([(gdk::Key::period, '.'), (gdk::Key::minus, '-')]);
    let pieces = symbols
        .filter_map(|(key, symbol)| Some((key, BoardKey::Choose(Piece::from_symbol(symbol)?))));
    KeyTable::new()
        .keys(
            ARROWS.map(|(key, way)| (key, BoardKey::Step(way))),
            gettext("Move; with Shift, paint too"),
        )
        .keys(
            [gdk::Key::space, gdk::Key::Return].map(|key| (key, BoardKey::Paint)),
            gettext("Put the tile down"),
        )
        .keys(
            [gdk::Key::Delete, gdk::Key::BackSpace].map(|key| (key, BoardKey::Erase)),
            gettext("Erase"),
        )
        .range("W, C, K…", pieces, gettext("Choose a tile by its letter"))
}

/// The shortcuts for an editor's file, with the names of their actions.
fn file() -> KeyTable<&'static str> {
    use gdk::Key;
    KeyTable::new()
        .key(Chord::ctrl(Key::n), "editor.new", gettext("New"))
        .key(Chord::ctrl(Key::o), "editor.open", gettext("Open"))
        .key(Chord::ctrl(Key::s), "editor.save", gettext("Save"))
        .key(
            Chord::ctrl(Key::s).shift(),
            "editor.save-as",
            gettext("Save As"),
        )
}

/// The level editor's shortcuts.
pub(super) fn editor() -> KeyTable<&'static str> {
    file()
        .key(gdk::Key::Escape, "maze.menu", gettext("Main Menu"))
        .key(gdk::Key::F5, "maze.test", gettext("Test the level"))
        .key(gdk::Key::F6, "maze.pack", gettext("Go to the pack"))
}

/// The pack editor's shortcuts.
pub(super) fn pack() -> KeyTable<&'static str> {
    file().aliases([gdk::Key::Escape, gdk::Key::F6].map(|key| (Chord::from(key), "maze.edit")))
}

/// The editor's keys for undo and redo, which its fields must not keep for themselves.
pub(super) fn history() -> KeyTable<&'static str> {
    use gdk::Key;
    KeyTable::new()
        .key(Chord::ctrl(Key::z), "editor.undo", gettext("Undo"))
        .key(Chord::ctrl(Key::y), "editor.redo", gettext("Redo"))
        .aliases([(Chord::ctrl(Key::z).shift(), "editor.redo")])
}

/// All of the keys, for the shortcuts window.
pub(super) fn groups() -> Vec<KeyGroup> {
    let mut editing = board().group(gettext("Level Editor"));
    editing.rows.extend(history().help());
    editing.rows.extend(editor().help());
    editing.rows.extend(test().help());
    vec![game().group(gettext("On the ice")), editing]
}
