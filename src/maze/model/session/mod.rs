//! The state of the whole page, and the one place that changes it.

mod acts;
mod calendar;
mod confirmation;
mod highlight;
mod jobs;
mod key_bindings;
mod menu;
mod packs;
mod pointing;
mod progress;
mod question;
mod records;
mod saving;
mod selection;
#[cfg(test)]
mod tests;

use chrono::NaiveDate;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use highlight::Highlight;
use progress::SessionProgress;
use question::Question;

use super::run::Act;
use super::{
    Advice, Award, Campaign, Command, Effect, Ending, EndlessLevel, Outcome, Pack, Report, Run,
    Screen, Source,
};

/// A random seed of endless play is below this, so it is short enough to tell a friend.
const SEED_LIMIT: u64 = 100_000;

/// The screen that is showing, and the run behind it.
#[derive(Debug)]
pub(crate) struct Session {
    campaign: Campaign,
    packs: Vec<Pack>,
    today: NaiveDate,
    screen: Screen,
    highlight: Highlight,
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
    /// What [`Screen::Results`] shows.
    report: Option<Report>,
}

impl Default for Session {
    fn default() -> Self {
        Self {
            campaign: Campaign::built_in(),
            packs: Vec::new(),
            today: NaiveDate::default(),
            screen: Screen::MainMenu,
            highlight: Highlight::default(),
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
            report: None,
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
        if self.game_replaced_by(command).is_some() {
            self.ask(command)
        } else {
            self.execute_confirmed(command)
        }
    }

    /// Carries out `command`, with no question.
    fn execute_confirmed(&mut self, command: Command) -> Effect {
        self.try_execute(command).unwrap_or(Effect::Nothing)
    }

    /// Carries out `command`, unless there is nothing for it to do.
    fn try_execute(&mut self, command: Command) -> Option<Effect> {
        Some(match command {
            Command::Select(item) => self.select(item),
            Command::ScrollTo(row) => self.scroll_to(row),
            Command::Pupil(_) => self.select(self.menu().position(command)?),
            Command::Start => self.try_execute(Command::StartAt(0))?,
            Command::StartAt(index) => {
                self.begin(Run::new(self.campaign.clone(), Source::BuiltIn, index, 0))
            }
            Command::StartPack(id, index) => self.start_pack(id, index)?,
            Command::StartDay(day) => self.start_day(day),
            Command::Continue(mode) => self.begin(Some(self.game_in_hand(mode)?.clone())),
            Command::ChooseDifficulty => {
                self.seed = None;
                self.show(Screen::Difficulties)
            }
            Command::SetSeed(seed) => {
                self.seed = seed;
                // Enter would otherwise go back to another lake.
                if matches!(self.selected_command(), Some(Command::Continue(_))) {
                    self.select(self.selected() + 1);
                }
                Effect::Updated
            }
            Command::StartEndless(difficulty) => {
                let seed = self
                    .seed
                    .unwrap_or_else(|| self.random.random_range(1..SEED_LIMIT));
                self.show(Screen::Preparing(EndlessLevel { seed, difficulty }))
            }
            Command::RestartGame => match self.run.as_ref()? {
                // Within its first level this is the same, and can be undone.
                run if !run.has_advanced() && !run.is_over() => {
                    self.try_execute(Command::RestartLevel)?
                }
                run => self.begin(run.restarted()),
            },
            Command::Instructions => self.show(Screen::Instructions),
            Command::ChooseLevel => self.show_chooser(),
            Command::ShowPack(id) => self.show_pack(id)?,
            Command::OpenPack => self.show(Screen::OpenPack),
            Command::ChooseDay => self.show_today(),
            Command::Earlier | Command::Later => self.turn_page(command)?,
            Command::MainMenu => self.begin(None),
            Command::Request(request) => Effect::Requested(request),
            Command::Move(direction) => self.act(Act::Move(direction))?,
            Command::ExplainWalking => {
                self.advice.get_or_insert(Advice::Walking);
                Effect::Updated
            }
            Command::Undo => self.undo()?,
            Command::Redo => self.redo()?,
            Command::Hint => self.ask_for_hint(),
            Command::Pause => self.show(Screen::Pause),
            Command::Resume => self.play(),
            Command::RestartLevel => self.act(Act::Restart).unwrap_or_else(|| self.play()),
            Command::NextLevel => self.act(Act::Skip)?,
            Command::EndGame => {
                self.advice = None;
                self.show(Screen::GameOver(Ending::GaveUp))
            }
            Command::Confirm => self.confirm()?,
            Command::Cancel => self.cancel()?,
        })
    }

    /// Puts any game away, and shows `screen`.
    fn leave_for(&mut self, screen: Screen) -> Effect {
        self.begin(None);
        self.show(screen)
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
                _ => Screen::GameOver(Ending::Completed),
            },
            Some(run) if run.game().outcome() == Outcome::Stuck => Screen::GameOver(Ending::Stuck),
            Some(_) => Screen::Play,
        })
    }

    /// Shows `screen`, with its first item highlighted.
    fn show(&mut self, screen: Screen) -> Effect {
        self.screen = screen;
        self.highlight = Highlight::default();
        Effect::Switched
    }
}
