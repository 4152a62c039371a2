//! The keys that Maze knows.

use super::Direction;

/// A key, whatever the toolkit. Those that are letters are named for what they mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    Arrow(Direction),
    Enter,
    Escape,
    Backspace,
    /// A digit, from 0 to 9.
    Digit(u8),
    Undo,
    Redo,
    Hint,
    /// Begin the level again.
    Restart,
    /// Skip to the next level.
    Next,
    /// Pause, or go on after a pause.
    Pause,
    /// Leave the game, the menu or the program, whichever is showing.
    Quit,
}

impl Key {
    /// The letter that is this key, if one is.
    pub(crate) fn letter(self) -> Option<char> {
        Some(match self {
            Self::Undo => 'Z',
            Self::Redo => 'Y',
            Self::Hint => 'H',
            Self::Restart => 'R',
            Self::Next => 'N',
            Self::Pause => 'P',
            Self::Quit => 'Q',
            Self::Arrow(_) | Self::Enter | Self::Escape | Self::Backspace | Self::Digit(_) => {
                return None;
            }
        })
    }
}
