//! What the screen that asks before a new game is about.

use super::highlight::Highlight;
use crate::maze::model::{Command, Screen};

/// A command that waits for an answer, and the place in the menus that it came from.
#[derive(Debug)]
pub(super) struct Question {
    pub(super) command: Command,
    pub(super) screen: Screen,
    pub(super) highlight: Highlight,
}
