//! The bucket, the eyedropper and the text tool, which act on a click.

use kurbo::Point;

use super::{Gesture, GestureStatus, Pointer, Preview};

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

/// A click in the making. It waits for the release, since until then it may yet be cancelled.
pub(crate) struct Click(pub(crate) ClickRequest);

impl Gesture for Click {
    /// Stays where the button went down, however the hand slips.
    fn motion(&mut self, _pointer: Pointer) {}

    /// Makes the request.
    fn release(&mut self, _pointer: Pointer) -> GestureStatus {
        GestureStatus::Asking(self.0)
    }

    /// Nothing: the front end makes the change.
    fn result(&self) -> Preview {
        Preview::Nothing
    }
}
