//! How a stroke is repeated about the middle of the page.

use std::f64::consts::TAU;

use kurbo::{Affine, Point};
use serde::{Deserialize, Serialize};

/// How a stroke is repeated.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Symmetry {
    #[default]
    Single,
    /// Left and right.
    Mirror,
    /// Six mirrored pairs, as in a snowflake.
    Kaleidoscope,
}

impl Symmetry {
    pub(crate) const ALL: [Self; 3] = [Self::Single, Self::Mirror, Self::Kaleidoscope];

    /// How many times the stroke shows.
    pub(crate) fn count(self) -> usize {
        match self {
            Self::Single => 1,
            Self::Mirror => 2,
            Self::Kaleidoscope => 12,
        }
    }

    /// From the stroke to each place where it shows, about `centre`. The first is its own.
    pub(crate) fn copies(self, centre: Point) -> impl Iterator<Item = Affine> {
        let mirror = Affine::new([-1.0, 0.0, 0.0, 1.0, 2.0 * centre.x, 0.0]);
        let turns =
            (0..6).map(move |sixth| Affine::rotate_about(TAU * f64::from(sixth) / 6.0, centre));
        turns
            .flat_map(move |turn| [turn, turn * mirror])
            .take(self.count())
    }
}
