//! Where one user's settings, progress and unsaved work are. Each page is handed this.

use std::path::{Path, PathBuf};

use super::folders;
use super::settings::Settings;
use super::storage::StoredFile;

/// One user's stored state.
#[derive(Clone, Debug)]
pub(crate) struct Profile {
    settings: StoredFile<Settings>,
    data: PathBuf,
}

impl Profile {
    /// The account that is logged in: the settings that hold for everyone, and the first profile.
    pub(crate) fn of_account() -> Self {
        Self::in_folders(&folders::config(), folders::data())
    }

    /// The profile whose settings are in the folder `config`, and all else in `data`.
    pub(crate) fn in_folders(config: &Path, data: PathBuf) -> Self {
        let settings = StoredFile::new(config.join("settings.json"));
        Self { settings, data }
    }

    /// The profile that has all its files, the settings too, in `folder`.
    pub(crate) fn in_folder(folder: PathBuf) -> Self {
        Self::in_folders(&folder.clone(), folder)
    }

    /// The file of the settings.
    pub(crate) fn settings(&self) -> &StoredFile<Settings> {
        &self.settings
    }

    /// The folder in which pages keep what the user would miss.
    pub(crate) fn data_folder(&self) -> &Path {
        &self.data
    }
}
