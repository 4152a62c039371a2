//! What a session takes from the progress file, and what it has to put there.

use std::mem;

use super::{Effect, Session};
use crate::maze::model::award::stars;
use crate::maze::model::progress::{Changes, Progress};
use crate::maze::model::{
    Award, CampaignLevel, Ending, Game, Outcome, Record, Run, Screen, Source,
};

impl Session {
    /// The record of a `level`, if it was ever finished.
    pub(crate) fn record(&self, level: &CampaignLevel) -> Option<Record> {
        self.progress.records.get(level.name?)
    }

    /// The record of the level being played.
    pub(crate) fn current_record(&self) -> Option<Record> {
        self.progress
            .records
            .get(&self.run.as_ref()?.record_name()?)
    }

    /// The game that is kept for Continue, whether it is being played or has been put away.
    pub(crate) fn game_in_hand(&self) -> Option<&Run> {
        self.worth_keeping().or(self.progress.shelved.as_ref())
    }

    /// Whether the main menu has a game to continue.
    pub(super) fn can_continue(&self) -> bool {
        self.progress.shelved.is_some()
    }

    /// Adds what was read from the file to what has happened here meanwhile.
    pub(crate) fn merge_progress(&mut self, progress: Progress) -> Effect {
        self.progress.records.merge(progress.records);
        if progress.run.is_some() && !self.can_continue() && self.worth_keeping().is_none() {
            self.progress.stored = progress.run.as_ref().and_then(Run::save);
            self.progress.shelved = progress.run;
            // Continue has come in at the top.
            if self.screen == Screen::MainMenu && self.selected > 0 {
                self.selected += 1;
            }
        }
        Effect::Updated
    }

    /// Whether there are [`Self::take_changes`].
    pub(crate) fn has_changes(&self) -> bool {
        self.progress.unsaved
    }

    /// What to write to the file, unless it has been handed over already.
    pub(crate) fn take_changes(&mut self) -> Option<Changes> {
        mem::take(&mut self.progress.unsaved).then_some(())?;
        let game = self.game_in_hand().and_then(Run::save);
        Some(Changes {
            records: self.progress.records.clone(),
            replaces: mem::replace(&mut self.progress.stored, game.clone()),
            game,
        })
    }

    /// Notes that the run has changed. Once it is begun, it is the game in hand.
    pub(super) fn note_change(&mut self) {
        if self
            .run
            .as_ref()
            .is_some_and(|run| run.source() != Source::Own && run.is_begun())
        {
            self.progress.shelved = None;
            self.progress.unsaved = true;
        }
    }

    /// Puts the run away for Continue, if it is worth that.
    pub(super) fn shelve(&mut self) {
        if self.worth_keeping().is_some() {
            self.progress.shelved = self.run.take();
        }
    }

    /// Rates an `ended` game, and keeps its result under the `name` of its level.
    pub(super) fn reward(&mut self, ended: &Game, name: Option<String>) -> Option<Award> {
        let result = Record {
            score: ended.score(),
            stars: Some(stars(ended, self.best)).filter(|&stars| stars > 0)?,
            secret: ended.outcome() == Outcome::Secret,
        };
        let old = name
            .as_ref()
            .and_then(|name| self.progress.records.get(name));
        if let Some(name) = name {
            self.progress.records.improve(name, result);
        }
        Some(Award {
            stars: result.stars,
            secret: result.secret,
            new_best: old.is_some_and(|old| result.score > old.score),
        })
    }

    /// The run being played, if a player could want to come back to it.
    pub(super) fn worth_keeping(&self) -> Option<&Run> {
        let ended = self.screen == Screen::GameOver(Ending::Completed);
        self.run
            .as_ref()
            .filter(|run| !ended && run.source() != Source::Own && run.is_begun())
    }
}
