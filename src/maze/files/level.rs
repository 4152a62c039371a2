//! Loads levels from files.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::base::storage;
use crate::maze::model::{CampaignLevel, Level, LevelDraft, LevelError, PackFault, built_in_bonus};

/// The size past which a file is no level, whatever its comments.
const MAX_BYTES: usize = 1 << 20;

/// Why a file gave no level, or no pack.
#[derive(Debug)]
pub(crate) enum LoadError {
    File(io::Error),
    TooLarge,
    Level(LevelError),
    /// The level is good, but the bonus level that it names is not.
    Bonus(String, Box<LoadError>),
    Pack(PackFault),
    /// It is a link to a file outside its pack's folder.
    OutsideFolder,
}

impl From<PackFault> for LoadError {
    fn from(fault: PackFault) -> Self {
        Self::Pack(fault)
    }
}

impl From<io::Error> for LoadError {
    fn from(error: io::Error) -> Self {
        Self::File(error)
    }
}

impl Level {
    /// The level in the file at `path`.
    pub(crate) fn load(path: &Path) -> Result<Self, LoadError> {
        Self::read(&read_level(path)?).map_err(LoadError::Level)
    }
}

impl LevelDraft {
    /// The level in the file at `path`, finished or not.
    pub(crate) fn load(path: &Path) -> Result<Self, LoadError> {
        Self::read(&read_level(path)?).map_err(LoadError::Level)
    }
}

impl CampaignLevel {
    /// The level in the file at `path`, with the bonus level that it names.
    pub(crate) fn load(path: &Path) -> Result<Self, LoadError> {
        Self::with_bonus_beside(Level::load(path)?, path)
    }

    /// `level`, with the bonus level that it names as if it were in the file at `path`.
    pub(crate) fn with_bonus_beside(level: Level, path: &Path) -> Result<Self, LoadError> {
        Self::with_bonus_from(level, path, Level::load)
    }

    /// Like [`Self::with_bonus_beside`], with its own way to `load` the bonus level.
    pub(super) fn with_bonus_from(
        level: Level,
        path: &Path,
        load: impl FnOnce(&Path) -> Result<Level, LoadError>,
    ) -> Result<Self, LoadError> {
        let bonus = level.settings.bonus.as_ref().and_then(|name| {
            let beside = path.with_file_name(name);
            // A copy of a campaign level still finds its bonus level inside the program.
            (beside.exists() || built_in_bonus(name).is_none()).then(|| {
                load(&beside).map_err(|error| LoadError::Bonus(name.into(), Box::new(error)))
            })
        });
        Ok(Self::new(level, bonus.transpose()?))
    }
}

/// The contents of a level file.
pub(super) fn read_level(path: &Path) -> Result<Vec<u8>, LoadError> {
    read(path, MAX_BYTES)?.ok_or(LoadError::TooLarge)
}

/// The contents of an ordinary file, unless they are more than `max` bytes.
pub(super) fn read(path: &Path, max: usize) -> io::Result<Option<Vec<u8>>> {
    storage::ordinary_file(path)?;
    let mut bytes = Vec::new();
    File::open(path)?
        .take(max as u64 + 1)
        .read_to_end(&mut bytes)?;
    Ok((bytes.len() <= max).then_some(bytes))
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
