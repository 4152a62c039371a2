//! The brushes.

use serde::{Deserialize, Serialize};

use crate::paint::model::tool_size::ToolSize;

/// What a stroke is painted with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Brush {
    /// Thick where it is pressed hard, or moved slowly.
    #[default]
    Pen,
    Marker,
    Crayon,
    Spray,
    Rainbow,
    Stars,
}

impl Brush {
    pub(crate) const ALL: [Self; 6] = [
        Self::Pen,
        Self::Marker,
        Self::Crayon,
        Self::Spray,
        Self::Rainbow,
        Self::Stars,
    ];

    /// How wide it paints at `size`, on a blank page.
    pub(crate) fn width(self, size: ToolSize) -> f64 {
        size.of(match self {
            Self::Pen | Self::Marker => [7.0, 14.0, 28.0, 52.0],
            Self::Crayon => [11.0, 20.0, 36.0, 64.0],
            Self::Rainbow => [10.0, 20.0, 36.0, 60.0],
            Self::Spray | Self::Stars => [22.0, 38.0, 62.0, 100.0],
        })
    }

    /// How far apart the samples of a stroke of this `width` are.
    pub(crate) fn spacing(self, width: f64) -> f64 {
        match self {
            Self::Stars => 0.8 * width,
            _ => (width / 8.0).max(3.0),
        }
    }

    /// How well it covers. A marker's strokes show through each other.
    pub(crate) fn opacity(self) -> f64 {
        if self == Self::Marker { 0.75 } else { 1.0 }
    }

    /// Whether it leaves loose specks or stars, rather than a line.
    pub(crate) fn scatters(self) -> bool {
        matches!(self, Self::Spray | Self::Stars)
    }
}
