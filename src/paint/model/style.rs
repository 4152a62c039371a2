//! How a shape is painted.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

/// The widths that an outline may have, in page pixels.
pub(crate) const WIDTHS: RangeInclusive<f64> = 1.0..=200.0;

/// The opacities that a shape may have. None is so low that the shape gets lost.
pub(crate) const OPACITIES: RangeInclusive<f64> = 0.05..=1.0;

/// An sRGB colour: red, green, blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Colour(pub(crate) [u8; 3]);

impl Colour {
    pub(crate) const BLACK: Self = Self::hex(0x000000);
    pub(crate) const WHITE: Self = Self::hex(0xffffff);

    /// The colour written `0xRRGGBB`.
    pub(crate) const fn hex(value: u32) -> Self {
        let [_, red, green, blue] = value.to_be_bytes();
        Self([red, green, blue])
    }

    /// Black or white, whichever stands out more beside it.
    pub(crate) fn contrasting(self) -> Self {
        let [red, green, blue] = self.fractions();
        let brightness = 0.3 * red + 0.59 * green + 0.11 * blue;
        if brightness > 0.5 {
            Self::BLACK
        } else {
            Self::WHITE
        }
    }

    /// The three channels, from 0 to 1.
    pub(crate) fn fractions(self) -> [f64; 3] {
        self.0.map(|channel| f64::from(channel) / 255.0)
    }
}

impl From<Colour> for u32 {
    fn from(Colour([red, green, blue]): Colour) -> Self {
        Self::from_be_bytes([0, red, green, blue])
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(formatter, "#{red:02x}{green:02x}{blue:02x}")
    }
}

/// The pattern of an outline.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Dash {
    Solid,
    Dashed,
    Dotted,
}

impl Dash {
    pub(crate) const ALL: [Self; 3] = [Self::Solid, Self::Dashed, Self::Dotted];

    /// The lengths drawn and skipped along a round-capped line of `width`.
    pub(crate) fn pattern(self, width: f64) -> Option<[f64; 2]> {
        match self {
            Self::Solid => None,
            Self::Dashed => Some([3.0 * width, 3.0 * width]),
            Self::Dotted => Some([0.01 * width, 2.0 * width]),
        }
    }
}

/// Which ends of an open shape have an arrowhead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Arrows {
    None,
    End,
    Both,
}

impl Arrows {
    pub(crate) const ALL: [Self; 3] = [Self::None, Self::End, Self::Both];
}

/// Everything about a shape's look but its geometry.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Style {
    /// The colour of outlines, text and bucket fills.
    pub(crate) foreground: Colour,
    /// The colour inside closed shapes; `None` leaves them see-through.
    pub(crate) background: Option<Colour>,
    /// The outline's width. Scaling a shape leaves it as it is.
    pub(crate) width: f64,
    pub(crate) dash: Dash,
    pub(crate) arrows: Arrows,
    pub(crate) opacity: f64,
    /// Whether a straight, solid line stops at its ends. Round ones reach half its width beyond.
    pub(crate) has_flat_ends: bool,
    /// Whether what is beneath a picture shows through its white.
    pub(crate) has_clear_white: bool,
}

impl Default for Style {
    fn default() -> Self {
        Self {
            foreground: Colour::BLACK,
            background: None,
            width: 3.0,
            dash: Dash::Solid,
            arrows: Arrows::None,
            opacity: 1.0,
            has_flat_ends: false,
            has_clear_white: false,
        }
    }
}

/// A change to one part of a style, which leaves the other parts of each shape alone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Restyle {
    Foreground(Colour),
    Background(Option<Colour>),
    Width(f64),
    Dash(Dash),
    Arrows(Arrows),
    Opacity(f64),
    FlatEnds(bool),
    ClearWhite(bool),
}

impl Style {
    /// This style after `change`, kept within the limits.
    pub(crate) fn with(mut self, change: Restyle) -> Self {
        match change {
            Restyle::Foreground(colour) => self.foreground = colour,
            Restyle::Background(colour) => self.background = colour,
            Restyle::Width(width) => self.width = clamp(width, &WIDTHS),
            Restyle::FlatEnds(are_flat) => self.has_flat_ends = are_flat,
            Restyle::ClearWhite(is_clear) => self.has_clear_white = is_clear,
            Restyle::Dash(dash) => self.dash = dash,
            Restyle::Arrows(arrows) => self.arrows = arrows,
            Restyle::Opacity(opacity) => self.opacity = clamp(opacity, &OPACITIES),
        }
        self
    }
}

/// The value in `range` that is nearest to `value`.
fn clamp(value: f64, range: &RangeInclusive<f64>) -> f64 {
    value.max(*range.start()).min(*range.end())
}
