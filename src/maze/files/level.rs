//! Loads levels from files.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::base::storage;
use crate::maze::model::{CampaignLevel, Level, LevelDraft, LevelError, built_in_bonus};

/// The size past which a file is no level, whatever its comments.
const MAX_BYTES: u64 = 1 << 20;

/// Why a file gave no level.
#[derive(Debug)]
pub(crate) enum LoadError {
    File(io::Error),
    TooLarge,
    Level(LevelError),
    /// The level is good, but the bonus level that it names is not.
    Bonus(String, Box<LoadError>),
}

impl From<io::Error> for LoadError {
    fn from(error: io::Error) -> Self {
        Self::File(error)
    }
}

impl Level {
    /// The level in the file at `path`.
    pub(crate) fn load(path: &Path) -> Result<Self, LoadError> {
        Self::read(&read(path)?).map_err(LoadError::Level)
    }
}

impl LevelDraft {
    /// The level in the file at `path`, finished or not.
    pub(crate) fn load(path: &Path) -> Result<Self, LoadError> {
        Self::read(&read(path)?).map_err(LoadError::Level)
    }
}

impl CampaignLevel {
    /// The level in the file at `path`, with the bonus level that it names.
    pub(crate) fn load(path: &Path) -> Result<Self, LoadError> {
        Self::with_bonus_beside(Level::load(path)?, path)
    }

    /// `level`, with the bonus level that it names as if it were in the file at `path`.
    pub(crate) fn with_bonus_beside(level: Level, path: &Path) -> Result<Self, LoadError> {
        let bonus = level.settings.bonus.as_ref().and_then(|name| {
            let beside = path.with_file_name(name);
            // A copy of a campaign level still finds its bonus level inside the program.
            (beside.exists() || built_in_bonus(name).is_none()).then(|| {
                Level::load(&beside).map_err(|error| LoadError::Bonus(name.into(), Box::new(error)))
            })
        });
        Ok(Self::new(level, bonus.transpose()?))
    }
}

/// The contents of an ordinary file, unless there is too much of them.
fn read(path: &Path) -> Result<Vec<u8>, LoadError> {
    storage::ordinary_file(path)?;
    let mut bytes = Vec::new();
    let mut file = File::open(path)?.take(MAX_BYTES + 1);
    file.read_to_end(&mut bytes)?;
    (file.limit() > 0)
        .then_some(bytes)
        .ok_or(LoadError::TooLarge)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_bonus_level_is_found_beside_its_level_or_inside_the_program() {
        let folder = tempfile::tempdir().unwrap();
        let load = |text: &str| {
            fs::write(folder.path().join("a.txt"), text).unwrap();
            CampaignLevel::load(&folder.path().join("a.txt"))
                .map(|entry| entry.bonus.unwrap().blocks())
        };
        fs::write(folder.path().join("b.txt"), "SCD").unwrap();
        assert_eq!(load("; bonus: b.txt\nQSD").unwrap(), 2);
        assert!(load("; bonus: bonus-treasure.txt\nQSD").unwrap() > 20);
        assert!(load("QSD").unwrap() > 20);
        assert!(matches!(
            load("; bonus: c.txt\nQSD"),
            Err(LoadError::Bonus(..))
        ));
    }
}
