//! How far a player has come in the league.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::trainer::Trainer;
use crate::battle::model::species::Species;

/// Where a trainer is on the player's way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Standing {
    Beaten,
    Next,
    Locked,
}

/// A player's badges and last team.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct LeagueProgress {
    /// The trainers who have been beaten.
    pub(crate) badges: BTreeSet<Trainer>,
    /// The team that last went into a battle.
    pub(crate) team: Vec<Species>,
}

impl LeagueProgress {
    /// The first trainer who is still to be beaten; `None` for a champion.
    pub(crate) fn next(&self) -> Option<Trainer> {
        let mut trainers = Trainer::ALL.into_iter();
        trainers.find(|trainer| !self.badges.contains(trainer))
    }

    /// Where `trainer` is on the way.
    pub(crate) fn standing(&self, trainer: Trainer) -> Standing {
        if self.badges.contains(&trainer) {
            Standing::Beaten
        } else if self.next() == Some(trainer) {
            Standing::Next
        } else {
            Standing::Locked
        }
    }

    /// Takes in a `later` state: no badge is ever lost, and its team, if it has one, is the last.
    pub(crate) fn merge(&mut self, later: Self) {
        self.badges.extend(later.badges);
        if !later.team.is_empty() {
            self.team = later.team;
        }
    }
}
