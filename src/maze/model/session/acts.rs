//! What the player does in a level: moves, undoing, and asking for hints.

use std::sync::Arc;

use super::{Advice, Effect, Session};
use crate::maze::model::run::Act;
use crate::maze::model::{ALL_STARS, Level, Run};

impl Session {
    /// Does `act` to the run, if it can be done.
    pub(super) fn act(&mut self, act: Act) -> Option<Effect> {
        let run = self.run.as_mut()?;
        let (level, name) = (Arc::clone(run.game().level()), run.record_name());
        let outcome = run.act(act)?;
        self.advice = match (self.advice.take(), &outcome.step, &outcome.ended) {
            (Some(Advice::Ready(hint)), Some(step), None) => {
                hint.after(step.direction).map(Advice::Ready)
            }
            _ => None,
        };
        self.note_for_results(name.clone(), |record| {
            record.skips.0 = record.skips.0.saturating_add((act == Act::Skip).into());
        });
        self.award = outcome
            .ended
            .as_ref()
            .and_then(|ended| self.reward(ended, name));
        self.catch_up(&level);
        Some(match (outcome.step, outcome.ended) {
            (Some(step), None) => Effect::Moved(step),
            (Some(step), Some(ended)) => Effect::Ended(step, ended),
            (None, _) => Effect::Switched,
        })
    }

    /// Takes back the latest act. A hint that is showing follows the player back.
    pub(super) fn undo(&mut self) -> Option<Effect> {
        let run = self.run.as_mut()?;
        let level = Arc::clone(run.game().level());
        if !run.undo() {
            let mut skipped = self.skipped.take()?;
            skipped.undo();
            return Some(self.begin(Some(skipped)));
        }
        let hint = self
            .advice
            .take()
            .filter(|advice| *advice != Advice::Walking);
        self.advice = hint.map(|_| Advice::Thinking);
        self.award = None;
        // A key held for undoing stops at the start of a level, until it is pressed again.
        let at_start = run.is_at_start();
        let step = match run.undone() {
            Some(Act::Move(direction)) if Arc::ptr_eq(run.game().level(), &level) => {
                run.game().clone().step(direction)
            }
            _ => None,
        };
        let unskipped = run
            .record_name()
            .filter(|_| run.undone() == Some(Act::Skip));
        self.note_for_results(unskipped, |record| {
            record.skips.1 = record.skips.1.saturating_add(1)
        });
        self.catch_up(&level);
        Some(if at_start {
            Effect::Switched
        } else {
            Effect::Rewound(step)
        })
    }

    /// Does again the act that was last undone.
    pub(super) fn redo(&mut self) -> Option<Effect> {
        self.act(self.run.as_ref().and_then(Run::undone)?)
    }

    /// Asks for a hint, or for another search if the one that is showing is in doubt.
    pub(super) fn ask_for_hint(&mut self) -> Effect {
        match &mut self.advice {
            Some(Advice::Ready(hint)) => hint.settled &= !hint.is_doubtful(),
            other => *other = Some(Advice::Thinking),
        }
        let name = self.run.as_ref().and_then(Run::record_name);
        self.note_for_results(name, |record| record.hinted |= record.stars < ALL_STARS);
        Effect::Updated
    }

    /// Brings the rest of the session up to a run that has changed, and was in `level` before.
    fn catch_up(&mut self, level: &Arc<Level>) {
        let run = self.run.as_ref();
        if !run.is_some_and(|run| Arc::ptr_eq(run.game().level(), level)) {
            self.forget_level();
        }
        self.play();
        self.note_change();
    }
}
