//! The people who share the account: who they are, and where the files of each one lie.

mod details;
mod error;
mod first;
mod hold;
mod picture;
mod store;
#[cfg(test)]
mod tests;

pub(crate) use self::details::{Details, MAX_NAME_LENGTH, is_same_name};
pub(crate) use self::error::ProfileError;
pub(crate) use self::picture::Picture;
pub(crate) use self::store::{
    LAST_PROFILE, Listed, MAX_PROFILES, OpenProfile, ProfileId, Profiles,
};
