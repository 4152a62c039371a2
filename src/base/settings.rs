//! The choices that Recreio remembers between runs. Each part of it names its own.

use std::marker::PhantomData;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::i18n::Language;
use super::storage::Stored;

/// The language to speak, instead of the desktop's.
pub(crate) const LANGUAGE: Setting<Language> = Setting::new("language");

/// The name under which a `T` is stored.
pub(crate) struct Setting<T> {
    name: &'static str,
    value: PhantomData<fn() -> T>,
}

impl<T> Setting<T> {
    /// The setting called `name` in the file. Once released, the name stays.
    pub(crate) const fn new(name: &'static str) -> Self {
        let value = PhantomData;
        Self { name, value }
    }
}

/// Every stored choice. Each is read only when asked for, so a bad or unknown one costs no other.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Settings {
    #[serde(flatten)]
    values: serde_json::Map<String, serde_json::Value>,
}

impl Stored for Settings {
    const VERSION: u64 = 1;
}

impl Settings {
    /// The value of `setting`, unless it is missing or of the wrong kind.
    pub(crate) fn get<T: DeserializeOwned>(&self, setting: Setting<T>) -> Option<T> {
        T::deserialize(self.values.get(setting.name)?).ok()
    }

    /// Gives `setting` this `value`.
    pub(crate) fn set<T: Serialize>(&mut self, setting: Setting<T>, value: T) {
        // This fails only for a map whose keys are not text, and no setting is one.
        if let Ok(value) = serde_json::to_value(value) {
            self.values.insert(setting.name.to_owned(), value);
        }
    }

    /// Forgets the settings with these `names`.
    pub(super) fn remove(&mut self, names: &[&str]) {
        self.values
            .retain(|name, _| !names.contains(&name.as_str()));
    }

    /// What version 1 of the format stored.
    #[cfg(test)]
    pub(crate) fn sample() -> Self {
        let file = super::storage::StoredFile::new("tests/samples/settings-v1.json".into());
        file.load().unwrap().value
    }
}

#[cfg(test)]
mod tests {
    use std::{fs, thread};

    use super::*;
    use crate::base::storage::{StoredFile, StoredFileError};

    const NAME: Setting<String> = Setting::new("player_name");
    const LATER: Setting<u8> = Setting::new("later");

    /// The settings file in `folder`, made to hold `text`.
    fn holding(folder: &tempfile::TempDir, text: &str) -> StoredFile<Settings> {
        let path = folder.path().join("settings.json");
        fs::write(&path, text).unwrap();
        StoredFile::new(path)
    }

    #[test]
    fn version_1_gives_its_language() {
        assert_eq!(Settings::sample().get(LANGUAGE), Some(Language::English));
    }

    #[test]
    fn a_bad_or_unknown_value_costs_no_other() {
        let folder = tempfile::tempdir().unwrap();
        let file = holding(
            &folder,
            r#"{"language": 7, "player_name": "A", "later": 1}"#,
        );
        file.update(|settings| settings.set(Setting::new("last_address"), "b"))
            .unwrap();
        let settings = file.load().unwrap().value;
        assert_eq!(settings.get(LANGUAGE), None);
        assert_eq!(settings.get(NAME).as_deref(), Some("A"));
        assert_eq!(settings.get(LATER), Some(1));
    }

    #[test]
    fn windows_that_write_at_once_keep_each_other_s_settings() {
        let folder = tempfile::tempdir().unwrap();
        let file = holding(&folder, "{}");
        let names = ["a", "b", "c", "d", "e", "f", "g", "h"];
        thread::scope(|scope| {
            for name in names {
                // The lock is the system's, so it treats a thread as it does a process.
                let file = file.clone();
                scope.spawn(move || {
                    file.update(|all| all.set(Setting::new(name), true))
                        .unwrap()
                });
            }
        });
        let settings = file.load().unwrap().value;
        assert_eq!(
            names.map(|name| settings.get(Setting::new(name))),
            [Some(true); 8]
        );
    }

    #[test]
    fn damaged_settings_are_set_aside_and_newer_ones_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let change = |settings: &mut Settings| settings.set(LATER, 1);
        let aside = holding(&folder, "{\"pla").update(change).unwrap().set_aside;
        assert_eq!(fs::read_to_string(aside.unwrap()).unwrap(), "{\"pla");

        let newer = r#"{"version": 2}"#;
        let outcome = holding(&folder, newer).update(change);
        assert!(matches!(outcome, Err(StoredFileError::Newer)));
        assert_eq!(
            fs::read_to_string(folder.path().join("settings.json")).unwrap(),
            newer
        );
    }
}
