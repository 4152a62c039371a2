//! Finds, opens and closes the menus of a bar, and says whether one is open.

use std::cell::Cell;

use gtk::glib;
use gtk::prelude::*;

use crate::widgets::widget_tree::children;

thread_local! {
    /// Whether one menu is closing so that another can open.
    static IS_SWITCHING: Cell<bool> = const { Cell::new(false) };
}

/// Calls `closed` each time that the menus of `bar` have all closed.
pub(crate) fn connect_closed(bar: &gtk::PopoverMenuBar, closed: impl Fn() + Clone + 'static) {
    for menu in menus_under(bar.upcast_ref()) {
        let closed = closed.clone();
        menu.connect_closed(move |menu| {
            let (menu, closed) = (menu.clone(), closed.clone());
            // By then the chosen item has acted, or the next menu has opened.
            glib::idle_add_local_once(move || {
                if !is_any_open(&menu) {
                    closed();
                }
            });
        });
    }
}

/// Closes every menu of `bar`. As a submenu closes, GTK passes the focus on, and so opens the first.
pub(crate) fn close_all(bar: &impl IsA<gtk::Widget>) {
    for menu in menus_under(bar.as_ref()).iter().rev() {
        menu.set_visible(false);
    }
}

/// Gives `widget` the keyboard, unless a menu of its window has it: only the user closes that.
pub(crate) fn focus_unless_open(widget: &impl IsA<gtk::Widget>) -> bool {
    !is_any_open(widget) && widget.grab_focus()
}

/// Whether a menu is open in the window of `widget`, or is about to be.
pub(crate) fn is_any_open(widget: &impl IsA<gtk::Widget>) -> bool {
    let focus = widget.root().and_then(|root| root.focus());
    let menu = focus.and_then(|focus| focus.ancestor(gtk::Popover::static_type()));
    IS_SWITCHING.get() || menu.is_some_and(|menu| menu.is_mapped())
}

/// Closes the menus, and then opens that of `title`, at `item` or else at its top.
pub(super) fn switch_to(title: gtk::Widget, item: Option<gtk::Widget>) {
    IS_SWITCHING.set(true);
    // Keys that are waiting are meant for the new menu, but a submenu needs its events to close.
    let menus = title.parent().map(|bar| menus_under(&bar));
    let priority = match menus.iter().flatten().filter(|it| it.is_mapped()).count() {
        ..=1 => glib::Priority::HIGH,
        _ => glib::Priority::DEFAULT_IDLE,
    };
    defer(priority, move || {
        title.parent().inspect(close_all);
        defer(priority, move || {
            title.activate();
            item.map(|item| item.grab_focus());
            IS_SWITCHING.set(false);
        });
    });
}

/// Runs `step` with this `priority`, once the present event is over.
fn defer(priority: glib::Priority, step: impl FnOnce() + 'static) {
    glib::MainContext::default().spawn_local_with_priority(priority, async { step() });
}

/// The menus and submenus under `widget`, each before its own.
pub(super) fn menus_under(widget: &gtk::Widget) -> Vec<gtk::Popover> {
    let own = widget.downcast_ref().cloned();
    let below = children(widget).flat_map(|child| menus_under(&child));
    own.into_iter().chain(below).collect()
}
