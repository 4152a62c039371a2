//! The caret and the selection of the text being typed, which show and move on the page.

use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;
use kurbo::{Affine, Point};

use super::{TextCard, Typing, buffer};
use crate::paint::render::text::TextLayout;
use crate::paint::ui::canvas::TextAction;

impl TextCard {
    /// Follows the text view's caret, and steers it between lines.
    pub(super) fn set_up_caret(&self) {
        let view = &self.imp().words;
        view.buffer().connect_mark_set(glib::clone!(
            #[weak(rename_to = card)]
            self,
            move |_, _, _| card.show_cursor()
        ));
        view.connect_move_cursor(glib::clone!(
            #[weak(rename_to = card)]
            self,
            move |view, step, count, extends| card.on_move_cursor(step, count, extends, view)
        ));
    }

    /// Shows the caret and the selection on the page.
    pub(super) fn show_cursor(&self) {
        let (imp, buffer) = (self.imp(), self.imp().words.buffer());
        let cursor = imp.typing.borrow().as_ref().and_then(|typing| {
            let caret =
                (buffer::caret(&buffer) + typing.preedit.len()).min(typing.text.words.len());
            Some(typing.layout.as_ref()?.cursor(
                caret,
                buffer::selection(&buffer),
                typing.transform,
            ))
        });
        if let (Some(canvas), Some(_)) = (imp.canvas.get(), &cursor) {
            canvas.show_text_cursor(cursor);
        }
    }

    /// The place in the words that `find` gives, from their layout and their transform to the page.
    fn find_place(&self, find: impl FnOnce(&TextLayout, Affine) -> usize) -> Option<usize> {
        let typing = self.imp().typing.borrow();
        let typing = typing.as_ref()?;
        Some(find(typing.layout.as_ref()?, typing.transform))
    }

    /// Does the pointer's `action` at the page's point `at`.
    pub(crate) fn point(&self, action: TextAction, at: Point) {
        let buffer = self.imp().words.buffer();
        let place = self.find_place(|layout, transform| layout.place_at(transform.inverse() * at));
        match (action, place) {
            (TextAction::SetWidth, _) => self.change(
                |Typing {
                     text, transform, ..
                 }| {
                    text.set_box((transform.inverse() * at).x - text.origin.x);
                },
            ),
            (TextAction::PlaceCaret, Some(place)) => buffer::move_caret(&buffer, place, false),
            (TextAction::ExtendSelection, Some(place)) => buffer::move_caret(&buffer, place, true),
            (TextAction::SelectWord, Some(place)) => buffer::select_word(&buffer, place),
            (_, None) => {}
        }
        self.grab_focus();
    }

    /// Moves the caret up, down, or to an end of its line, by the lines that are on the page.
    fn on_move_cursor(
        &self,
        step: gtk::MovementStep,
        count: i32,
        extends: bool,
        view: &gtk::TextView,
    ) {
        let (buffer, caret) = (view.buffer(), buffer::caret(&view.buffer()));
        let place = match step {
            gtk::MovementStep::DisplayLines => {
                self.find_place(|layout, _| layout.place_below(caret, count))
            }
            gtk::MovementStep::DisplayLineEnds => {
                self.find_place(|layout, _| layout.end_of_line(caret, count))
            }
            _ => None,
        };
        if let Some(place) = place {
            view.stop_signal_emission_by_name("move-cursor");
            buffer::move_caret(&buffer, place, extends);
        }
    }
}
