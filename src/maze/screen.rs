//! The screens: what each one offers, and what each key means there. Nothing here changes state.

use super::{Direction, Key, Session};

/// How many levels stand side by side in the chooser.
pub(crate) const CHOOSER_COLUMNS: usize = 7;

/// Why a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Completed,
    Stuck,
    GaveUp,
}

/// What the page shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Screen {
    MainMenu,
    Instructions,
    Chooser,
    Play,
    Pause,
    GameOver(Ending),
}

/// Something that the player asks for, by a key or through a menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    /// Highlight this item of the menu.
    Select(usize),
    Start,
    /// Start at this stage of the campaign.
    StartAt(usize),
    Instructions,
    ChooseLevel,
    MainMenu,
    Quit,
    Move(Direction),
    Pause,
    Resume,
    RestartLevel,
    NextLevel,
    EndGame,
    RestartGame,
}

impl Session {
    /// The items of the screen's menu, in order.
    pub(crate) fn menu(&self) -> Vec<Command> {
        use Command::*;
        match self.screen() {
            Screen::MainMenu => vec![Start, Instructions, ChooseLevel, Quit],
            Screen::Instructions => vec![MainMenu],
            Screen::Chooser => (0..self.campaign().stages().len())
                .map(StartAt)
                .chain([MainMenu])
                .collect(),
            Screen::Play => Vec::new(),
            Screen::Pause => vec![Resume, RestartLevel, EndGame, MainMenu],
            // One wrong step should not cost the whole campaign.
            Screen::GameOver(Ending::Stuck) => vec![RestartLevel, RestartGame, MainMenu],
            Screen::GameOver(_) => vec![RestartGame, MainMenu],
        }
    }

    /// What `key` asks for on this screen, if anything.
    pub(crate) fn read(&self, key: Key) -> Option<Command> {
        use Screen::{Chooser, GameOver, Instructions, MainMenu, Pause, Play};
        Some(match (self.screen(), key) {
            (Play, Key::Arrow(direction)) => Command::Move(direction),
            (Play, Key::Escape | Key::Letter('p')) => Command::Pause,
            (Play, Key::Letter('n')) => Command::NextLevel,
            (Pause, Key::Escape | Key::Letter('p')) => Command::Resume,
            (Play | Pause | GameOver(Ending::Stuck), Key::Letter('r')) => Command::RestartLevel,
            (Play | Pause, Key::Letter('q')) => Command::EndGame,
            (MainMenu, Key::Letter('q')) => Command::Quit,
            (Instructions, Key::Arrow(Direction::Left))
            | (Instructions | Chooser | GameOver(_), Key::Escape | Key::Letter('q')) => {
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
        let stride = match direction {
            Direction::Left => count - 1,
            Direction::Right => 1,
            Direction::Up => count - columns % count,
            Direction::Down => columns,
        };
        Command::Select((selected + stride) % count)
    }
}
