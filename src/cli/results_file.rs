//! The file of `recreio serve --results`, written on a thread of its own so that no match waits.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};

use super::output::{self, Failure};
use crate::base::messages::file_error;
use crate::base::spreadsheet;
use crate::battle::messages;
use crate::battle::model::tournament::Tournament;

/// A file that follows a tournament.
pub(super) struct ResultsFile {
    changes: Sender<Tournament>,
    /// It ends with the outcome of the last write.
    writer: JoinHandle<Result<(), Failure>>,
}

impl ResultsFile {
    /// Gets ready to write to `path`. A file that is there stays until the first round.
    pub(super) fn open(path: PathBuf) -> Result<Self, Failure> {
        // A mistyped folder is better found before the lesson than after it.
        if !path.is_file() {
            write(&path, &[])?;
        }
        let (changes, changed) = mpsc::channel();
        let writer = thread::spawn(move || {
            let mut outcome = Ok(());
            while let Ok(first) = changed.recv() {
                let latest = changed.try_iter().last().unwrap_or(first);
                let next = write(&path, &messages::results_table(&latest));
                if let (Ok(()), Err(Failure(line))) = (&outcome, &next) {
                    output::warn(line);
                }
                outcome = next;
            }
            outcome
        });
        Ok(Self { changes, writer })
    }

    /// Has `tournament` written, if it has begun.
    pub(super) fn keep(&self, tournament: &Tournament) {
        if tournament.has_begun() {
            let _ = self.changes.send(tournament.clone());
        }
    }

    /// Waits for the last write.
    pub(super) fn finish(self) -> Result<(), Failure> {
        drop(self.changes);
        self.writer
            .join()
            .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
}

/// Writes `rows` to `path`.
fn write(path: &Path, rows: &[Vec<String>]) -> Result<(), Failure> {
    spreadsheet::write(path, rows).map_err(|error| Failure::of(path.display(), file_error(&error)))
}
