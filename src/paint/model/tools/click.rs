//! The bucket and the eyedropper, which act on a click.

use super::click_request::ClickRequest;
use super::{Gesture, GestureStatus, Pointer, Preview};

/// A click in the making. It waits for the release, since until then it may yet be cancelled.
pub(crate) struct Click(pub(crate) ClickRequest);

impl Gesture for Click {
    /// Stays where the button went down, however the hand slips.
    fn motion(&mut self, _pointer: Pointer) {}

    fn release(&mut self, _pointer: Pointer) -> GestureStatus {
        GestureStatus::Asking(self.0)
    }

    /// Nothing: the front end makes the change.
    fn result(&self) -> Preview {
        Preview::Nothing
    }
}
