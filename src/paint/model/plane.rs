//! Squared paper that is part of the page, and the coordinates that it gives.

use kurbo::{Affine, Line, Point, Vec2};

use super::shape::mean_stretch;

/// The sides that a square may have in a file, in page pixels.
const UNITS: std::ops::RangeInclusive<f64> = 1e-6..=1e9;

/// The furthest that the origin may be from the page's corner, in page pixels.
const MAX_ORIGIN: f64 = 1e12;

/// A grid of squares with coordinates, in which y grows upwards.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Plane {
    /// Where (0, 0) is on the page.
    pub(crate) origin: Point,
    /// The side of a square, in page pixels.
    pub(crate) unit: f64,
    /// Whether its numbered axes show.
    pub(crate) has_axes: bool,
    /// Whether on a sheet of paper it leaves room above for a few questions.
    pub(crate) has_question_space: bool,
}

impl Plane {
    /// From its coordinates to the page.
    pub(crate) fn to_page(self) -> Affine {
        Affine::scale_non_uniform(self.unit, -self.unit).then_translate(self.origin.to_vec2())
    }

    /// A piece of the x axis and one of the y axis, on the page.
    pub(crate) fn axes(self) -> [Line; 2] {
        [(self.unit, 0.0), (0.0, -self.unit)]
            .map(|step| Line::new(self.origin, self.origin + Vec2::from(step)))
    }

    /// This plane as it goes along with the page under `transform`. It stays upright and square.
    pub(super) fn carried(self, transform: Affine) -> Self {
        Self {
            origin: transform * self.origin,
            unit: self.unit * mean_stretch(transform),
            ..self
        }
    }

    /// Whether it can still be drawn and measured by.
    pub(crate) fn is_valid(self) -> bool {
        UNITS.contains(&self.unit) && self.origin.to_vec2().hypot() <= MAX_ORIGIN
    }
}
