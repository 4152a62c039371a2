//! The help that takes the place of a level's tip.

use super::Hint;

/// The help that is showing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Advice {
    Thinking,
    Ready(Hint),
    /// How to walk with the pointer, after a click that led nowhere.
    Walking,
}
