//! Asks before a new game takes the place of the one that its mode has in hand.

use super::question::Question;
use super::{Effect, Session};
use crate::maze::model::{Command, Mode, Run, Screen};

impl Session {
    /// The game that the question is about.
    pub(crate) fn game_at_stake(&self) -> Option<&Run> {
        self.game_replaced_by(self.question.as_ref()?.command)
    }

    /// The game that `command` would start another in place of, if the player could miss it.
    pub(super) fn game_replaced_by(&self, command: Command) -> Option<&Run> {
        match command {
            Command::Start | Command::StartAt(_) => self.game_in_hand(Mode::Campaign),
            Command::StartPack(id, _) => self.game_in_hand(Mode::Pack(id)),
            Command::StartEndless(_) => self.game_in_hand(Mode::Endless),
            Command::StartDay(day) if self.game_of(day).is_none() => self.game_in_hand(Mode::Daily),
            // Within its first level, this costs no more than restarting the level.
            Command::RestartGame => self.worth_keeping().filter(|run| run.has_advanced()),
            _ => None,
        }
    }

    /// Holds `command` back, and shows the question.
    pub(super) fn ask(&mut self, command: Command) -> Effect {
        self.question = Some(Question {
            command,
            screen: self.screen,
            highlight: self.highlight,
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
        (self.screen, self.highlight) = (question.screen, question.highlight);
        Some(Effect::Switched)
    }
}
