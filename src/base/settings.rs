//! The choices that Recreio remembers between runs, in `settings.json`.

use std::num::NonZeroU16;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::{fs, io};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};

use crate::base::i18n::Language;
use crate::base::page::Page;
use crate::base::storage;
use crate::battle::model::computer::Difficulty;
use crate::battle::model::rules::Rules;

const VERSION: u32 = 1;

/// What is remembered. A value that is missing or unreadable has its default.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    #[serde(deserialize_with = "lenient")]
    version: u32,
    #[serde(deserialize_with = "lenient")]
    pub(crate) language: Option<Language>,
    #[serde(deserialize_with = "lenient")]
    pub(crate) window: Option<WindowSize>,
    #[serde(deserialize_with = "lenient")]
    pub(crate) page: Page,
    #[serde(deserialize_with = "lenient")]
    pub(crate) player_name: Option<String>,
    #[serde(deserialize_with = "lenient")]
    pub(crate) last_address: Option<String>,
    #[serde(deserialize_with = "lenient")]
    pub(crate) battle_rules: Rules,
    #[serde(deserialize_with = "lenient")]
    pub(crate) battle_level: Difficulty,
    /// The letter that Paint inserts, if not the account's initial.
    #[serde(deserialize_with = "lenient")]
    pub(crate) initial: Option<String>,
    /// The URIs of the latest drawings, newest first.
    #[serde(deserialize_with = "lenient")]
    pub(crate) recent_files: Vec<String>,
    /// What a later release wrote, kept for it.
    #[serde(flatten)]
    unknown: serde_json::Map<String, serde_json::Value>,
}

/// How large the window was left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct WindowSize {
    pub(crate) width: NonZeroU16,
    pub(crate) height: NonZeroU16,
    pub(crate) maximized: bool,
}

impl Settings {
    /// The user's settings; the defaults if there are none or they are damaged.
    pub(crate) fn load() -> Self {
        Self::load_from(&file())
    }

    /// Applies `change` to the stored settings, and gives them as they now are.
    pub(crate) fn update(change: impl FnOnce(&mut Self)) -> io::Result<Self> {
        Self::update_at(&file(), change)
    }

    /// The settings stored at `path`.
    fn load_from(path: &Path) -> Self {
        let bytes = fs::read(path).unwrap_or_default();
        serde_json::from_slice(&bytes).unwrap_or_default()
    }

    /// Reads the file afresh before changing it, which keeps what another window stored.
    fn update_at(path: &Path, change: impl FnOnce(&mut Self)) -> io::Result<Self> {
        static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
        let _turn = ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner);
        let mut settings = Self::load_from(path);
        settings.version = settings.version.max(VERSION);
        change(&mut settings);
        storage::write_creating_folders(path, &serde_json::to_vec_pretty(&settings)?)?;
        Ok(settings)
    }
}

/// Where the settings are stored.
fn file() -> PathBuf {
    storage::config_folder().join("settings.json")
}

/// Reads a value, or its default if it is of the wrong kind, so one bad value costs no other.
fn lenient<'de, D, T>(deserializer: D) -> Result<T, D::Error>
where
    D: Deserializer<'de>,
    T: DeserializeOwned + Default,
{
    let value = serde_json::Value::deserialize(deserializer)?;
    Ok(serde_json::from_value(value).unwrap_or_default())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn version_1_opens_whole() {
        let settings = Settings::load_from(Path::new("tests/samples/settings-v1.json"));
        assert_eq!(settings.language, Some(Language::English));
        assert_eq!(settings.player_name.as_deref(), Some("Turma 5º A"));
        assert_eq!(settings.last_address.as_deref(), Some("[::1]:12345"));
        let window = settings.window.unwrap();
        assert_eq!((window.width.get(), window.height.get()), (1000, 600));
        assert!(window.maximized);
        assert_eq!(settings.page, Page::Maze);
        assert_eq!(settings.battle_rules, Rules::Tactical);
        assert_eq!(settings.battle_level, Difficulty::Hard);
        assert_eq!(settings.initial.as_deref(), Some("Ç"));
        assert_eq!(settings.recent_files, ["file:///casa.recreio"]);
    }

    #[test]
    fn a_bad_or_unknown_value_costs_no_other() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("settings.json");
        fs::write(&path, r#"{"language": 7, "player_name": "A", "later": 1}"#).unwrap();
        Settings::update_at(&path, |settings| settings.last_address = Some("b".into())).unwrap();
        let settings = Settings::load_from(&path);
        assert_eq!(settings.language, None);
        assert_eq!(settings.player_name.as_deref(), Some("A"));
        assert_eq!(settings.unknown["later"], 1);
    }
}
