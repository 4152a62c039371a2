//! The slow work that a session asks its front end to do on another thread.

use std::time::Duration;

use super::{Advice, Effect, Session};
use crate::maze::model::hint;
use crate::maze::model::{EndlessLevel, Game, Hint, Level, Outcome, Run, Screen, Source};

/// The time for a first hint, which leaves enough of a tenth of a second to draw it.
const QUICK: Duration = Duration::from_millis(60);
/// The time for a search that the player is not waiting on.
const PATIENT: Duration = Duration::from_secs(3);

/// Work that the session is waiting for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Job {
    Generate(EndlessLevel),
    /// Find the hint at the end of this trail; `patient` once a quick one is showing.
    Hint {
        trail: Vec<Game>,
        patient: bool,
    },
    /// Prove the best score from this start, since a player's own level may have no full clear.
    Rate(Game),
}

/// What came of a job.
#[derive(Debug)]
pub(crate) enum JobResult {
    Level(EndlessLevel, Box<Level>),
    Hint(Option<Hint>),
    Best(Option<u32>),
}

impl Job {
    /// How long its search should be given.
    pub(crate) fn time(&self) -> Duration {
        match self {
            Self::Hint { patient: false, .. } => QUICK,
            _ => PATIENT,
        }
    }

    /// Does the work. A search gives the best that it has when told not to `keep_going`.
    pub(crate) fn run(&self, keep_going: &dyn Fn() -> bool) -> JobResult {
        let solve = &hint::solver(keep_going);
        match self {
            Self::Generate(order) => JobResult::Level(*order, Box::new(order.level())),
            Self::Hint { trail, patient } => {
                let mut hint = Hint::find(trail, solve);
                hint.iter_mut().for_each(|hint| hint.settled |= patient);
                JobResult::Hint(hint)
            }
            Self::Rate(start) => JobResult::Best(hint::proven_best(start, solve)),
        }
    }
}

impl Session {
    /// The job that should be running now. The report of any other is of no use.
    pub(crate) fn job(&self) -> Option<Job> {
        if let Screen::Preparing(order) = self.screen {
            return Some(Job::Generate(order));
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
            _ if run.source() == Source::Own && self.screen == Screen::Play && !self.rated => {
                Some(Job::Rate(Game::new(run.game().level().clone())))
            }
            _ => None,
        }
    }

    /// Takes the `report` of the current [`Self::job`].
    pub(crate) fn receive(&mut self, report: JobResult) -> Effect {
        match report {
            JobResult::Level(order, level) => {
                let banked = self.run.as_ref().map_or(0, Run::total);
                let award = self.award;
                let skipped = self
                    .run
                    .clone()
                    .filter(|run| run.game().outcome() == Outcome::Playing);
                self.begin(Run::endless(order, *level, banked));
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
}
