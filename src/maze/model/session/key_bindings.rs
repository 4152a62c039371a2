//! What each key means on each screen. Nothing here changes state.

use super::Session;
use crate::maze::model::{CHOOSER_COLUMNS, Command, Direction, Ending, Key, Screen};

impl Session {
    /// What `key` asks for on this screen, if anything.
    pub(crate) fn command_for_key(&self, key: Key) -> Option<Command> {
        use Screen::{Chooser, Difficulties, GameOver, Instructions, MainMenu, Pause, Play};
        Some(match (self.screen(), key) {
            (Play, Key::Arrow(direction)) => Command::Move(direction),
            (Play, Key::Escape | Key::Pause) => Command::Pause,
            (Play, Key::Next) => Command::NextLevel,
            (
                Play | GameOver(Ending::Stuck | Ending::Completed | Ending::Skipped),
                Key::Undo | Key::Backspace,
            ) => Command::Undo,
            (Play | GameOver(Ending::Stuck), Key::Redo) => Command::Redo,
            (Play | GameOver(Ending::Stuck), Key::Hint) => Command::Hint,
            (Pause, Key::Escape | Key::Pause) => Command::Resume,
            (Play | Pause | GameOver(Ending::Stuck), Key::Restart) => Command::RestartLevel,
            (Play | Pause, Key::Quit) => Command::EndGame,
            (GameOver(Ending::GaveUp), Key::Undo | Key::Backspace) => Command::Resume,
            (Screen::Question, Key::Escape) => Command::Cancel,
            (MainMenu, Key::Quit) => Command::Quit,
            (Difficulties, Key::Digit(digit)) => {
                let shifted = self.seed().unwrap_or(0).checked_mul(10)?;
                Command::SetSeed(Some(shifted.checked_add(digit.into())?))
            }
            (Difficulties, Key::Backspace) => {
                Command::SetSeed(Some(self.seed()? / 10).filter(|&rest| rest > 0))
            }
            (Instructions, Key::Arrow(Direction::Left))
            | (Instructions | Chooser | Difficulties | GameOver(_), Key::Escape | Key::Quit) => {
                Command::MainMenu
            }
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
