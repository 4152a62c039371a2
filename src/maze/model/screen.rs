//! The screens that the page can show.

use super::EndlessLevel;

/// How many levels stand side by side in the chooser.
pub(crate) const CHOOSER_COLUMNS: usize = 8;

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
    Chooser,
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
