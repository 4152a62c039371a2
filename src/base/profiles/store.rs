//! Lists, opens, adds and deletes profiles. Everything here blocks.
//!
//! The first profile's files are the account's own, where releases without profiles look for them.
//! Each further one is a folder under `profiles`, and those folders are the only list: one rename
//! adds or deletes a profile, so a kill leaves it whole or absent.

use std::fs;
use std::path::PathBuf;
use std::time::UNIX_EPOCH;

use super::details::Details;
use super::error::ProfileError;
use super::first;
use super::hold::Hold;
use crate::base::name;
use crate::base::profile::Profile;
use crate::base::settings::{Setting, Settings};

/// The most profiles that can be added up to: a large class.
pub(crate) const MAX_PROFILES: usize = 40;

/// The profile that was used last, among the account's settings.
pub(crate) const LAST_PROFILE: Setting<ProfileId> = Setting::new("profile");

/// Names a profile for good, whatever it is called. Later profiles have larger ones.
pub(crate) type ProfileId = u64;

const FIRST: ProfileId = 0;

/// The extension of a deleted profile's folder. The first profile's is empty, and stays as a mark.
const DELETED: &str = "deleted";

/// A profile in the list.
#[derive(Clone, Debug)]
pub(crate) struct Listed {
    pub(crate) id: ProfileId,
    /// What to call it. No other in the list is called the same.
    pub(crate) name: String,
    pub(crate) details: Details,
}

/// A profile that no window can delete while this value lives.
#[derive(Debug)]
pub(crate) struct OpenProfile {
    pub(crate) id: ProfileId,
    pub(crate) profile: Profile,
    /// Its settings as they were when it was opened.
    pub(crate) settings: Settings,
    hold: Hold,
}

impl OpenProfile {
    /// Whether another window has it open too.
    pub(crate) fn is_open_elsewhere(&self) -> bool {
        self.hold.is_held_elsewhere()
    }
}

/// The profiles of one account.
#[derive(Clone, Debug)]
pub(crate) struct Profiles {
    account: Profile,
}

impl Profiles {
    /// The profiles of `account`.
    pub(crate) fn of(account: Profile) -> Self {
        Self { account }
    }

    /// Where the settings that hold for every profile are.
    pub(crate) fn account(&self) -> &Profile {
        &self.account
    }

    /// Where the files of the profile `id` are.
    pub(crate) fn profile(&self, id: ProfileId) -> Profile {
        match id {
            FIRST => self.account.clone(),
            _ => Profile::in_folder(self.path(id)),
        }
    }

    /// Every profile, oldest first. One whose details cannot be read is there with none.
    pub(crate) fn list(&self) -> Vec<Listed> {
        let mut list = Vec::<Listed>::new();
        for id in self.ids() {
            let file = Details::file(&self.profile(id));
            let details = file.load().unwrap_or_default().value;
            let taken = Vec::from_iter(list.iter().map(|other: &Listed| &other.name));
            let name = name::numbered(&details.shown_name(), usize::MAX, &taken);
            list.push(Listed { id, name, details });
        }
        list
    }

    /// Opens the profile `id`.
    pub(crate) fn open(&self, id: ProfileId) -> Result<OpenProfile, ProfileError> {
        let hold = Hold::shared(&self.lock_path(id))?;
        if !self.exists(id) {
            return Err(ProfileError::Gone);
        }
        Ok(self.opened(id, hold))
    }

    /// Opens the profile that the account's `settings` name as the last, or else the oldest.
    pub(crate) fn open_last(&self, settings: &Settings) -> OpenProfile {
        let mut ids = self.ids();
        let last = settings.get(LAST_PROFILE);
        ids.sort_by_key(|&id| Some(id) != last);
        let opened = ids.into_iter().find_map(|id| self.open(id).ok());
        opened.unwrap_or_else(|| {
            // Someone has removed the others by hand, so the first starts afresh.
            let _ = fs::remove_dir(self.deleted_path(FIRST));
            let hold = Hold::shared(&self.lock_path(FIRST)).unwrap_or_default();
            self.opened(FIRST, hold)
        })
    }

