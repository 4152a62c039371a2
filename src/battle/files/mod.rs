//! What Battle keeps on disk. Everything here blocks.

pub(crate) mod backup;
mod league;
pub(crate) mod results;

pub(crate) use league::LeagueFile;
