//! The games in hand: what a session takes from the progress file, and what it has to put there.

use std::mem;

use super::{Effect, Session};
use crate::maze::model::progress::{Changes, GameChange, Progress};
use crate::maze::model::{Ending, Mode, Run, Screen};

impl Session {
    /// The game that `mode` keeps for Continue, whether it is being played or has been put away.
    pub(crate) fn game_in_hand(&self, mode: Mode) -> Option<&Run> {
        let mut games = self
            .worth_keeping()
            .into_iter()
            .chain(&self.progress.shelved);
        games.find(|run| run.source().mode() == Some(mode))
    }

    /// The mode of the game in hand that was played last.
    pub(super) fn latest_mode(&self) -> Option<Mode> {
        self.progress.shelved.first()?.source().mode()
    }

    /// Adds what was read from the file to what has happened here meanwhile. A game that is put
    /// away gives way to what another window has made of it since.
    pub(crate) fn merge_progress(&mut self, progress: Progress) -> Effect {
        self.keeping_highlight(|session| {
            session.progress.records.merge(progress.records);
            for run in progress.runs {
                let (known, saved) = (&session.progress, run.save());
                if let Some(mode) = run.source().mode()
                    && session
                        .run
                        .as_ref()
                        .is_none_or(|own| own.source().mode() != Some(mode))
                    && !known.played.contains(&mode)
                    && (session.game_in_hand(mode).is_none()
                        || known.stored.iter().all(|old| Some(old) != saved.as_ref()))
                {
                    session.progress.store(mode, saved);
                    // Version 1 of the file has no best totals.
                    session.record_total(run.total_name(), run.total());
                    session.progress.replace_shelved(run);
                }
            }
        })
    }

    /// Whether there are [`Self::take_changes`].
    pub(crate) fn has_changes(&self) -> bool {
        self.progress.unsaved
    }

    /// What to write to the file, unless it has been handed over already.
    pub(crate) fn take_changes(&mut self) -> Option<Changes> {
        mem::take(&mut self.progress.unsaved).then_some(())?;
        let games = mem::take(&mut self.progress.played)
            .into_iter()
            .map(|mode| {
                let game = self.game_in_hand(mode).and_then(Run::save);
                GameChange {
                    mode,
                    replaces: self.progress.store(mode, game.clone()),
                    game,
                }
            });
        Some(Changes {
            games: games.collect(),
            records: self.progress.records.clone(),
        })
    }

    /// Notes that the run has changed. Once it is begun, it is its mode's game in hand.
    pub(super) fn note_change(&mut self) {
        if let Some(run) = self.run.as_ref().filter(|run| run.is_begun())
            && let Some(mode) = run.source().mode()
        {
            self.record_total(run.total_name(), run.total());
            let progress = &mut self.progress;
            progress.unshelve(mode);
            progress.played.retain(|&other| other != mode);
            progress.played.push(mode);
            progress.unsaved = true;
        }
    }

    /// Puts the run away for Continue, if it is worth that.
    pub(super) fn shelve(&mut self) {
        if self.worth_keeping().is_some() {
            self.progress.shelved.splice(..0, self.run.take());
        }
    }

    /// The run being played, if a player could want to come back to it.
    pub(super) fn worth_keeping(&self) -> Option<&Run> {
        let ended = self.screen == Screen::GameOver(Ending::Completed);
        self.run
            .as_ref()
            .filter(|run| !ended && run.source().mode().is_some() && run.is_begun())
    }
}
