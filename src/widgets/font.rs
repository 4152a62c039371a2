//! The size of the desktop's font, for what is drawn or measured outside the style sheets.

use gtk::pango;
use gtk::prelude::*;

/// The size in pixels, 11 points, that drawn text and fixed widths were designed for.
const USUAL_SIZE: f64 = 11.0 * 96.0 / 72.0;

/// How many times larger than usual the text of `widget` is; never less than 1.
pub(crate) fn font_scale(widget: &impl IsA<gtk::Widget>) -> f64 {
    // GTK gives a widget's font in pixels, with the desktop's text scaling in them.
    let font = widget.pango_context().font_description();
    let size = font.map_or(USUAL_SIZE, |font| pango::units_to_double(font.size()));
    (size / USUAL_SIZE).max(1.0)
}
