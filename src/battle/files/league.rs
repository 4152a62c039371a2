//! The file of the league's badges, which several windows may share.

use std::path::Path;

use crate::base::storage::{Loaded, Stored, StoredFile, StoredFileError};
use crate::battle::model::league::LeagueProgress;

impl Stored for LeagueProgress {
    const VERSION: u64 = 1;
}

/// The file of one player's badges and last team.
pub(crate) struct LeagueFile(StoredFile<LeagueProgress>);

impl LeagueFile {
    /// The file in `folder`.
    pub(crate) fn new(folder: &Path) -> Self {
        Self(StoredFile::new(folder.join("battle-league.json")))
    }

    /// Reads the file.
    pub(crate) fn load(&self) -> Result<Loaded<LeagueProgress>, StoredFileError> {
        self.0.load()
    }

    /// Merges `progress` into the file, and gives that of all windows.
    pub(crate) fn store(
        &self,
        progress: LeagueProgress,
    ) -> Result<Loaded<LeagueProgress>, StoredFileError> {
        self.0.update(|stored| stored.merge(progress))
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::battle::model::league::Trainer;
    use crate::battle::model::species::Species;

    #[test]
    fn a_file_of_version_1_gives_every_badge_and_the_team() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("battle-league.json");
        fs::copy("tests/samples/battle-league-v1.json", path).unwrap();
        let progress = LeagueFile::new(folder.path()).load().unwrap().value;
        assert_eq!(progress.badges, Trainer::ALL.into());
        assert_eq!(
            progress.team,
            [Species::Mankey, Species::Ponyta, Species::Geodude]
        );
    }

    #[test]
    fn a_window_that_is_behind_takes_no_badge_away() {
        let folder = tempfile::tempdir().unwrap();
        let store = |badges: &[Trainer], team: &[Species]| {
            let (badges, team) = (badges.iter().copied().collect(), team.to_vec());
            let file = LeagueFile::new(folder.path());
            file.store(LeagueProgress { badges, team }).unwrap();
        };
        store(&[Trainer::Ladybird, Trainer::Dragon], &[Species::Ponyta]);
        store(&[Trainer::Ladybird], &[Species::Goldeen]);
        let progress = LeagueFile::new(folder.path()).load().unwrap().value;
        assert_eq!(progress.next(), Some(Trainer::Robot));
        assert_eq!(progress.team, [Species::Goldeen]);
    }
}
