//! The progress file, which several windows may share. Everything here blocks.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::base::storage;
use crate::maze::model::Records;
use crate::maze::model::SavedRun;
use crate::maze::model::{Campaign, Run};

/// The version of the format.
const VERSION: u64 = 1;
/// The file's name, without its extension.
const STEM: &str = "maze-progress";

/// What the file holds.
#[derive(Default, Serialize, Deserialize)]
struct Contents {
    version: u64,
    levels: Records,
    game: Option<SavedRun>,
}

/// The one field that every version has.
#[derive(Deserialize)]
struct Header {
    version: u64,
}

/// What was read from the file.
#[derive(Debug, Default)]
pub(crate) struct Progress {
    pub(crate) records: Records,
    pub(crate) run: Option<Run>,
    /// What the player should be told.
    pub(crate) trouble: Option<Trouble>,
}

/// What one window has to add to the file.
#[derive(Clone, Debug)]
pub(crate) struct Changes {
    pub(crate) records: Records,
    /// The game in hand, or `None` once it is over.
    pub(crate) game: Option<SavedRun>,
    /// The game that this window last read or wrote. Ending it must not end another window's.
    pub(crate) replaces: Option<SavedRun>,
}

/// What went wrong with the file.
#[derive(Debug)]
pub(crate) enum Trouble {
    /// It was damaged, and is now at this path.
    SetAside(PathBuf),
    /// A newer version wrote it, so it is left alone.
    Newer,
    File(io::Error),
}

impl From<io::Error> for Trouble {
    fn from(error: io::Error) -> Self {
        Self::File(error)
    }
}

/// The progress file in a folder.
#[derive(Debug)]
pub(crate) struct ProgressFile {
    pub(super) folder: PathBuf,
}

impl ProgressFile {
    /// The file of this user.
    pub(crate) fn of_user() -> Self {
        Self {
            folder: storage::data_folder(),
        }
    }

    /// Reads the file, and plays its game in hand up to where it was left.
    pub(crate) fn load(&self, campaign: &Campaign) -> Progress {
        if !self.path().exists() {
            return Progress::default();
        }
        // A folder that cannot be written to has no lock, and no writer to fear either.
        let lock = self.lock();
        let (contents, trouble) = self
            .read()
            .unwrap_or_else(|trouble| (Contents::default(), Some(trouble)));
        drop(lock);
        Progress {
            records: contents.levels,
            run: contents.game.and_then(|game| game.restore(campaign)),
            trouble,
        }
    }

    /// Merges `changes` into the file, and gives the records of all windows.
    pub(crate) fn store(&self, changes: Changes) -> Progress {
        self.try_store(changes).unwrap_or_else(|trouble| Progress {
            trouble: Some(trouble),
            ..Progress::default()
        })
    }

    /// Reads, merges and writes, while no other window can.
    fn try_store(&self, changes: Changes) -> Result<Progress, Trouble> {
        let _lock = self.lock()?;
        let (mut contents, trouble) = self.read()?;
        contents.version = VERSION;
        contents.levels.merge(changes.records);
        if changes.game.is_some() || contents.game == changes.replaces {
            contents.game = changes.game;
        }
        let bytes = serde_json::to_vec_pretty(&contents).map_err(io::Error::from)?;
        storage::write(&self.path(), &bytes)?;
        Ok(Progress {
            records: contents.levels,
            run: None,
            trouble,
        })
    }

    /// The file's contents, which are empty if it is missing or had to be set aside.
    fn read(&self) -> Result<(Contents, Option<Trouble>), Trouble> {
        let bytes = match fs::read(self.path()) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Default::default()),
            bytes => bytes?,
        };
        if serde_json::from_slice(&bytes).is_ok_and(|header: Header| header.version > VERSION) {
            return Err(Trouble::Newer);
        }
        Ok(match serde_json::from_slice(&bytes) {
            Ok(contents) => (contents, None),
            Err(_) => (
                Contents::default(),
                Some(Trouble::SetAside(self.set_aside()?)),
            ),
        })
    }

    /// Gives the file a name that no other has, and says which.
    fn set_aside(&self) -> io::Result<PathBuf> {
        let free = (1..u32::MAX)
            .map(|number| self.folder.join(format!("{STEM}.damaged-{number}.json")))
            .find(|path| !path.exists())
            .ok_or(ErrorKind::AlreadyExists)?;
        fs::rename(self.path(), &free)?;
        Ok(free)
    }

    /// Waits for the other windows, and keeps them out until the result is dropped.
    fn lock(&self) -> io::Result<File> {
        fs::create_dir_all(&self.folder)?;
        // Each write replaces the progress file, and a lock on it would go with the old one.
        let file = File::create(self.folder.join(format!("{STEM}.lock")))?;
        file.lock()?;
        Ok(file)
    }

    /// Where the file is.
    pub(super) fn path(&self) -> PathBuf {
        self.folder.join(format!("{STEM}.json"))
    }
}
