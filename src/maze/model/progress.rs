//! What is remembered between visits: the records, and each mode's game in hand.

use std::collections::BTreeMap;
use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::award::ALL_STARS;
use super::{Mode, Run, SavedRun};

/// The best that was ever done in one level. With no stars, it has only been tried.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Record {
    pub(crate) score: u32,
    pub(crate) stars: u8,
    /// Whether its secret was found.
    pub(crate) secret: bool,
    /// How often it was skipped, and how often that was undone. Both only grow, so they merge.
    #[serde(default, skip_serializing_if = "is_never")]
    pub(crate) skips: (u32, u32),
    /// Whether a hint was asked for before it had all its stars.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(crate) hinted: bool,
}

/// Whether a level has had no `skips`.
fn is_never(skips: &(u32, u32)) -> bool {
    *skips == (0, 0)
}

/// The records of levels and of whole games, each by its name.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Records {
    levels: BTreeMap<String, Record>,
    #[serde(default)]
    best_totals: BTreeMap<String, u32>,
}

impl Records {
    /// The record of the level of this `name`, if it has one.
    pub(crate) fn get(&self, name: &str) -> Option<Record> {
        self.levels.get(name).copied()
    }

    /// The record of the level of this `name`, if it was ever finished.
    pub(super) fn finished(&self, name: &str) -> Option<Record> {
        self.get(name).filter(|record| record.stars > 0)
    }

    /// Keeps whatever in `result` beats the record of the level of this `name`, or adds to it.
    pub(crate) fn improve(&mut self, name: String, result: Record) {
        let record = self.levels.entry(name).or_default();
        record.score = record.score.max(result.score);
        record.stars = record.stars.max(result.stars).min(ALL_STARS);
        record.secret |= result.secret;
        record.skips = (
            record.skips.0.max(result.skips.0),
            record.skips.1.max(result.skips.1),
        );
        record.hinted |= result.hinted;
    }

    /// The highest total score of the games of this `name`, if any had points.
    pub(super) fn best_total(&self, name: &str) -> Option<u32> {
        self.best_totals.get(name).copied().filter(|&best| best > 0)
    }

    /// Keeps the `total` of a game of this `name`, if it is the best.
    pub(super) fn improve_total(&mut self, name: String, total: u32) {
        let best = self.best_totals.entry(name).or_default();
        *best = total.max(*best);
    }

    /// Keeps whatever in `others` is better.
    pub(crate) fn merge(&mut self, others: Self) {
        for (name, record) in others.levels {
            self.improve(name, record);
        }
        for (name, total) in others.best_totals {
            self.improve_total(name, total);
        }
    }
}

/// What was kept from earlier visits, and from other windows.
#[derive(Debug, Default)]
pub(crate) struct Progress {
    pub(crate) records: Records,
    /// The games in hand, the latest played first.
    pub(crate) runs: Vec<Run>,
}

/// What has become of one mode's game in hand.
#[derive(Clone, Debug)]
pub(crate) struct GameChange {
    pub(crate) mode: Mode,
    /// The game, or `None` once it is over.
    pub(crate) game: Option<SavedRun>,
    /// The game that this window last read or wrote. Ending it must not end another window's.
    pub(crate) replaces: Option<SavedRun>,
}

/// What one window has to add to what is kept.
#[derive(Clone, Debug, Default)]
pub(crate) struct Changes {
    pub(crate) records: Records,
    /// The latest last.
    pub(crate) games: Vec<GameChange>,
}

impl Changes {
    /// These changes, which could not be written, with `newer` ones.
    pub(crate) fn then(mut self, newer: Self) -> Self {
        self.records.merge(newer.records);
        self.games
            .retain(|old| newer.games.iter().all(|new| new.mode != old.mode));
        self.games.extend(newer.games);
        self
    }

    /// Makes the changes to the `records` and the `games` that are kept, the latest played first.
    pub(crate) fn apply(self, records: &mut Records, games: &mut Vec<SavedRun>) {
        records.merge(self.records);
        for change in self.games {
            games.retain(|kept| match change.game {
                Some(_) => kept.mode() != change.mode,
                None => Some(kept) != change.replaces.as_ref(),
            });
            games.splice(..0, change.game);
        }
    }
}
