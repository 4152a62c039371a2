//! A window's crash copy of its battle on the network.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::base::storage::{CopyFormat, RecoveryDir, Stored, StoredFile, StoredFileError};
use crate::battle::model::backup::Backup;

/// After this long, the lesson or the friend's visit is over and there is nothing to go back to.
const MAX_AGE: Duration = Duration::from_secs(2 * 60 * 60);

/// What the file holds.
#[derive(Default, Serialize, Deserialize)]
struct BackupFile {
    battle: Option<Backup>,
}

impl Stored for BackupFile {
    const VERSION: u64 = 1;
}

/// How a [`Backup`] lies in a window's folder.
#[derive(Default)]
pub(crate) struct BackupFormat;

impl BackupFormat {
    /// The file in `dir`.
    fn file(dir: &RecoveryDir) -> StoredFile<BackupFile> {
        StoredFile::new(dir.path(Self::MAIN_FILE))
    }
}

impl CopyFormat for BackupFormat {
    const FOLDER: &str = "battle-recovery";
    const MAIN_FILE: &str = "battle.json";

    type Revision = Backup;
    /// `None` if it is damaged, or too old.
    type Content = Option<Backup>;
    type ReadError = StoredFileError;
    type WriteError = StoredFileError;

    fn write(&mut self, dir: &RecoveryDir, backup: &Backup) -> Result<(), StoredFileError> {
        Self::file(dir).update(|file| file.battle = Some(backup.clone()))?;
        Ok(())
    }

    fn read(&mut self, dir: &RecoveryDir) -> Result<Option<Backup>, StoredFileError> {
        let written = dir.path(Self::MAIN_FILE).metadata()?.modified()?;
        let is_fresh = written.elapsed().unwrap_or_default() < MAX_AGE;
        Ok(Self::file(dir).load()?.value.battle.filter(|_| is_fresh))
    }
}

#[cfg(test)]
mod tests {
    use std::fs::{self, File};
    use std::time::SystemTime;

    use super::*;
    use crate::base::storage::CrashCopy;

    /// What is read of the `sample` that a crash left behind, `age` ago.
    fn left_behind(sample: &str, age: Duration) -> Option<Backup> {
        let data = tempfile::tempdir().unwrap();
        let folder = data.path().join("battle-recovery/unsaved-1");
        fs::create_dir_all(&folder).unwrap();
        let path = folder.join("battle.json");
        fs::copy(format!("tests/samples/{sample}"), &path).unwrap();
        let file = File::open(path).unwrap();
        file.set_modified(SystemTime::now() - age).unwrap();
        let mut copy = CrashCopy::<BackupFormat>::left_behind(data.path()).unwrap();
        copy.read().unwrap()
    }

    #[test]
    fn a_copy_of_version_1_is_read_unless_its_lesson_is_long_over() {
        let [guest, host] = ["battle-guest-v1.json", "battle-host-v1.json"];
        let is_caios =
            |backup| matches!(backup, Backup::Guest(seat) if seat.name.to_string() == "Caio");
        assert!(left_behind(guest, Duration::ZERO).is_some_and(is_caios));
        assert!(matches!(
            left_behind(host, MAX_AGE / 2),
            Some(Backup::Host { port: 12345, .. })
        ));
        assert_eq!(left_behind(host, MAX_AGE), None);
    }
}
