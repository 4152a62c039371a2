//! The slow work that a session asks its front end to do on another thread.

use std::time::Duration;

use super::{EndlessLevel, Game, Hint, Level, hint};

/// The time for a first hint, which leaves enough of a tenth of a second to draw it.
const QUICK_TIME: Duration = Duration::from_millis(60);
/// The time for a search that the player is not waiting on.
const PATIENT_TIME: Duration = Duration::from_secs(3);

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
            Self::Hint { patient: false, .. } => QUICK_TIME,
            _ => PATIENT_TIME,
        }
    }

    /// Does the work. A search gives the best that it has when told not to `keep_going`.
    pub(crate) fn run(&self, keep_going: &dyn Fn() -> bool) -> JobResult {
        let solve = &hint::solver(keep_going);
        match self {
            Self::Generate(endless) => JobResult::Level(*endless, Box::new(endless.level())),
            Self::Hint { trail, patient } => {
                let mut hint = Hint::find(trail, solve);
                hint.iter_mut().for_each(|hint| hint.settled |= patient);
                JobResult::Hint(hint)
            }
            Self::Rate(start) => JobResult::Best(hint::proven_best(start, solve)),
        }
    }
}
