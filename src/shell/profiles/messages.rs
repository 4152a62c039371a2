//! Words for what goes wrong with a profile.

use crate::base::i18n::{fill, gettext};
use crate::base::messages::stored_file_error;
use crate::base::profiles::{MAX_PROFILES, ProfileError};

/// Why a job on a profile failed, as a sentence.
pub(in crate::shell) fn error(error: &ProfileError) -> String {
    match error {
        ProfileError::Gone => gettext("It was deleted in another window."),
        ProfileError::InUse => gettext("It is open in another window. Close that window first."),
        ProfileError::Full => fill(
            &gettext("There is room for {max} profiles. Delete one that nobody uses."),
            &[("max", &MAX_PROFILES)],
        ),
        ProfileError::Stored(error) => stored_file_error(error),
    }
}
