//! What is remembered between visits: each level's record, and the game in hand.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::award::ALL_STARS;
use super::{Run, SavedRun};

/// The best that was ever done in one level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Record {
    pub(crate) score: u32,
    pub(crate) stars: u8,
    /// Whether its secret was found.
    pub(crate) secret: bool,
}

/// The records, by the name of their level.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Records(BTreeMap<String, Record>);

impl Records {
    /// The record of the level of this `name`, if it was ever finished.
    pub(crate) fn get(&self, name: &str) -> Option<Record> {
        self.0.get(name).copied()
    }

    /// Keeps whatever in `result` beats the record of the level of this `name`.
    pub(crate) fn improve(&mut self, name: String, result: Record) {
        let record = self.0.entry(name).or_default();
        record.score = record.score.max(result.score);
        record.stars = record.stars.max(result.stars).min(ALL_STARS);
        record.secret |= result.secret;
    }

    /// Keeps whatever in `others` is better.
    pub(crate) fn merge(&mut self, others: Self) {
        for (name, record) in others.0 {
            self.improve(name, record);
        }
    }
}

/// What was kept from earlier visits, and from other windows.
#[derive(Debug, Default)]
pub(crate) struct Progress {
    pub(crate) records: Records,
    /// The game in hand.
    pub(crate) run: Option<Run>,
}

/// What one window has to add to what is kept.
#[derive(Clone, Debug)]
pub(crate) struct Changes {
    pub(crate) records: Records,
    /// The game in hand, or `None` once it is over.
    pub(crate) game: Option<SavedRun>,
    /// The game that this window last read or wrote. Ending it must not end another window's.
    pub(crate) replaces: Option<SavedRun>,
}
