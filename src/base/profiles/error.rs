//! What can go wrong with a profile.

use std::io;

use crate::base::storage::StoredFileError;

/// Why a profile was not opened, added, changed or deleted.
#[derive(Debug, thiserror::Error)]
pub(crate) enum ProfileError {
    #[error("another window has deleted the profile")]
    Gone,
    #[error("a window has the profile open")]
    InUse,
    #[error("there is no room for another profile")]
    Full,
    #[error(transparent)]
    Stored(#[from] StoredFileError),
}

impl From<io::Error> for ProfileError {
    fn from(error: io::Error) -> Self {
        Self::Stored(error.into())
    }
}
