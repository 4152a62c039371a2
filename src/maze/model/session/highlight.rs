//! The player's place in a menu.

/// The highlighted item, and how far the menu's list has scrolled.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Highlight {
    pub(super) item: usize,
    pub(super) first_row: usize,
}
