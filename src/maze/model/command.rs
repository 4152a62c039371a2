//! What the player can ask of a session.

use super::Direction;
use super::generator::Difficulty;

/// Something that the player asks for, by a key or through a menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    /// Highlight this item of the menu.
    Select(usize),
    /// Take up the game in hand.
    Continue,
    Start,
    /// Start the campaign at the level with this index.
    StartAt(usize),
    Instructions,
    ChooseLevel,
    ChooseDifficulty,
    /// Start endless play at this seed, or at a random one.
    SetSeed(Option<u64>),
    StartEndless(Difficulty),
    Edit,
    MainMenu,
    Quit,
    Move(Direction),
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
