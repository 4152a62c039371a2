//! Has a screen reader say a sentence at once, wherever the keyboard is.
//!
//! GTK has no call for that before 4.14, and Orca passes over changes to labels, alerts and status
//! bars. It does say each new name of the active window, so the window bears the sentence for an
//! instant.

use std::cell::RefCell;
use std::time::Duration;

use gtk::accessible::{Property, Relation};
use gtk::glib;
use gtk::prelude::*;

use super::dialogs::window_of;

/// How long a sentence waits. Orca stops talking when the focus moves, so that must come first.
const DELAY: Duration = Duration::from_millis(80);
/// The most sentences that are said together; of a flood, only the newest.
const MAX_WAITING: usize = 24;

thread_local! {
    /// The sentences that have yet to be said, the oldest first.
    static WAITING: RefCell<Vec<String>> = RefCell::default();
}

/// Has `sentence` said, after those before it, if `widget` is showing in the active window.
pub(crate) fn announce(widget: &impl IsA<gtk::Widget>, sentence: &str) {
    let window = window_of(widget).filter(|_| widget.is_mapped() && !sentence.is_empty());
    let Some(window) = window else { return };
    let is_first = WAITING.with_borrow_mut(|waiting| {
        if waiting.len() == MAX_WAITING {
            waiting.remove(0);
        }
        waiting.push(sentence.to_owned());
        waiting.len() == 1
    });
    if is_first {
        glib::timeout_add_local_once(DELAY, move || say(&window, &WAITING.take().join("\n")));
    }
}

/// Gives `title` to a `window` that makes announcements.
pub(crate) fn set_title(window: &impl IsA<gtk::Window>, title: &str) {
    let window = window.as_ref();
    if window.title().as_deref() != Some(title) {
        // Or the old title would stay in its name.
        window.reset_relation(gtk::AccessibleRelation::LabelledBy);
        window.set_title(Some(title));
    }
}

/// Names `window` by `text`, and then by its title again.
fn say(window: &gtk::Window, text: &str) {
    let Some(content) = window.child() else {
        return;
    };
    window.reset_relation(gtk::AccessibleRelation::LabelledBy);
    window.update_property(&[Property::Label(text)]);
    // As a name of its own the title would be said too. One that it borrows comes with no event.
    window.update_property(&[Property::Label("")]);
    content.update_property(&[Property::Label(&window.title().unwrap_or_default())]);
    window.update_relation(&[Relation::LabelledBy(&[content.upcast_ref()])]);
}
