//! The part of a click that the model cannot carry out.

use kurbo::Point;

/// What a click asks of the front end, which has the pixels and the fonts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ClickRequest {
    /// Flood the region around this point of the page.
    Fill(Point),
    /// Read the colour at it.
    Pick(Point),
    /// Let the user type the selected text, or else a new one there.
    Text(Point),
}
