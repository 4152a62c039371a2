//! Whose a profile is. Each has a file of its own for this, so damage to one costs no other.

use serde::{Deserialize, Serialize};

use super::picture::Picture;
use crate::base::name;
use crate::base::profile::Profile;
use crate::base::storage::{Stored, StoredFile};

/// The most characters in a profile's name.
pub(crate) const MAX_NAME_LENGTH: usize = 24;

/// What the owner of a profile chose.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Details {
    /// As it was typed, and empty if none was. [`Self::shown_name`] is the one to show.
    pub(crate) name: String,
    pub(crate) picture: Picture,
    /// Whether the drawn character appears in the games.
    pub(crate) plays_as_character: bool,
}

impl Stored for Details {
    const VERSION: u64 = 1;
}

impl Details {
    /// The file that holds the details of `profile`.
    pub(crate) fn file(profile: &Profile) -> StoredFile<Self> {
        StoredFile::new(profile.data_folder().join("profile.json"))
    }

    /// The name as it was typed, made fit for a label.
    pub(crate) fn own_name(&self) -> String {
        name::tidy(&self.name, MAX_NAME_LENGTH)
    }

    /// The name, or else that of the picture.
    pub(crate) fn shown_name(&self) -> String {
        match self.own_name() {
            name if name.is_empty() => self.picture.name(),
            name => name,
        }
    }
}

/// Whether two names would be taken for one person's.
pub(crate) fn is_same_name(one: &str, other: &str) -> bool {
    name::looks(one) == name::looks(other)
}
