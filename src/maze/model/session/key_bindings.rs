//! What each key means on each screen. Nothing here changes state.

use super::Session;
use crate::maze::model::{Command, Direction, Ending, Key, Request, Screen, Source};

impl Session {
    /// What `key` asks for on this screen, if anything.
    pub(crate) fn command_for_key(&self, key: Key) -> Option<Command> {
        use Screen::*;
        let select = |direction| {
            self.menu()
                .next(self.selected(), direction)
                .map(Command::Select)
        };
        Some(match (self.screen(), key) {
            (Play, Key::Arrow(direction)) => Command::Move(direction),
            (Play, Key::Escape | Key::Pause) => Command::Pause,
            (Play, Key::Next) if self.has_next_level() => Command::NextLevel,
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
            (Question, Key::Escape) => Command::Cancel,
            (MainMenu, Key::Quit) => Command::Request(Request::Quit),
            (Difficulties, Key::Digit(digit)) => {
                let shifted = self.seed().unwrap_or(0).checked_mul(10)?;
                Command::SetSeed(Some(shifted.checked_add(digit.into())?))
            }
            (Difficulties, Key::Backspace) => {
                Command::SetSeed(Some(self.seed()? / 10).filter(|&rest| rest > 0))
            }
            (Pack(_), Key::Escape | Key::Quit) => Command::ChooseLevel,
            (Results(_), Key::Escape | Key::Quit) => Command::ShowPack(self.report()?.pack.id),
            (Instructions, Key::Arrow(Direction::Left))
            | (
                Instructions | Chooser | OpenPack | Calendar(_) | Difficulties | GameOver(_),
                Key::Escape | Key::Quit,
            ) => Command::MainMenu,
            (Chooser | Pack(_) | Results(_) | Calendar(_), Key::Arrow(direction))
            | (_, Key::Arrow(direction @ (Direction::Up | Direction::Down))) => select(direction)?,
            (_, Key::Enter | Key::Arrow(Direction::Right)) => self.selected_command()?,
            _ => return None,
        })
    }

    /// Whether the level being played can be skipped, as all can but the puzzle of a day.
    pub(crate) fn has_next_level(&self) -> bool {
        !self
            .run()
            .is_some_and(|run| matches!(run.source(), Source::Daily(_)))
    }
}
