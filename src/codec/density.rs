//! The densities that picture files state.

use exif::{Exif, In, Rational, Tag, Value};

use super::exif::number;
use crate::base::density::{Density, SCREEN_DPI};

/// An inch, in the unit that PNG and BMP give densities by.
pub(super) const METRES_PER_INCH: f64 = 0.0254;

impl Density {
    /// The density of so many pixels an inch, unless no paper was ever meant by it.
    pub(super) fn per_inch(x: f64, y: f64) -> Option<Self> {
        let is_nominal = x.max(y).round() <= SCREEN_DPI;
        Some(Self { x, y, is_nominal }).filter(|density| density.is_plausible())
    }

    /// The density of so many pixels a metre.
    pub(super) fn per_metre(x: f64, y: f64) -> Option<Self> {
        Self::per_inch(x * METRES_PER_INCH, y * METRES_PER_INCH)
    }

    /// The pixels in a metre, across and down.
    pub(super) fn pixels_per_metre(self) -> [u32; 2] {
        [self.x, self.y].map(|dpi| (dpi / METRES_PER_INCH).round() as u32)
    }

    /// The density that `exif` gives.
    pub(super) fn of_exif(exif: &Exif) -> Option<Self> {
        let resolution = |tag| match &exif.get_field(tag, In::PRIMARY)?.value {
            Value::Rational(values) => values.first().map(Rational::to_f64),
            value => value.get_uint(0).map(f64::from),
        };
        let (x, y) = (resolution(Tag::XResolution)?, resolution(Tag::YResolution)?);
        match number(exif, Tag::ResolutionUnit) {
            Some(2) | None => Self::per_inch(x, y),
            Some(3) => Self::per_metre(x * 100.0, y * 100.0),
            Some(_) => None,
        }
    }
}
