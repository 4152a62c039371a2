//! Which job a session is waiting for, and what it does with the result.

use super::{Advice, Effect, Session};
use crate::maze::model::job::{Job, JobResult};
use crate::maze::model::{Command, EndlessLevel, Game, Outcome, Run, Screen, Source};

impl Session {
    /// The job that should be running now. The result of any other is of no use.
    pub(crate) fn job(&self) -> Option<Job> {
        if let Screen::Preparing(endless) = self.screen {
            return Some(Job::Generate(endless));
        }
        let run = self.run.as_ref()?;
        let hint = |patient| {
            Some(Job::Hint {
                trail: run.trail(),
                patient,
            })
        };
        match &self.advice {
            Some(Advice::Thinking) => hint(false),
            Some(Advice::Ready(quick)) if !quick.settled => hint(true),
            // Only levels that people made may have no full clear.
            _ if matches!(run.source(), Source::Own | Source::Pack(_))
                && self.screen == Screen::Play
                && !self.rated =>
            {
                Some(Job::Rate(Game::new(run.game().level().clone())))
            }
            _ => None,
        }
    }

    /// Takes the `result` of the current [`Self::job`].
    pub(crate) fn receive(&mut self, result: JobResult) -> Effect {
        match result {
            JobResult::Level(endless, level) => {
                let banked = self.run.as_ref().map_or(0, Run::total);
                let award = self.award;
                let skipped = self
                    .run
                    .clone()
                    .filter(|run| run.game().outcome() == Outcome::Playing);
                self.begin(Run::endless(endless, *level, banked));
                (self.award, self.skipped) = (award, skipped);
                return Effect::Arrived;
            }
            JobResult::Hint(hint) => {
                self.best = self.best.or(hint.as_ref().and_then(|hint| hint.best));
                self.advice = hint.map(Advice::Ready);
            }
            JobResult::Best(best) => (self.best, self.rated) = (self.best.or(best), true),
        }
        Effect::Updated
    }

    /// Gives up the current [`Self::job`], which has failed, so that it is not asked for again.
    pub(crate) fn abandon_job(&mut self) -> Effect {
        match self.job() {
            None => return Effect::Nothing,
            Some(Job::Generate(endless)) => return self.stop_preparing(endless),
            Some(Job::Hint { .. }) => match &mut self.advice {
                // The quick hint that is showing is better than none.
                Some(Advice::Ready(quick)) => quick.settled = true,
                _ => self.advice = None,
            },
            Some(Job::Rate(_)) => self.rated = true,
        }
        Effect::Updated
    }

    /// Goes back to the menu that led to an `endless` level that will not come.
    fn stop_preparing(&mut self, endless: EndlessLevel) -> Effect {
        if self.run.is_some() {
            // Between two levels there are points to keep, and Continue tries again.
            return self.begin(None);
        }
        let effect = self.show(Screen::Difficulties);
        self.select_command(Command::StartEndless(endless.difficulty));
        effect
    }
}
