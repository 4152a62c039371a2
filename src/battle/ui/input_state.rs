//! What the page knows about the keyboard and the mouse.

use std::cell::{Cell, RefCell};
use std::time::Instant;

use crate::widgets::keyboard::{HeldKeys, StrayKeys};

/// A button, as its action's name and its place in its row.
pub(super) type ButtonId = (&'static str, usize);

/// The presses that are under way, or have just been made.
#[derive(Default)]
pub(super) struct InputState {
    /// On the window, not the page: with every button insensitive, the page has no focus.
    pub(super) controller: RefCell<Option<gtk::EventControllerKey>>,
    pub(super) held: RefCell<HeldKeys>,
    /// The presses of Enter and Space, which go to whichever button has the focus by then.
    pub(super) stray: StrayKeys,
    /// The button that was last pressed, and when.
    pub(super) last_click: Cell<Option<(ButtonId, Instant)>>,
}
