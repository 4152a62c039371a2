//! The file of the packs that have been opened, which all the profiles of an account share.

use crate::base::profile::Profile;
use crate::base::storage::{Stored, StoredFile};
use crate::maze::model::Library;

impl Stored for Library {
    const VERSION: u64 = 1;
}

impl Library {
    /// Its file in `account`.
    pub(crate) fn file(account: &Profile) -> StoredFile<Self> {
        StoredFile::new(account.data_folder().join("maze-packs.json"))
    }
}
