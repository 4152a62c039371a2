//! The part of a click that the model cannot carry out.

use kurbo::{Point, Rect};

/// What a click or a band asks of the front end, which has the pixels and the fonts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ClickRequest {
    /// Flood the region around this point of the page.
    Fill(Point),
    /// Read the colour at it.
    Pick(Point),
    /// Let the user type the selected text, or else a new one there.
    Text(Point),
    /// Let the user type a new text in this box.
    TextBox(Rect),
    /// Cover this area with a mosaic of what shows there.
    Pixelate(Rect),
}
