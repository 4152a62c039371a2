//! The state of the whole page, and the one place that changes it.

#[cfg(test)]
mod tests;

use super::{Campaign, Command, Direction, Ending, Game, Outcome, Run, Screen, Step};

/// What a command did, for the front end to show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    Nothing,
    /// The highlight moved.
    Selected,
    /// The hero moved, and the level goes on.
    Moved(Step),
    /// This move ended this game; another level or screen has taken its place.
    Ended(Step, Game),
    /// Another level or screen is showing.
    Switched,
    /// The window should close.
    Quit,
}

/// The screen that is showing, and the run behind it.
#[derive(Debug)]
pub(crate) struct Session {
    campaign: Campaign,
    screen: Screen,
    selected: usize,
    run: Option<Run>,
}

impl Default for Session {
    /// The main menu of the built-in campaign.
    fn default() -> Self {
        Self {
            campaign: Campaign::built_in(),
            screen: Screen::MainMenu,
            selected: 0,
            run: None,
        }
    }
}

impl Session {
    /// The campaign that the menus offer.
    pub(crate) fn campaign(&self) -> &Campaign {
        &self.campaign
    }

    /// The screen that is showing.
    pub(crate) fn screen(&self) -> Screen {
        self.screen
    }

    /// Which item of [`Self::menu`] is highlighted.
    pub(crate) fn selected(&self) -> usize {
        self.selected
    }

    /// The run that is being played, paused or just over.
    pub(crate) fn run(&self) -> Option<&Run> {
        self.run.as_ref()
    }

    /// Plays `campaign` in place of whatever was going on. The menus keep the built-in one.
    pub(crate) fn open(&mut self, campaign: Campaign) -> Effect {
        self.begin(Run::new(campaign, 0))
    }

    /// Carries out `command`.
    pub(crate) fn obey(&mut self, command: Command) -> Effect {
        match command {
            Command::Select(item) if item == self.selected => Effect::Nothing,
            Command::Select(item) => {
                self.selected = item;
                Effect::Selected
            }
            Command::Start => self.obey(Command::StartAt(0)),
            Command::StartAt(stage) => self.begin(Run::new(self.campaign.clone(), stage)),
            Command::RestartGame => self.begin(self.run.as_ref().and_then(Run::anew)),
            Command::Instructions => self.show(Screen::Instructions),
            Command::ChooseLevel => self.show(Screen::Chooser),
            Command::MainMenu => self.begin(None),
            Command::Quit => Effect::Quit,
            Command::Move(direction) => self.step(direction).unwrap_or(Effect::Nothing),
            Command::Pause => self.show(Screen::Pause),
            Command::Resume => self.play(),
            Command::RestartLevel => {
                self.run.iter_mut().for_each(Run::restart_level);
                self.play()
            }
            Command::NextLevel => self.advance(),
            Command::EndGame => self.show(Screen::GameOver(Ending::GaveUp)),
        }
    }

    /// Moves the hero, and leaves the level if that ends it.
    fn step(&mut self, direction: Direction) -> Option<Effect> {
        let run = self.run.as_mut()?;
        let step = run.step(direction)?;
        let outcome = run.game().outcome();
        if outcome == Outcome::Playing {
            return Some(Effect::Moved(step));
        }
        let ended = run.game().clone();
        match outcome {
            Outcome::Stuck => self.play(),
            _ => self.advance(),
        };
        Some(Effect::Ended(step, ended))
    }

    /// Goes on to the next level, or ends the game after the last.
    fn advance(&mut self) -> Effect {
        if self.run.as_mut().is_some_and(Run::advance) {
            self.play()
        } else {
            self.show(Screen::GameOver(Ending::Completed))
        }
    }

    /// Takes up `run`.
    fn begin(&mut self, run: Option<Run>) -> Effect {
        self.run = run;
        self.play()
    }

    /// Shows the game in hand, which in a level from a file may be lost before its first move.
    fn play(&mut self) -> Effect {
        self.show(match self.run.as_ref().map(|run| run.game().outcome()) {
            None => Screen::MainMenu,
            Some(Outcome::Stuck) => Screen::GameOver(Ending::Stuck),
            Some(_) => Screen::Play,
        })
    }

    /// Shows `screen`, with its first item highlighted.
    fn show(&mut self, screen: Screen) -> Effect {
        self.screen = screen;
        self.selected = 0;
        Effect::Switched
    }
}
