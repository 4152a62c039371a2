//! Erases the first profile, whose files and settings lie among the account's.
//!
//! Only what is named here goes, so the other profiles and whatever someone put in the
//! folder by hand are safe.

use std::fs;

use crate::base::profile::Profile;
use crate::base::storage::StoredFileError;

/// Its files and folders, by their names up to the first dot.
const FILES: [&str; 10] = [
    "battle-league",
    "battle-recovery",
    "character",
    "gallery",
    "maze-progress",
    "profile",
    "recovery",
    "tournaments",
    "unsaved-levels",
    "unsaved-packs",
];

/// Its settings. The rest are the account's.
const SETTINGS: [&str; 11] = [
    "battle_clock",
    "battle_level",
    "battle_quick",
    "battle_rules",
    "initial",
    "last_address",
    "last_seat",
    "player_name",
    "recent_files",
    "room_name",
    "stamp_folder",
];

/// Erases what is the first profile's from the `account`.
pub(super) fn erase(account: &Profile) -> Result<(), StoredFileError> {
    for entry in fs::read_dir(account.data_folder())? {
        let entry = entry?;
        let name = entry.file_name();
        let stem = name.to_str().and_then(|name| name.split('.').next());
        if !stem.is_some_and(|stem| FILES.contains(&stem)) {
            continue;
        }
        if entry.file_type()?.is_dir() {
            fs::remove_dir_all(entry.path())?;
        } else {
            fs::remove_file(entry.path())?;
        }
    }
    account.settings().update(|all| all.remove(&SETTINGS))?;
    Ok(())
}
