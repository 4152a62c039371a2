//! The screens that the page can show.

use chrono::NaiveDate;

use super::{EndlessLevel, PackId};

/// How many levels stand side by side in the chooser. A pack is as wide as two.
pub(crate) const CHOOSER_COLUMNS: usize = 8;

/// How many levels the results show at a time.
pub(crate) const RESULTS_COLUMNS: usize = 20;

/// Why a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Completed,
    /// The last level was left unfinished.
    Skipped,
    Stuck,
    GaveUp,
}

/// What the page shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Screen {
    MainMenu,
    Instructions,
    /// The packs, and the campaign's levels.
    Chooser,
    /// The levels of one pack.
    Pack(PackId),
    /// The question whether the pack to open is a file or a folder.
    OpenPack,
    /// Every profile's results in a pack, from the level with this index on.
    Results(usize),
    /// The daily puzzles of the month that this day is in.
    Calendar(NaiveDate),
    /// The menu of endless play.
    Difficulties,
    /// The moment while a level of endless play is generated.
    Preparing(EndlessLevel),
    Play,
    Pause,
    GameOver(Ending),
    /// The question whether a new game may take the place of the one in hand.
    Question,
}

impl Screen {
    /// How many rows of its list are seen at a time, if it has a list that can scroll.
    pub(crate) fn visible_rows(self) -> Option<usize> {
        match self {
            Self::Chooser | Self::Pack(_) => Some(4),
            Self::Results(_) => Some(10),
            _ => None,
        }
    }
}
