//! What the pointer can be on.

use crate::maze::model::{Command, Key, Position};

/// Something on the page that a click acts on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    /// The item of the menu at this index.
    Item(usize, Command),
    /// A key that is drawn as a button.
    Key(Key),
    Tile(Position),
    /// The place on the scroll bar that leads to this row.
    Scrollbar(usize),
}
