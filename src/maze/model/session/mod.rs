//! The state of the whole page, and the one place that changes it.

mod acts;
mod confirmation;
mod jobs;
mod key_bindings;
mod menu;
mod progress;
mod question;
mod saving;
#[cfg(test)]
mod tests;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use progress::SessionProgress;
use question::Question;

use super::run::Act;
use super::{
    Award, Campaign, Command, Ending, EndlessLevel, Game, Hint, Outcome, Run, Screen, Source, Step,
};

/// A random seed of endless play is below this, so it is short enough to tell a friend.
const SEED_LIMIT: u64 = 100_000;

/// What a command did, for the front end to show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    Nothing,
    /// The highlight moved.
    Selected,
    /// Something beside the position has changed; whatever is moving goes on.
    Updated,
    /// A level that was waited for has come; the end of the last one goes on being shown.
    Arrived,
    /// An act was undone: this move, if it was one within the level.
    Rewound(Option<Step>),
    /// The hero moved, and the level goes on.
    Moved(Step),
    /// This move ended this game; another level or screen has taken its place.
    Ended(Step, Game),
    /// Another level or screen is showing.
    Switched,
    /// The level editor should show.
    Edit,
    /// The window should close.
    Quit,
}

/// The help that the player asked for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Advice {
    Thinking,
    Ready(Hint),
}

/// The screen that is showing, and the run behind it.
#[derive(Debug)]
pub(crate) struct Session {
    campaign: Campaign,
    screen: Screen,
    selected: usize,
    run: Option<Run>,
    /// The level of endless play that was skipped to reach this one, for undoing to go back to.
    skipped: Option<Run>,
    advice: Option<Advice>,
    /// What the latest act earned, if it finished a level.
    award: Option<Award>,
    /// The proven best score of the level being played, if it is known.
    best: Option<u32>,
    /// Whether that score has been looked for.
    rated: bool,
    /// The seed that was typed for endless play.
    seed: Option<u64>,
    /// Where the other seeds of endless play come from.
    random: ChaCha8Rng,
    progress: SessionProgress,
    /// What [`Screen::Question`] is about.
    question: Option<Question>,
}

impl Default for Session {
    fn default() -> Self {
        Self {
            campaign: Campaign::built_in(),
            screen: Screen::MainMenu,
            selected: 0,
            run: None,
            skipped: None,
            advice: None,
            award: None,
            best: None,
            rated: false,
            seed: None,
            random: ChaCha8Rng::seed_from_u64(0),
            progress: SessionProgress::default(),
            question: None,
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

    /// The help that is showing.
    pub(crate) fn advice(&self) -> Option<&Advice> {
        self.advice.as_ref()
    }

    /// What the latest act earned, if it finished a level.
    pub(crate) fn award(&self) -> Option<Award> {
        self.award
    }

    /// The seed that was typed in the menu of endless play, if one was.
    pub(crate) fn seed(&self) -> Option<u64> {
        self.seed
    }

    /// Makes the random seeds of endless play depend on `seed`.
    pub(crate) fn set_seed(&mut self, seed: u64) {
        self.random = ChaCha8Rng::seed_from_u64(seed);
    }

    /// Plays `campaign` in place of whatever was going on. The menus keep the built-in one.
    pub(crate) fn open(&mut self, campaign: Campaign) -> Effect {
        self.begin(Run::new(campaign, Source::Own, 0, 0))
    }

    /// Carries out `command`, or first asks if that would cost the game in hand.
    pub(crate) fn execute(&mut self, command: Command) -> Effect {
        if self.would_replace_game(command) {
            self.ask(command)
        } else {
            self.execute_confirmed(command)
        }
    }

    /// Carries out `command`, with no question.
    fn execute_confirmed(&mut self, command: Command) -> Effect {
        match command {
            Command::Select(item) if item == self.selected => Effect::Nothing,
            Command::Select(item) => {
                self.selected = item;
                Effect::Selected
            }
            Command::Start => self.execute_confirmed(Command::StartAt(0)),
            Command::StartAt(index) => {
                self.begin(Run::new(self.campaign.clone(), Source::BuiltIn, index, 0))
            }
            Command::Continue => {
                let run = self.progress.shelved.clone();
                self.begin(run)
            }
            Command::ChooseDifficulty => {
                self.seed = None;
                self.show(Screen::Difficulties)
            }
            Command::SetSeed(seed) => {
                self.seed = seed;
                Effect::Updated
            }
            Command::StartEndless(difficulty) => {
                let seed = self
                    .seed
                    .unwrap_or_else(|| self.random.random_range(1..SEED_LIMIT));
                self.show(Screen::Preparing(EndlessLevel { seed, difficulty }))
            }
            // Within its first level this is the same, and can be undone.
            Command::RestartGame
                if self
                    .run
                    .as_ref()
                    .is_some_and(|run| !run.has_advanced() && !run.is_over()) =>
            {
                self.execute_confirmed(Command::RestartLevel)
            }
            Command::RestartGame => self.begin(self.run.as_ref().and_then(Run::restarted)),
            Command::Instructions => self.show(Screen::Instructions),
            Command::ChooseLevel => self.show(Screen::Chooser),
            Command::MainMenu => self.begin(None),
            Command::Edit => Effect::Edit,
            Command::Quit => Effect::Quit,
            Command::Move(direction) => self.act(Act::Move(direction)).unwrap_or(Effect::Nothing),
            Command::Undo => self.undo().unwrap_or(Effect::Nothing),
            Command::Redo => self.redo().unwrap_or(Effect::Nothing),
            Command::Hint => self.ask_for_hint(),
            Command::Pause => self.show(Screen::Pause),
            Command::Resume => self.play(),
            Command::RestartLevel => self.act(Act::Restart).unwrap_or_else(|| self.play()),
            Command::NextLevel => self.act(Act::Skip).unwrap_or(Effect::Nothing),
            Command::EndGame => {
                self.advice = None;
                self.show(Screen::GameOver(Ending::GaveUp))
            }
            Command::Confirm => self.confirm().unwrap_or(Effect::Nothing),
            Command::Cancel => self.cancel().unwrap_or(Effect::Nothing),
        }
    }

    /// Takes up `run` in place of the one being played.
    fn begin(&mut self, run: Option<Run>) -> Effect {
        self.shelve();
        self.run = run;
        self.skipped = None;
        self.award = None;
        self.forget_level();
        self.note_change();
        self.play()
    }

    /// Drops what was worked out for a level that has been left.
    fn forget_level(&mut self) {
        (self.advice, self.best, self.rated) = (None, None, false);
    }

    /// Shows the game in hand, which in a level from a file may be lost before its first move.
    fn play(&mut self) -> Effect {
        self.show(match &self.run {
            None => Screen::MainMenu,
            Some(run) if run.is_over() => match run.source() {
                Source::Endless(endless) => Screen::Preparing(endless.next()),
                _ if run.game().outcome() == Outcome::Playing => Screen::GameOver(Ending::Skipped),
                Source::BuiltIn | Source::Own => Screen::GameOver(Ending::Completed),
            },
            Some(run) if run.game().outcome() == Outcome::Stuck => Screen::GameOver(Ending::Stuck),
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
