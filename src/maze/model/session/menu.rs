//! What each screen offers in its menu.

use super::Session;
use crate::maze::model::generator::Difficulty;
use crate::maze::model::{Command, Ending, Screen};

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
}
