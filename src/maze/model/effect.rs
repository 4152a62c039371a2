//! What comes of the things that a session is asked.

use super::{Command, Game, Request, Step};

/// What a command did, for the front end to show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    Nothing,
    /// The highlight moved.
    Selected,
    /// Something beside the position has changed; whatever is moving goes on.
    Updated,
    /// A level that was waited for has come; the end of the last one goes on being shown.
    Arrived,
    /// An act was undone: this move, if it was one within the level.
    Rewound(Option<Step>),
    /// The hero moved, and the level goes on.
    Moved(Step),
    /// This move ended this game; another level or screen has taken its place.
    Ended(Step, Game),
    /// Another level or screen is showing.
    Switched,
    /// The front end should do this.
    Requested(Request),
}

/// What came of pointing at a tile.
#[derive(Debug, Default)]
pub(crate) struct Walk {
    /// Each command that was carried out, with its effect.
    pub(crate) acts: Vec<(Command, Effect)>,
    /// Whether the hero has gone from under the pointer, through a teleport or to another level.
    pub(crate) has_left: bool,
}
