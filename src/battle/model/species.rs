//! The species, their types and their stats.

use serde::{Deserialize, Serialize};

/// A creature's type, which makes its attacks stronger or weaker against other types.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Element {
    Fire,
    Ice,
    Grass,
    Water,
    Rock,
    Flying,
    Bug,
    Ground,
    Electric,
    Fighting,
}

/// How well one type does against another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Matchup {
    Weak,
    Even,
    Strong,
}

/// A species. Its discriminant is its code in the protocol.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub(crate) enum Species {
    Ponyta,
    Shellder,
    Bulbasaur,
    Goldeen,
    Geodude,
    Hoothoot,
    Caterpie,
    Sandshrew,
    Pikachu,
    Mankey,
}

/// What all creatures of a species share.
#[derive(Clone, Copy, Debug)]
pub(crate) struct BaseStats {
    pub(crate) name: &'static str,
    pub(crate) element: Element,
    pub(crate) attack: u8,
    pub(crate) defence: u8,
    pub(crate) speed: u8,
    strong_against: &'static [Element],
    weak_against: &'static [Element],
}

impl Species {
    /// Every species, in the order of their codes.
    pub(crate) const ALL: [Self; 10] = [
        Self::Ponyta,
        Self::Shellder,
        Self::Bulbasaur,
        Self::Goldeen,
        Self::Geodude,
        Self::Hoothoot,
        Self::Caterpie,
        Self::Sandshrew,
        Self::Pikachu,
        Self::Mankey,
    ];

    /// The species' row of the table.
    #[rustfmt::skip]
    pub(crate) fn base_stats(self) -> BaseStats {
        use Element::*;
        let row = |name, element, attack, defence, speed, strong_against, weak_against| {
            BaseStats { name, element, attack, defence, speed, strong_against, weak_against }
        };
        match self {
            Self::Ponyta    => row("Ponyta",    Fire,     37, 24, 39, &[Ice, Bug],        &[Water, Ground]),
            Self::Shellder  => row("Shellder",  Ice,      32, 49, 19, &[Grass, Flying],   &[Fire, Rock]),
            Self::Bulbasaur => row("Bulbasaur", Grass,    34, 34, 32, &[Water, Ground],   &[Bug, Ice]),
            Self::Goldeen   => row("Goldeen",   Water,    35, 31, 34, &[Fire, Rock],      &[Grass, Electric]),
            Self::Geodude   => row("Geodude",   Rock,     40, 50, 10, &[Ice, Electric],   &[Water, Fighting]),
            Self::Hoothoot  => row("Hoothoot",  Flying,   27, 27, 46, &[Grass, Fighting], &[Ice, Electric]),
            Self::Caterpie  => row("Caterpie",  Bug,      35, 45, 20, &[Ground, Grass],   &[Fire, Fighting]),
            Self::Sandshrew => row("Sandshrew", Ground,   38, 43, 19, &[Fire, Electric],  &[Grass, Bug]),
            Self::Pikachu   => row("Pikachu",   Electric, 31, 19, 50, &[Water, Flying],   &[Ground, Rock]),
            Self::Mankey    => row("Mankey",    Fighting, 43, 19, 38, &[Rock, Bug],       &[Flying]),
        }
    }

    /// How this species' attacks do against `defender`. Only the attacker's row counts.
    pub(crate) fn against(self, defender: Self) -> Matchup {
        let (attacker, element) = (self.base_stats(), defender.base_stats().element);
        if attacker.strong_against.contains(&element) {
            Matchup::Strong
        } else if attacker.weak_against.contains(&element) {
            Matchup::Weak
        } else {
            Matchup::Even
        }
    }

    /// Every species against which this one's attacks have this `matchup`.
    pub(crate) fn targets(self, matchup: Matchup) -> impl Iterator<Item = Self> {
        Self::ALL
            .into_iter()
            .filter(move |&other| self.against(other) == matchup)
    }
}

impl From<Species> for u8 {
    fn from(species: Species) -> Self {
        species as Self
    }
}

/// A number that is no species' code.
#[derive(Debug, thiserror::Error)]
#[error("no such species")]
pub(crate) struct UnknownSpecies;

impl TryFrom<u8> for Species {
    type Error = UnknownSpecies;

    fn try_from(code: u8) -> Result<Self, UnknownSpecies> {
        Self::ALL
            .get(usize::from(code))
            .copied()
            .ok_or(UnknownSpecies)
    }
}
