//! The screens: what each one offers, and what each key means there. Nothing here changes state.

use super::generator::Difficulty;
use super::{Direction, EndlessLevel, Key, Session};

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

/// Something that the player asks for, by a key or through a menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    /// Highlight this item of the menu.
    Select(usize),
    /// Take up the game in hand.
    Continue,
    Start,
    /// Start at this stage of the campaign.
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

impl Session {
    /// The items of the screen's menu, in order.
    pub(crate) fn menu(&self) -> Vec<Command> {
        use Command::*;
        match self.screen() {
            Screen::MainMenu => (self.can_continue().then_some(Continue).into_iter())
                .chain([
                    Start,
                    Instructions,
                    ChooseLevel,
                    ChooseDifficulty,
                    Edit,
                    Quit,
                ])
                .collect(),
            Screen::Difficulties => [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard]
                .map(StartEndless)
                .into_iter()
                .chain([MainMenu])
                .collect(),
            Screen::Instructions => vec![MainMenu],
            Screen::Chooser => (0..self.campaign().levels().len())
                .map(StartAt)
                .chain([MainMenu])
                .collect(),
            Screen::Play | Screen::Preparing(_) => Vec::new(),
            Screen::Pause => vec![Resume, RestartLevel, EndGame, MainMenu],
            // One wrong step should not cost the whole campaign.
            Screen::GameOver(Ending::Stuck) => vec![Undo, RestartLevel, RestartGame, MainMenu],
            // Nor should one wrong key.
            Screen::GameOver(Ending::GaveUp) => vec![Resume, RestartGame, MainMenu],
            Screen::GameOver(Ending::Skipped) => vec![Undo, RestartGame, MainMenu],
            Screen::GameOver(Ending::Completed) => vec![RestartGame, MainMenu],
            Screen::Question => vec![Cancel, Confirm],
        }
    }

    /// What `key` asks for on this screen, if anything.
    pub(crate) fn command_for_key(&self, key: Key) -> Option<Command> {
        use Screen::{Chooser, Difficulties, GameOver, Instructions, MainMenu, Pause, Play};
        Some(match (self.screen(), key) {
            (Play, Key::Arrow(direction)) => Command::Move(direction),
            (Play, Key::Escape | Key::Letter('p')) => Command::Pause,
            (Play, Key::Letter('n')) => Command::NextLevel,
            (
                Play | GameOver(Ending::Stuck | Ending::Completed | Ending::Skipped),
                Key::Letter('z') | Key::Backspace,
            ) => Command::Undo,
            (Play | GameOver(Ending::Stuck), Key::Letter('y')) => Command::Redo,
            (Play | GameOver(Ending::Stuck), Key::Letter('h')) => Command::Hint,
            (Pause, Key::Escape | Key::Letter('p')) => Command::Resume,
            (Play | Pause | GameOver(Ending::Stuck), Key::Letter('r')) => Command::RestartLevel,
            (Play | Pause, Key::Letter('q')) => Command::EndGame,
            (GameOver(Ending::GaveUp), Key::Letter('z') | Key::Backspace) => Command::Resume,
            (Screen::Question, Key::Escape) => Command::Cancel,
            (MainMenu, Key::Letter('q')) => Command::Quit,
            (Difficulties, Key::Digit(digit)) => {
                let shifted = self.seed().unwrap_or(0).checked_mul(10)?;
                Command::SetSeed(Some(shifted.checked_add(digit.into())?))
            }
            (Difficulties, Key::Backspace) => {
                Command::SetSeed(Some(self.seed()? / 10).filter(|&rest| rest > 0))
            }
            (Instructions, Key::Arrow(Direction::Left))
            | (
                Instructions | Chooser | Difficulties | GameOver(_),
                Key::Escape | Key::Letter('q'),
            ) => Command::MainMenu,
            (Chooser, Key::Arrow(direction)) => self.select(direction, CHOOSER_COLUMNS),
            (_, Key::Arrow(direction @ (Direction::Up | Direction::Down))) => {
                self.select(direction, 1)
            }
            (_, Key::Enter | Key::Arrow(Direction::Right)) => *self.menu().get(self.selected())?,
            _ => return None,
        })
    }

    /// Moves the highlight through a menu of so many `columns`, going round at its ends.
    fn select(&self, direction: Direction, columns: usize) -> Command {
        let (count, selected) = (self.menu().len().max(1), self.selected());
        let (column, last) = (selected % columns, count - 1);
        Command::Select(match direction {
            Direction::Left => (selected + last) % count,
            Direction::Right => (selected + 1) % count,
            Direction::Down if selected + columns > last => column,
            Direction::Down => selected + columns,
            Direction::Up if selected < columns => {
                column + last.saturating_sub(column) / columns * columns
            }
            Direction::Up => selected - columns,
        })
    }
}
