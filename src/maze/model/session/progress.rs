//! What a session keeps of the progress file.

use crate::maze::model::{Mode, Records, Run, SavedRun};

/// The part of a session that outlasts the window.
#[derive(Debug, Default)]
pub(super) struct SessionProgress {
    pub(super) records: Records,
    /// The games in hand but for the one being played, the latest played first.
    pub(super) shelved: Vec<Run>,
    /// Each mode's game as it was last read from the file or handed over for it.
    pub(super) stored: Vec<SavedRun>,
    /// The modes that have been played since then, the latest last.
    pub(super) played: Vec<Mode>,
    /// Whether anything has changed since it was last handed over for writing.
    pub(super) unsaved: bool,
}

impl SessionProgress {
    /// Drops the game that is put away for `mode`.
    pub(super) fn unshelve(&mut self, mode: Mode) {
        self.shelved.retain(|run| run.source().mode() != Some(mode));
    }

    /// Puts `run` in the place of the game of its mode, which tells how lately it was played; or last.
    pub(super) fn replace_shelved(&mut self, run: Run) {
        let mode = run.source().mode();
        match (self.shelved.iter_mut()).find(|old| old.source().mode() == mode) {
            Some(old) => *old = run,
            None => self.shelved.push(run),
        }
    }

    /// Notes that `game` is what the file has of `mode`, and gives what it had before.
    pub(super) fn store(&mut self, mode: Mode, game: Option<SavedRun>) -> Option<SavedRun> {
        let before = self.stored.extract_if(.., |old| old.mode() == mode).last();
        self.stored.extend(game);
        before
    }
}
