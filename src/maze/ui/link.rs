//! Which level of the pack the level editor holds.

use crate::maze::model::EntryId;

/// A level that went from one editor to the other.
#[derive(Clone, Debug)]
pub(super) struct Link {
    pub(super) id: EntryId,
    /// Its text at the time.
    pub(super) text: String,
    /// How many levels and how many packs had been opened. Once either grows, the link is gone.
    pub(super) opened: (u64, u64),
}
