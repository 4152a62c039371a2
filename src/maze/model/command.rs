//! What the player can ask of a session.

use chrono::NaiveDate;

use super::generator::Difficulty;
use super::{Direction, Mode, PackId};

/// Something that the player asks for, by a key or through a menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    /// Highlight this item of the menu.
    Select(usize),
    /// Show the screen's list from this row on.
    ScrollTo(usize),
    /// Take up the game that this mode has in hand.
    Continue(Mode),
    Start,
    /// Start the campaign at the level with this index.
    StartAt(usize),
    /// Start a pack at the level with this index.
    StartPack(PackId, usize),
    /// Play the puzzle of this day.
    StartDay(NaiveDate),
    Instructions,
    ChooseLevel,
    ShowPack(PackId),
    OpenPack,
    /// Stand on the row of this pupil in the results, which does no more than highlight it.
    Pupil(usize),
    /// Show the calendar of this month.
    ChooseDay,
    /// Turn a page of the calendar or of the results.
    Earlier,
    Later,
    ChooseDifficulty,
    /// Start endless play at this seed, or at a random one.
    SetSeed(Option<u64>),
    StartEndless(Difficulty),
    MainMenu,
    Request(Request),
    Move(Direction),
    /// Say how to walk with the pointer.
    ExplainWalking,
    Undo,
    Redo,
    Hint,
    Pause,
    Resume,
    RestartLevel,
    NextLevel,
    EndGame,
    RestartGame,
    /// Answer the question: start the new game.
    Confirm,
    /// Answer the question: go back to where it was asked.
    Cancel,
}

/// What a menu offers but only the front end can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Request {
    /// Show the level editor.
    Edit,
    /// Close the window.
    Quit,
    OpenPackFile,
    OpenPackFolder,
    RemovePack(PackId),
    /// Read every profile's results in a pack.
    Results(PackId),
    ExportResults,
}
