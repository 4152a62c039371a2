//! How large pixels are on paper.

use serde::{Deserialize, Serialize};

/// The density of a screen, by convention. Programs that know no other write this, or less.
pub(crate) const SCREEN_DPI: f64 = 96.0;

/// The densities that a page or a picture may have. No paper was ever meant by any other.
pub(crate) const DENSITIES: std::ops::RangeInclusive<f64> = 10.0..=20_000.0;

/// How many pixels make an inch of paper, across and down.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Density {
    pub(crate) x: f64,
    pub(crate) y: f64,
    /// Whether it is only what a camera or a screen always writes, and measures nothing.
    #[serde(rename = "nominal")]
    pub(crate) is_nominal: bool,
}

impl Density {
    /// A density that the user has chosen.
    pub(crate) fn chosen(dpi: f64) -> Self {
        Self {
            x: dpi,
            y: dpi,
            is_nominal: false,
        }
    }

    /// Whether it is within [`DENSITIES`] both ways.
    pub(crate) fn is_plausible(self) -> bool {
        DENSITIES.contains(&self.x) && DENSITIES.contains(&self.y)
    }
}
