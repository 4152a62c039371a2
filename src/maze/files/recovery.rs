//! How the editor's level lies in a crash copy: as an ordinary level file.

use std::io;

use super::level::LoadError;
use crate::base::storage::{self, CopyFormat, RecoveryDir};
use crate::maze::model::LevelDraft;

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