    /// Adds a profile with these `details`.
    pub(crate) fn add(&self, details: Details) -> Result<ProfileId, ProfileError> {
        let ids = self.ids();
        if ids.len() >= MAX_PROFILES {
            return Err(ProfileError::Full);
        }
        // By the clock, so that a list which is still open elsewhere never takes a new profile for
        // one that was deleted.
        let now = UNIX_EPOCH.elapsed().unwrap_or_default().as_millis();
        let next = ids.last().unwrap_or(&FIRST).saturating_add(1);
        let id = next.max(now.try_into().unwrap_or_default());

        fs::create_dir_all(self.folder())?;
        let draft = tempfile::Builder::new()
            .prefix("new-")
            .tempdir_in(self.folder())?;
        let file = Details::file(&Profile::in_folder(draft.path().to_owned()));
        file.update(|stored| *stored = details)?;
        fs::rename(draft.path(), self.path(id))?;
        Ok(id)
    }

    /// Makes `change` to the details of the profile `id`.
    pub(crate) fn update(
        &self,
        id: ProfileId,
        change: impl FnOnce(&mut Details),
    ) -> Result<(), ProfileError> {
        // Writing would bring a deleted profile's folder back.
        let open = self.open(id)?;
        Details::file(&open.profile).update(change)?;
        Ok(())
    }

    /// Deletes the profile `id` with all that it holds, unless a window has it open.
    pub(crate) fn delete(&self, id: ProfileId) -> Result<(), ProfileError> {
        let _hold = Hold::exclusive(&self.lock_path(id))?;
        if !self.exists(id) {
            return Ok(());
        }
        if id == FIRST {
            fs::create_dir_all(self.deleted_path(id))?;
            first::erase(&self.account)?;
        } else {
            fs::rename(self.path(id), self.deleted_path(id))?;
            fs::remove_dir_all(self.deleted_path(id))?;
            let _ = fs::remove_file(self.lock_path(id));
        }
        Ok(())
    }

    /// The profile `id` with its settings, kept by `hold`.
    fn opened(&self, id: ProfileId, hold: Hold) -> OpenProfile {
        let profile = self.profile(id);
        // Settings that cannot be read are no reason not to open it.
        let settings = profile.settings().load().unwrap_or_default().value;
        OpenProfile {
            id,
            profile,
            settings,
            hold,
        }
    }

    /// The id of every profile, oldest first.
    fn ids(&self) -> Vec<ProfileId> {
        let entries = fs::read_dir(self.folder()).into_iter().flatten().flatten();
        let mut ids: Vec<_> = entries
            .filter_map(|entry| entry.file_name().to_str()?.parse().ok())
            .chain([FIRST])
            .filter(|&id| self.exists(id))
            .collect();
        ids.sort_unstable();
        ids.dedup();
        ids
    }

    /// Whether there is a profile `id`.
    fn exists(&self, id: ProfileId) -> bool {
        match id {
            FIRST => !self.deleted_path(id).exists(),
            _ => self.path(id).is_dir(),
        }
    }

    /// The folder of all further profiles.
    fn folder(&self) -> PathBuf {
        self.account.data_folder().join("profiles")
    }

    /// The folder of the further profile `id`.
    fn path(&self, id: ProfileId) -> PathBuf {
        self.folder().join(id.to_string())
    }

    /// The file that windows lock while they have the profile `id` open.
    fn lock_path(&self, id: ProfileId) -> PathBuf {
        self.path(id).with_extension("lock")
    }

    /// The folder that shows the profile `id` to be deleted.
    fn deleted_path(&self, id: ProfileId) -> PathBuf {
        self.path(id).with_extension(DELETED)
    }
}
