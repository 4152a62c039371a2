//! The cursor of a text that is being typed, and the pointer's work on it.

use gtk::prelude::*;
use gtk::subclass::prelude::*;
use kurbo::Point;

use super::Canvas;
use super::request::{Request, TextAction};
use crate::paint::model::text_cursor::{TextCursor, TextGrab};
use crate::widgets::stroke::Phase;

impl Canvas {
    /// Shows `cursor` on the page; `None` once the typing is over.
    pub(crate) fn show_text_cursor(&self, cursor: Option<TextCursor>) {
        self.imp().text_cursor.replace(cursor);
        self.queue_draw();
    }

    /// The cursor of the text that is being typed.
    pub(crate) fn text_cursor(&self) -> Option<TextCursor> {
        self.imp().text_cursor.borrow().clone()
    }

    /// What of that text is under the canvas's point `at`.
    pub(super) fn text_grab_at(&self, at: Point) -> Option<TextGrab> {
        self.imp()
            .text_cursor
            .borrow()
            .as_ref()?
            .grab_at(self.pointer(at, false))
    }

    /// Passes on `phase` of a stroke if that began on the text, and says whether it did.
    pub(super) fn stroke_text(&self, phase: &Phase, shift: bool) -> bool {
        let grab = &self.imp().text_grab;
        if let Phase::Begin(at) = phase {
            grab.set(self.text_grab_at(*at));
        }
        let (action, at) = match (grab.get(), phase) {
            (None, _) => return false,
            (Some(TextGrab::Letters), Phase::Begin(at)) if !shift => {
                (TextAction::PlaceCaret, Some(at))
            }
            (Some(TextGrab::Letters), Phase::Begin(at)) => (TextAction::ExtendSelection, Some(at)),
            (Some(TextGrab::Letters), Phase::Move(points)) => {
                (TextAction::ExtendSelection, points.last())
            }
            (Some(TextGrab::Width), Phase::Move(points)) => (TextAction::SetWidth, points.last()),
            _ => return true,
        };
        if let Some(&at) = at {
            self.request(Request::PointAtText(action, self.view().to_page(at)));
        }
        true
    }
}
