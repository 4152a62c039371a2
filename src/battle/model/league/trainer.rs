//! The trainers of the league, each with a team and a way of playing.

use serde::{Deserialize, Serialize};

use crate::battle::model::computer::{Difficulty, Style};
use crate::battle::model::rules::Rules;
use crate::battle::model::species::{Matchup, Species};

/// The league's rules. Classic has too few choices that matter for eight ways of playing.
pub(crate) const LEAGUE_RULES: Rules = Rules::Tactical;

/// A trainer. They are in the order in which they are met.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Trainer {
    Ladybird,
    Dragon,
    Robot,
    Frog,
    Armadillo,
    Penguin,
    Octopus,
    Jaguar,
}

impl Trainer {
    /// Every trainer, from the easiest to the champion.
    pub(crate) const ALL: [Self; 8] = [
        Self::Ladybird,
        Self::Dragon,
        Self::Robot,
        Self::Frog,
        Self::Armadillo,
        Self::Penguin,
        Self::Octopus,
        Self::Jaguar,
    ];

    /// The last trainer.
    pub(crate) const CHAMPION: Self = Self::Jaguar;

    /// What the trainer's pictures are called.
    pub(crate) fn id(self) -> &'static str {
        match self {
            Self::Ladybird => "ladybird",
            Self::Dragon => "dragon",
            Self::Robot => "robot",
            Self::Frog => "frog",
            Self::Armadillo => "armadillo",
            Self::Penguin => "penguin",
            Self::Octopus => "octopus",
            Self::Jaguar => "jaguar",
        }
    }

    /// The trainer's creatures. The player brings as many.
    #[rustfmt::skip]
    pub(crate) fn team(self) -> &'static [Species] {
        use Species::*;
        match self {
            Self::Ladybird  => &[Caterpie, Bulbasaur, Hoothoot],
            Self::Dragon    => &[Ponyta, Geodude, Sandshrew],
            Self::Robot     => &[Pikachu, Hoothoot, Goldeen],
            Self::Frog      => &[Bulbasaur, Goldeen, Caterpie, Shellder],
            Self::Armadillo => &[Sandshrew, Mankey, Geodude, Caterpie],
            Self::Penguin   => &[Shellder, Goldeen, Hoothoot, Geodude],
            Self::Octopus   => &[Goldeen, Shellder, Hoothoot, Sandshrew, Mankey],
            Self::Jaguar    => &[Mankey, Bulbasaur, Caterpie, Geodude, Goldeen, Pikachu],
        }
    }

    /// How the trainer plays.
    pub(crate) fn style(self) -> Style {
        match self {
            Self::Ladybird => Style::Playful,
            Self::Dragon => Style::Burner,
            Self::Robot => Style::Paralyser,
            Self::Frog => Style::Poisoner,
            Self::Armadillo => Style::Puncher,
            Self::Penguin => Style::Healer,
            Self::Octopus => Style::Switcher,
            Self::Jaguar => Style::Level(Difficulty::Hard),
        }
    }

    /// The trainer's creatures against which the attacks of `species` have this `matchup`.
    pub(crate) fn targets(self, species: Species, matchup: Matchup) -> Vec<Species> {
        let team = self.team().iter().copied();
        team.filter(|&foe| species.against(foe) == matchup)
            .collect()
    }
}
