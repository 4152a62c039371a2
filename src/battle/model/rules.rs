//! Creatures, what they can do, and the numbers that the rules give to it.

use serde::{Deserialize, Serialize};

use super::species::{Matchup, Species};

/// How many creatures a whole team has.
pub(crate) const TEAM_SIZE: usize = 6;
/// The life that a creature starts with.
pub(crate) const FULL_LIFE: u8 = 100;
/// Paralysis takes a fifth of the base speed a hit, and leaves at least one fifth.
pub(crate) const MAX_SLOWED: u8 = 4;
/// Tactical: the life that a poisoned creature loses at the end of each round in the arena.
pub(crate) const POISON_DAMAGE: u8 = 12;
/// Tactical: the percentage of its damage that a burned creature still does.
pub(crate) const BURNED_DAMAGE: u8 = 75;
/// Tactical: the percentage of its chance to hit that a paralysed creature keeps.
pub(crate) const PARALYSED_CHANCE: u8 = 75;
/// Tactical: damage is scaled by (this + attack) / (this + defence).
pub(crate) const STAT_BASE: u32 = 200;

/// One of the four attacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Move {
    Poison,
    Burn,
    Paralysis,
    Punch,
}

impl Move {
    /// Every move, in the order of their discriminants.
    pub(crate) const ALL: [Self; 4] = [Self::Poison, Self::Burn, Self::Paralysis, Self::Punch];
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub(crate) enum Choice {
    /// Fills an empty arena at no cost. Otherwise it is a switch, made in place of an action.
    Pick(Species),
    Act(Action),
}

/// A creature in a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Creature {
    pub(crate) species: Species,
    pub(crate) life: u8,
    /// How many fifths of its speed paralysis has taken.
    pub(crate) slowed: u8,
    pub(crate) has_item: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) poisoned: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) burned: bool,
}

impl Creature {
    /// A fresh creature of `species`.
    pub(crate) fn new(species: Species) -> Self {
        Self {
            species,
            life: FULL_LIFE,
            slowed: 0,
            has_item: true,
            poisoned: false,
            burned: false,
        }
    }

    /// Whether it can still fight.
    pub(crate) fn is_alive(self) -> bool {
        self.life > 0
    }

    /// Whether paralysis has taken any of its speed.
    pub(crate) fn is_paralysed(self) -> bool {
        self.slowed > 0
    }

    /// Its speed in tenths, a unit in which it is never rounded.
    pub(crate) fn speed_tenths(self) -> u16 {
        let fifths_left = 5 - self.slowed.min(MAX_SLOWED);
        u16::from(self.species.base_stats().speed) * u16::from(fifths_left) * 2
    }

    /// Takes a hit of `attack` that does `damage`, and the ailment that comes with it.
    pub(super) fn take_hit(&mut self, rules: Rules, attack: Move, damage: u8) {
        self.life = self.life.saturating_sub(damage);
        match (rules, attack) {
            (_, Move::Paralysis) => {
                self.slowed = MAX_SLOWED.min(self.slowed.saturating_add(rules.slowing()));
            }
            (Rules::Tactical, Move::Poison) => self.poisoned = true,
            (Rules::Tactical, Move::Burn) => self.burned = true,
            _ => {}
        }
    }

    /// Spends its one item.
    pub(super) fn use_item(&mut self, rules: Rules, item: Item) {
        self.has_item = false;
        self.life = FULL_LIFE.min(self.life + self.healed_by(rules, item));
        if item == Item::Cure {
            (self.slowed, self.poisoned, self.burned) = (0, false, false);
        }
    }

    /// The life that `item` would give it back.
    pub(super) fn healed_by(self, rules: Rules, item: Item) -> u8 {
        rules.healing(item).min(FULL_LIFE.saturating_sub(self.life))
    }

    /// Whether `item` would give it any life or end any ailment.
    pub(super) fn needs(self, rules: Rules, item: Item) -> bool {
        let mut after = self;
        after.use_item(rules, item);
        after.has_item = self.has_item;
        after != self
    }

    /// Whether a hit of `attack` would take no life from it, and could slow it no further.
    pub(super) fn is_unaffected_by(self, rules: Rules, attack: Move) -> bool {
        let mut after = self;
        after.take_hit(rules, attack, rules.power(attack));
        after == self
    }

