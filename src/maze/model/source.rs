//! Where the levels of a game come from, and which games are kept apart.

use chrono::NaiveDate;

use super::{EndlessLevel, PackId};

/// Where the levels of a run come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    BuiltIn,
    Endless(EndlessLevel),
    Daily(NaiveDate),
    Pack(PackId),
    /// A level file, or the editor.
    Own,
}

/// A way to play. Each keeps one game in hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    Campaign,
    Endless,
    Daily,
    Pack(PackId),
}

impl Source {
    /// The mode whose game in hand a run of these levels is, if it is kept at all.
    pub(crate) fn mode(self) -> Option<Mode> {
        match self {
            Self::BuiltIn => Some(Mode::Campaign),
            Self::Endless(_) => Some(Mode::Endless),
            Self::Daily(_) => Some(Mode::Daily),
            Self::Pack(id) => Some(Mode::Pack(id)),
            Self::Own => None,
        }
    }
}
