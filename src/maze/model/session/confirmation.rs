//! Asks before a new game takes the place of the one in hand, of which only one is kept.

use super::question::Question;
use super::{Effect, Session};
use crate::maze::model::{Command, Run, Screen};

impl Session {
    /// Whether `command` starts a game in place of one that the player could miss.
    pub(super) fn would_replace_game(&self, command: Command) -> bool {
        match command {
            Command::Start | Command::StartAt(_) | Command::StartEndless(_) => {
                self.game_in_hand().is_some()
            }
            // Within its first level, this costs no more than restarting the level.
            Command::RestartGame => self.worth_keeping().is_some_and(Run::has_advanced),
            _ => false,
        }
    }

    /// Holds `command` back, and shows the question.
    pub(super) fn ask(&mut self, command: Command) -> Effect {
        self.question = Some(Question {
            command,
            screen: self.screen,
            selected: self.selected,
        });
        self.show(Screen::Question)
    }

    /// Carries out the command that was held back.
    pub(super) fn confirm(&mut self) -> Option<Effect> {
        let command = self.question.take()?.command;
        Some(self.execute_confirmed(command))
    }

    /// Goes back to where the question was asked.
    pub(super) fn cancel(&mut self) -> Option<Effect> {
        let question = self.question.take()?;
        (self.screen, self.selected) = (question.screen, question.selected);
        Some(Effect::Switched)
    }
}
