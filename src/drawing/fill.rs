//! The ways in which a [`Pen`] can fill its path.

use cairo::LinearGradient;

use super::colour::channels;
use super::{Colour, Pen, set_colour};

impl Pen<'_> {
    /// Fills the path.
    pub(crate) fn fill(self, colour: Colour) {
        self.fill_translucent(colour, 1.0);
    }

    /// Fills the path, and keeps it for a stroke.
    pub(crate) fn fill_preserve(self, colour: Colour) -> Self {
        set_colour(self.context(), colour, 1.0);
        let _ = self.context().fill_preserve();
        self
    }

    /// Fills the path with this `opacity`.
    pub(crate) fn fill_translucent(self, colour: Colour, opacity: f64) {
        set_colour(self.context(), colour, opacity);
        let _ = self.context().fill();
    }

    /// Fills the path with a gradient from its `top` to its `bottom`.
    pub(crate) fn fill_gradient(self, top: Colour, bottom: Colour) {
        self.fill_gradient_stops(&[(top, 1.0), (bottom, 1.0)]);
    }

    /// Fills the path from top to bottom with two or more evenly spaced colours and opacities.
    pub(crate) fn fill_gradient_stops(self, stops: &[(Colour, f64)]) {
        let context = self.context();
        let (_, top, _, bottom) = context.path_extents().unwrap_or_default();
        let gradient = LinearGradient::new(0.0, top, 0.0, bottom);
        for (index, &(colour, opacity)) in stops.iter().enumerate() {
            let [red, green, blue] = channels(colour);
            let offset = index as f64 / (stops.len() - 1) as f64;
            gradient.add_color_stop_rgba(offset, red, green, blue, opacity);
        }
        let _ = context.set_source(gradient);
        let _ = context.fill();
    }
}
