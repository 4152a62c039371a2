//! What a host decides about a match: its rules, the size of its teams and its clock.

use std::num::NonZeroU8;

use serde::{Deserialize, Serialize};

use super::rules::{Rules, TEAM_SIZE};

/// How many creatures each player is dealt in a quick match.
pub(crate) const QUICK_TEAM_SIZE: usize = 3;
/// The seconds for each choice, unless the host says otherwise.
pub(crate) const USUAL_CLOCK: Option<NonZeroU8> = NonZeroU8::new(30);

/// The terms of a match. The default is a Classic match, as every client knows it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Terms {
    pub(crate) rules: Rules,
    /// Whether a team has [`QUICK_TEAM_SIZE`] creatures.
    pub(crate) quick: bool,
    /// The seconds that a player has for each choice.
    pub(crate) clock: Option<NonZeroU8>,
}

impl Terms {
    /// The terms with which a tournament fits into a lesson.
    pub(crate) const TOURNAMENT: Self = Self {
        rules: Rules::Tactical,
        quick: true,
        clock: USUAL_CLOCK,
    };

    /// How many creatures each player is dealt.
    pub(crate) fn team_size(self) -> usize {
        if self.quick {
            QUICK_TEAM_SIZE
        } else {
            TEAM_SIZE
        }
    }
}

impl From<Rules> for Terms {
    /// Whole teams and no clock.
    fn from(rules: Rules) -> Self {
        Self {
            rules,
            ..Self::default()
        }
    }
}
