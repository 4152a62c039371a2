//! What is remembered between visits: each level's record, and the game in hand.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::ALL_STARS;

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