    /// Loses the life that poison takes at the end of a round.
    pub(super) fn take_poison_damage(&mut self) {
        if self.poisoned {
            self.life = self.life.saturating_sub(POISON_DAMAGE);
        }
    }
}

/// The set of rules that a match is played by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Rules {
    #[default]
    Classic,
    /// Attack and defence count, moves leave ailments, and there are a few switches.
    Tactical,
}

impl Rules {
    /// Every set of rules, in the order that they are offered.
    pub(crate) const ALL: [Self; 2] = [Self::Classic, Self::Tactical];

    /// How many times in a hundred a healthy creature's `attack` hits.
    pub(crate) fn chance(self, attack: Move) -> u8 {
        match (self, attack) {
            (Self::Classic, Move::Poison | Move::Burn) => 40,
            (Self::Classic, Move::Paralysis | Move::Punch) => 80,
            (Self::Tactical, Move::Poison) => 75,
            (Self::Tactical, Move::Burn) => 60,
            (Self::Tactical, Move::Paralysis) => 75,
            (Self::Tactical, Move::Punch) => 100,
        }
    }

    /// How many times in a hundred `attacker` hits with `attack`, paralysis included.
    pub(crate) fn chance_for(self, attack: Move, attacker: Creature) -> u8 {
        match self {
            Self::Tactical if attacker.is_paralysed() => {
                scale(self.chance(attack), PARALYSED_CHANCE.into(), 100)
            }
            _ => self.chance(attack),
        }
    }

    /// The damage of `attack` before types and stats count.
    pub(crate) fn power(self, attack: Move) -> u8 {
        match (self, attack) {
            (Self::Classic, Move::Poison | Move::Burn) => 30,
            (Self::Classic, Move::Paralysis) => 0,
            (Self::Classic, Move::Punch) => 10,
            (Self::Tactical, Move::Poison) => 15,
            (Self::Tactical, Move::Burn) => 45,
            (Self::Tactical, Move::Paralysis) => 15,
            (Self::Tactical, Move::Punch) => 32,
        }
    }

    /// The damage that a healthy creature's `attack` does when it hits.
    pub(crate) fn damage(self, attack: Move, attacker: Species, defender: Species) -> u8 {
        let halves = match attacker.against(defender) {
            Matchup::Weak => 1,
            Matchup::Even => 2,
            Matchup::Strong => 3,
        };
        let [offence, defence] = match self {
            Self::Classic => [1, 1],
            Self::Tactical => [attacker.base_stats().attack, defender.base_stats().defence]
                .map(|stat| STAT_BASE + u32::from(stat)),
        };
        scale(self.power(attack), halves * offence, 2 * defence)
    }

    /// The damage that `attacker` does when `attack` hits, a burn included.
    pub(crate) fn damage_for(self, attack: Move, attacker: Creature, defender: Species) -> u8 {
        let damage = self.damage(attack, attacker.species, defender);
        if attacker.burned {
            scale(damage, BURNED_DAMAGE.into(), 100)
        } else {
            damage
        }
    }

    /// How many fifths of the base speed a hit of paralysis takes.
    pub(crate) fn slowing(self) -> u8 {
        match self {
            Self::Classic => 1,
            Self::Tactical => MAX_SLOWED,
        }
    }

    /// The life that `item` gives back, up to [`FULL_LIFE`].
    pub(crate) fn healing(self, item: Item) -> u8 {
        match (self, item) {
            (Self::Classic, Item::Heal) => FULL_LIFE,
            (Self::Classic, Item::Cure) => 0,
            (Self::Tactical, Item::Heal) => 70,
            (Self::Tactical, Item::Cure) => 25,
        }
    }

    /// How many times in a match a player may switch creatures in place of an action.
    pub(crate) fn switches(self) -> u8 {
        match self {
            Self::Classic => 0,
            Self::Tactical => 3,
        }
    }

    /// The round after which the team with more life wins, if there is one.
    pub(crate) fn last_round(self) -> Option<u32> {
        (self == Self::Tactical).then_some(100)
    }
}

/// `value` × `numerator` / `denominator`, to the nearest whole number.
fn scale(value: u8, numerator: u32, denominator: u32) -> u8 {
    u8::try_from((u32::from(value) * numerator + denominator / 2) / denominator).unwrap_or(u8::MAX)
}

/// Whether `value` is its type's default, which the protocol leaves out.
pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
