//! How the editor's level and pack lie in their crash copies: as ordinary files of their kinds.

use std::io;

use super::level::LoadError;
use crate::base::storage::{self, CopyFormat, RecoveryDir};
use crate::maze::model::{LevelDraft, PackDraft, PackText};

/// The format of a level's crash copy.
#[derive(Debug, Default)]
pub(crate) struct LevelCopy;

impl CopyFormat for LevelCopy {
    const FOLDER: &str = "unsaved-levels";
    const MAIN_FILE: &str = "level.txt";

    /// The text of the level's file.
    type Revision = String;
    type Content = LevelDraft;
    type ReadError = LoadError;
    type WriteError = io::Error;

    fn write(&mut self, dir: &RecoveryDir, text: &String) -> io::Result<()> {
        storage::write(&dir.path(Self::MAIN_FILE), text.as_bytes())
    }

    fn read(&mut self, dir: &RecoveryDir) -> Result<LevelDraft, LoadError> {
        LevelDraft::load(&dir.path(Self::MAIN_FILE))
    }
}

/// The format of a pack's crash copy.
#[derive(Debug, Default)]
pub(crate) struct PackCopy;

impl CopyFormat for PackCopy {
    const FOLDER: &str = "unsaved-packs";
    const MAIN_FILE: &str = "pack.gelo";

    /// The text of the pack's file.
    type Revision = String;
    type Content = PackDraft;
    type ReadError = LoadError;
    type WriteError = io::Error;

    fn write(&mut self, dir: &RecoveryDir, text: &String) -> io::Result<()> {
        storage::write(&dir.path(Self::MAIN_FILE), text.as_bytes())
    }

    fn read(&mut self, dir: &RecoveryDir) -> Result<PackDraft, LoadError> {
        PackText::load(&dir.path(Self::MAIN_FILE)).map(PackDraft::new)
    }
}
