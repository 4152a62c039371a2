//! Has a screen reader say a sentence at once, wherever the keyboard is.
//!
//! GTK has no call for that before 4.14, and Orca passes over changes to labels, alerts and status
//! bars. It does say each new name of the active window, so the window bears the sentence for an
//! instant. A dialog with news of its own needs the accessible role `Window`.

use std::cell::RefCell;
use std::time::Duration;

use gtk::accessible::{Property, Relation};
use gtk::glib;
use gtk::prelude::*;

/// How long a sentence waits. Orca stops talking when the focus moves, so that must come first.
const DELAY: Duration = Duration::from_millis(80);
/// How many such waits a window gets to become active again, as it does after a dialog.
const MAX_TRIES: usize = 12;
/// The most sentences that are said together; of a flood, only the newest.
const MAX_WAITING: usize = 24;

thread_local! {
    /// The sentences that have yet to be said, the oldest first.
    static WAITING: RefCell<Vec<String>> = RefCell::default();
}

/// Has `sentence` said, after those before it, if `widget` is showing.
pub(crate) fn announce(widget: &impl IsA<gtk::Widget>, sentence: &str) {
    if !widget.is_mapped() || sentence.is_empty() {
        return;
    }
    let is_first = WAITING.with_borrow_mut(|waiting| {
        if waiting.len() == MAX_WAITING {
            waiting.remove(0);
        }
        waiting.push(sentence.to_owned());
        waiting.len() == 1
    });
    if is_first {
        glib::spawn_future_local(say_waiting());
    }
}

/// Shows `message` in `label`, and announces it if it is new. An empty one hides the label.
pub(crate) fn show_message(label: &gtk::Label, message: &str) {
    let is_new = !label.get_visible() || label.text() != message;
    label.set_text(message);
    label.set_visible(!message.is_empty());
    if is_new {
        announce(label, message);
    }
}

/// Says the waiting sentences, or drops them if no window that could is active soon.
async fn say_waiting() {
    for _ in 0..MAX_TRIES {
        let window = speaking_window();
        glib::timeout_future(DELAY).await;
        if let Some(window) = window.filter(GtkWindowExt::is_active) {
            return say(&window, &WAITING.take().join("\n"));
        }
    }
    WAITING.take();
}

/// The active window, unless it has the role of a dialog, whose names Orca does not follow.
fn speaking_window() -> Option<gtk::Window> {
    let windows = gtk::Window::list_toplevels().into_iter();
    windows
        .filter_map(|window| window.downcast::<gtk::Window>().ok())
        .find(|it| it.is_active() && it.accessible_role() != gtk::AccessibleRole::Dialog)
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
    window.reset_relation(gtk::AccessibleRelation::LabelledBy);
    window.update_property(&[Property::Label(text)]);
    // As a name of its own the title would be said too. One that it borrows comes with no event.
    window.update_property(&[Property::Label("")]);
    if let Some((content, title)) = window.child().zip(window.title()) {
        content.update_property(&[Property::Label(&title)]);
        window.update_relation(&[Relation::LabelledBy(&[content.upcast_ref()])]);
    }
}
