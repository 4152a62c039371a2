//! Colours, written as on the web.

use cairo::Context;

/// A colour, as `0xRRGGBB`.
pub(crate) type Colour = u32;

pub(crate) const WHITE: Colour = 0xffffff;

/// Makes `colour` what `context` paints with, at an `opacity` from 0 to 1.
pub(crate) fn set_colour(context: &Context, colour: impl Into<Colour>, opacity: f64) {
    let [red, green, blue] = channels(colour.into());
    context.set_source_rgba(red, green, blue, opacity);
}

/// The red, green and blue of `colour`, from 0 to 1.
pub(super) fn channels(colour: Colour) -> [f64; 3] {
    [16, 8, 0].map(|shift| f64::from((colour >> shift) & 0xff) / 255.0)
}
