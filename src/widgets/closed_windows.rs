//! Stops GTK from measuring a window that has been destroyed.
//!
//! On X11, GTK 4.8 works out a window's size in an idle callback. Hiding the window cancels it, but
//! a change of style just after that asks for it again, and it then crashes on the freed window.

use gtk::prelude::*;

use super::widget_tree::for_each_new_window;

/// Has every window that is made from now on cancel that callback as it goes, GTK's dialogs included.
pub(crate) fn cancel_last_layouts() {
    for_each_new_window(cancel_last_layout);
}

/// Has `window` hide its surface once more, just before that is destroyed.
fn cancel_last_layout(window: &gtk::Window) {
    window.connect_unrealize(|window| {
        let surface = window.surface();
        if let Some(surface) = surface.filter(|surface| surface.display().backend().is_x11()) {
            surface.hide();
        }
    });
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;
    use std::rc::Rc;

    use gtk::glib;

    use super::*;

    #[gtk::test]
    fn a_window_that_is_destroyed_with_a_layout_pending_is_not_measured() {
        let window = gtk::Window::new();
        cancel_last_layout(&window);
        WidgetExt::realize(&window);
        let surface = window.surface().unwrap();
        let was_measured = Rc::new(Cell::new(false));
        let seen = was_measured.clone();
        surface.connect_local("compute-size", false, move |_| {
            seen.set(true);
            None
        });
        surface.request_layout();
        window.destroy();
        drop(window);
        while glib::MainContext::default().iteration(false) {}
        assert!(!was_measured.get());
    }
}
