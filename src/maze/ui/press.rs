//! What a button of the mouse, or a finger, is holding.

use kurbo::Point;

use crate::maze::model::Position;
use crate::maze::render::Target;

/// A press that has not ended.
#[derive(Clone, Copy, Debug)]
pub(super) enum Press {
    /// A path over the board, which has come to this tile.
    Board(Position),
    Scrollbar,
    /// Anywhere else: a click on its `target`, unless it goes on to scroll the list.
    Menu {
        target: Option<Target>,
        start: Point,
        /// The row that the list had scrolled to at the start.
        first_row: usize,
    },
}
