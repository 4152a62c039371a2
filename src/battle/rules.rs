//! Creatures, what they can do, and the numbers that the rules give to it.

use serde::{Deserialize, Serialize};

use super::species::{Matchup, Species};

/// How many creatures each player is dealt.
pub(crate) const TEAM_SIZE: usize = 6;
/// The life that a creature starts with.
pub(crate) const FULL_LIFE: u8 = 100;
/// Paralysis takes a fifth of the base speed a hit, and leaves at least one fifth.
const MOST_SLOWED: u8 = 4;

/// One of the four attacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Move {
    Poison,
    Burn,
    Paralysis,
    Punch,
}

/// One of the two items.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Item {
    Heal,
    Cure,
}

/// What a creature does in a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub(crate) enum Action {
    Attack(Move),
    Use(Item),
}

impl Action {
    /// Every action, in the order of their codes.
    pub(crate) const ALL: [Self; 6] = [
        Self::Attack(Move::Poison),
        Self::Attack(Move::Burn),
        Self::Attack(Move::Paralysis),
        Self::Attack(Move::Punch),
        Self::Use(Item::Heal),
        Self::Use(Item::Cure),
    ];
}

/// Anything that a player decides during a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    Pick(Species),
    Act(Action),
}

/// A creature in a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Creature {
    pub(crate) species: Species,
    pub(crate) life: u8,
    /// How many fifths of its speed paralysis has taken.
    pub(crate) slowed: u8,
    pub(crate) has_item: bool,
}

impl Creature {
    /// A fresh creature of `species`.
    pub(super) fn new(species: Species) -> Self {
        Self {
            species,
            life: FULL_LIFE,
            slowed: 0,
            has_item: true,
        }
    }

    /// Whether it can still fight.
    pub(crate) fn is_alive(self) -> bool {
        self.life > 0
    }

    /// Its speed in tenths, a unit in which it is never rounded.
    pub(crate) fn speed_tenths(self) -> u16 {
        let fifths_left = 5 - self.slowed.min(MOST_SLOWED);
        u16::from(self.species.profile().speed) * u16::from(fifths_left) * 2
    }

    /// Takes a blow of `attack` that does `damage`.
    pub(super) fn suffer(&mut self, attack: Move, damage: u8) {
        self.life = self.life.saturating_sub(damage);
        if attack == Move::Paralysis {
            self.slowed = MOST_SLOWED.min(self.slowed + 1);
        }
    }

    /// Spends its one item.
    pub(super) fn take(&mut self, item: Item) {
        self.has_item = false;
        match item {
            Item::Heal => self.life = FULL_LIFE,
            Item::Cure => self.slowed = 0,
        }
    }
}

/// The set of rules that a match is played by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Rules {
    Classic,
}

impl Rules {
    /// How many times in a hundred `attack` hits.
    pub(crate) fn chance(self, attack: Move) -> u8 {
        match attack {
            Move::Poison | Move::Burn => 40,
            Move::Paralysis | Move::Punch => 80,
        }
    }

    /// The damage of `attack` before types count.
    pub(crate) fn power(self, attack: Move) -> u8 {
        match attack {
            Move::Poison | Move::Burn => 30,
            Move::Paralysis => 0,
            Move::Punch => 10,
        }
    }

    /// The damage that `attack` does when it hits.
    pub(crate) fn damage(self, attack: Move, attacker: Species, defender: Species) -> u8 {
        let halves = match attacker.against(defender) {
            Matchup::Weak => 1,
            Matchup::Even => 2,
            Matchup::Strong => 3,
        };
        self.power(attack) * halves / 2
    }
}
