//! The progress file, which several windows may share.

use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::base::profiles::Profiles;
use crate::base::storage::{Loaded, Stored, StoredFile, StoredFileError};
use crate::maze::model::{
    Campaign, Changes, Pack, Progress, PupilResults, Records, Report, SavedRun,
};

/// What the file holds.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct StoredProgress {
    #[serde(flatten)]
    records: Records,
    /// Each mode's game in hand, the latest played first.
    #[serde(default)]
    games: Vec<SavedRun>,
    /// The one game in hand of version 1.
    #[serde(skip_serializing)]
    game: Option<SavedRun>,
}

impl Stored for StoredProgress {
    const VERSION: u64 = 2;
}

/// The file of one user's records and games in hand.
#[derive(Clone, Debug)]
pub(crate) struct ProgressFile(StoredFile<StoredProgress>);

impl ProgressFile {
    /// The file in `folder`.
    pub(crate) fn new(folder: &Path) -> Self {
        Self(StoredFile::new(folder.join("maze-progress.json")))
    }

    /// Reads the file, and plays its games in `campaign` and `packs` up to where they were left.
    pub(crate) fn load(
        &self,
        campaign: &Campaign,
        packs: &[Pack],
    ) -> Result<Loaded<Progress>, StoredFileError> {
        let Loaded { value, set_aside } = self.0.load()?;
        let games = value.games.iter().chain(&value.game);
        let value = Progress {
            runs: games
                .filter_map(|game| game.restore(campaign, packs))
                .collect(),
            records: value.records,
        };
        Ok(Loaded { value, set_aside })
    }

    /// Merges `changes` into the file, and gives the records of all windows.
    pub(crate) fn store(&self, changes: Changes) -> Result<Loaded<Progress>, StoredFileError> {
        let Loaded { value, set_aside } = self.0.update(|stored| {
            stored.games.extend(stored.game.take());
            changes.apply(&mut stored.records, &mut stored.games);
        })?;
        let value = Progress {
            records: value.records,
            runs: Vec::new(),
        };
        Ok(Loaded { value, set_aside })
    }
}

impl Report {
    /// What the progress files of all `profiles` say of `pack`. It changes none of them.
    pub(crate) fn load(pack: Pack, profiles: &Profiles) -> Self {
        let pupils = profiles.list().into_iter().map(|pupil| {
            let file = ProgressFile::new(profiles.profile(pupil.id).data_folder());
            let records = file.0.peek().ok().flatten().map(|stored| stored.records);
            PupilResults::new(pupil.name, &pack, records.as_ref())
        });
        Self {
            pupils: pupils.collect(),
            pack,
        }
    }
}
