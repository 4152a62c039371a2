//! What Battle keeps in a profile.

mod league;

pub(crate) use league::LeagueFile;
