//! Keeps a field's text within a length. GTK's own `max-length` cuts a paste without a word.

use gtk::glib;
use gtk::prelude::*;

use crate::base::i18n::{fill, gettext};

/// Makes `entry` refuse whatever would take it past `max` characters, and `tell` the user so.
pub(crate) fn limit_length(entry: &gtk::Entry, max: usize, tell: impl Fn(&str) + Clone + 'static) {
    // Typing and pasting go to the text widget inside the entry.
    let Some(field) = entry.delegate() else {
        return;
    };
    field.connect_insert_text(move |field, text, _| {
        if field.text().chars().count() + text.chars().count() > max {
            field.stop_signal_emission_by_name("insert-text");
            let (tell, message) = (tell.clone(), refusal(max));
            // After `changed`, which a paste over a selection has yet to emit.
            glib::idle_add_local_once(move || tell(&message));
        }
    });
}

/// Like [`limit_length`], for the `buffer` of a text view.
pub(crate) fn limit_buffer_length(
    buffer: &gtk::TextBuffer,
    max: usize,
    tell: impl Fn(String) + 'static,
) {
    buffer.connect_insert_text(move |buffer, _, text| {
        if buffer.char_count() as usize + text.chars().count() > max {
            buffer.stop_signal_emission_by_name("insert-text");
            tell(refusal(max));
        }
    });
}

/// Says that a text would be longer than `max` characters.
fn refusal(max: usize) -> String {
    let template = gettext("That is too long: there is room for {max} letters.");
    fill(&template, &[("max", &max)])
}
