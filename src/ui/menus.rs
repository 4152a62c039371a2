//! Works round the faults of GTK 4.8's menu bars.

use std::iter;

use gtk::prelude::*;
use gtk::{gdk, glib};

/// Takes over the Right key in the submenus of `bar`, whose model is set.
///
/// GTK opens the next menu before the submenu has gone. If the pointer had opened that submenu,
/// the window then ignores every key and click for good.
pub(super) fn guard(bar: &gtk::PopoverMenuBar) {
    for title in children(bar.upcast_ref()) {
        for submenu in menus_under(&title).iter().skip(1) {
            let keys = gtk::EventControllerKey::new();
            keys.set_propagation_phase(gtk::PropagationPhase::Capture);
            keys.connect_key_pressed(glib::clone!(
                #[weak]
                bar,
                #[weak]
                title,
                #[upgrade_or]
                glib::Propagation::Proceed,
                move |_, key, _, _| {
                    let is_right = matches!(key, gdk::Key::Right | gdk::Key::KP_Right);
                    if is_right {
                        open_next(&bar, &title);
                    }
                    is_right.into()
                }
            ));
            submenu.add_controller(keys);
        }
    }
}

/// Closes the menus of `bar`, and once they have gone opens the one after `title`.
fn open_next(bar: &gtk::PopoverMenuBar, title: &gtk::Widget) {
    close_all(bar);
    if let Some(next) = title.next_sibling().or_else(|| bar.first_child()) {
        glib::idle_add_local_once(move || {
            next.activate();
        });
    }
}

/// Closes every menu of `bar`. As a submenu closes, GTK passes the focus on, and so opens the first.
pub(super) fn close_all(bar: &gtk::PopoverMenuBar) {
    for menu in menus_under(bar.upcast_ref()).iter().rev() {
        if menu.is_visible() {
            menu.popdown();
        }
    }
}

/// The menus and submenus under `widget`, each before its own.
fn menus_under(widget: &gtk::Widget) -> Vec<gtk::Popover> {
    let below = children(widget).flat_map(|child| menus_under(&child));
    widget
        .downcast_ref()
        .cloned()
        .into_iter()
        .chain(below)
        .collect()
}

/// The children of `widget`.
fn children(widget: &gtk::Widget) -> impl Iterator<Item = gtk::Widget> {
    iter::successors(widget.first_child(), WidgetExt::next_sibling)
}
