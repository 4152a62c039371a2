//! The unseen text view that takes the keys for a text on the page.
//!
//! GTK's widget does the editing: accents, input methods, the clipboard, undo and screen readers.
//! It counts in characters, and the page's layout in bytes; this is where the two meet.

use std::ops::Range;

use gtk::prelude::*;

use crate::paint::ui::cards::fields::text_of;

/// The byte that the caret is before.
pub(super) fn caret(buffer: &gtk::TextBuffer) -> usize {
    place_of(&buffer.iter_at_mark(&buffer.get_insert()))
}

/// The bytes that are selected.
pub(super) fn selection(buffer: &gtk::TextBuffer) -> Range<usize> {
    buffer
        .selection_bounds()
        .map_or(0..0, |(start, end)| place_of(&start)..place_of(&end))
}

/// Puts the caret before the byte `place`, selecting from where it was if it `extends`.
pub(super) fn move_caret(buffer: &gtk::TextBuffer, place: usize, extends: bool) {
    let iter = iter_at(buffer, place);
    if extends {
        buffer.move_mark(&buffer.get_insert(), &iter);
    } else {
        buffer.place_cursor(&iter);
    }
}

/// Selects the word around the byte `place`.
pub(super) fn select_word(buffer: &gtk::TextBuffer, place: usize) {
    let (mut start, mut end) = (iter_at(buffer, place), iter_at(buffer, place));
    if !start.starts_word() {
        start.backward_word_start();
    }
    if !end.ends_word() {
        end.forward_word_end();
    }
    buffer.select_range(&end, &start);
}

/// The byte that `iter` is before.
fn place_of(iter: &gtk::TextIter) -> usize {
    iter.buffer().start_iter().slice(iter).len()
}

/// The iterator before the byte `place`.
fn iter_at(buffer: &gtk::TextBuffer, place: usize) -> gtk::TextIter {
    let words = text_of(buffer);
    let before = words.char_indices().take_while(|&(start, _)| start < place);
    buffer.iter_at_offset(before.count() as i32)
}
