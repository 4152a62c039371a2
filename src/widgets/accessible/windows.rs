//! Has a screen reader say that a dialog has opened, and where the keyboard is in it.

use std::cell::Cell;
use std::time::Duration;

use gtk::glib;
use gtk::prelude::*;

use crate::widgets::widget_tree::for_each_new_window;

/// How long the window behind may take to settle its own focus. Orca follows only the last to move.
const SETTLING_TIME: Duration = Duration::from_millis(150);

/// Introduces each dialog from now on, GTK's own too. Later GTKs do so by themselves.
pub(crate) fn introduce_new_windows() {
    if gtk::minor_version() < 10 {
        for_each_new_window(introduce);
    }
}

/// Prepares `window`, which is still being built, unless it is the main one.
fn introduce(window: &gtk::Window) {
    if window.is::<gtk::ApplicationWindow>() {
        return;
    }
    // GTK 4.8 knows a dialog's role, but passes it on only if it is set. Orca ignores the rest.
    window.set_property("accessible-role", window.accessible_role());
    let is_new = Cell::new(true);
    window.connect_is_active_notify(move |window| {
        if window.is_active() && is_new.take() {
            let repeat = glib::clone!(
                #[weak]
                window,
                move || repeat_focus(&window)
            );
            glib::timeout_add_local_once(SETTLING_TIME, repeat);
        }
    });
}

/// Gives the focus of `window` again: when it was first given, there was nobody to tell.
fn repeat_focus(window: &gtk::Window) {
    let Some(focus) = GtkWindowExt::focus(window).filter(|_| window.is_active()) else {
        return;
    };
    // A field would select all of its text, and a file's name must keep its extension.
    let field = focus.downcast_ref::<gtk::Text>();
    let selection = field.map(|it| {
        it.selection_bounds()
            .unwrap_or((it.position(), it.position()))
    });
    GtkWindowExt::set_focus(window, gtk::Widget::NONE);
    focus.grab_focus();
    if let Some((field, (start, end))) = field.zip(selection) {
        field.select_region(start, end);
    }
}
