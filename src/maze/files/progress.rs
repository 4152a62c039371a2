//! The progress file, which several windows may share.

use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::base::storage::{Loaded, Stored, StoredFile, StoredFileError};
use crate::maze::model::{Campaign, Changes, Progress, Records, SavedRun};

/// What the file holds.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct StoredProgress {
    levels: Records,
    game: Option<SavedRun>,
}

impl Stored for StoredProgress {
    const VERSION: u64 = 1;
}

/// The file of one user's records and game in hand.
#[derive(Clone, Debug)]
pub(crate) struct ProgressFile(StoredFile<StoredProgress>);

impl ProgressFile {
    /// The file in `folder`.
    pub(crate) fn new(folder: &Path) -> Self {
        Self(StoredFile::new(folder.join("maze-progress.json")))
    }

    /// Reads the file, and plays its game in hand up to where it was left.
    pub(crate) fn load(&self, campaign: &Campaign) -> Result<Loaded<Progress>, StoredFileError> {
        let Loaded { value, set_aside } = self.0.load()?;
        let value = Progress {
            records: value.levels,
            run: value.game.and_then(|game| game.restore(campaign)),
        };
        Ok(Loaded { value, set_aside })
    }

    /// Merges `changes` into the file, and gives the records of all windows.
    pub(crate) fn store(&self, changes: Changes) -> Result<Loaded<Progress>, StoredFileError> {
        let Loaded { value, set_aside } = self.0.update(|stored| {
            stored.levels.merge(changes.records);
            if changes.game.is_some() || stored.game == changes.replaces {
                stored.game = changes.game;
            }
        })?;
        let value = Progress {
            records: value.levels,
            run: None,
        };
        Ok(Loaded { value, set_aside })
    }
}
