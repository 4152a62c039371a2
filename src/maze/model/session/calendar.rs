//! Today's date, and the way through the daily puzzles.

use chrono::NaiveDate;

use super::{Effect, Session};
use crate::maze::model::{Command, Mode, Run, Screen, Source, daily};

impl Session {
    /// The date whose puzzle is the newest.
    pub(crate) fn today(&self) -> NaiveDate {
        self.today
    }

    /// Takes the date. A puzzle that is being played goes on, and counts for its own day.
    pub(crate) fn set_today(&mut self, today: NaiveDate) -> Effect {
        if today == self.today {
            return Effect::Nothing;
        }
        self.today = today;
        match self.screen {
            Screen::Calendar(_) => self.show_today(),
            _ => Effect::Updated,
        }
    }

    /// Shows this month's calendar, with the highlight on today.
    pub(super) fn show_today(&mut self) -> Effect {
        let effect = self.leave_for(Screen::Calendar(self.today));
        self.select_command(Command::StartDay(self.today));
        effect
    }

    /// The game in hand, if it is the puzzle of `day`.
    pub(super) fn game_of(&self, day: NaiveDate) -> Option<&Run> {
        let run = self.game_in_hand(Mode::Daily);
        run.filter(|run| run.source() == Source::Daily(day))
    }

    /// Plays the puzzle of `day`, from where it was left.
    pub(super) fn start_day(&mut self, day: NaiveDate) -> Effect {
        let begun = self.game_of(day).cloned();
        self.begin(begun.or_else(|| Run::new(daily::campaign(day), Source::Daily(day), 0, 0)))
    }
}
