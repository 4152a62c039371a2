//! Closes the menus of a window that goes away.
//!
//! GTK 4.8 leaves the menu of a title bar open, unseen, and that keeps the grab on all input.

use gtk::prelude::*;

use super::popovers::menus_under;
use crate::widgets::widget_tree::for_each_new_window;

/// Has every window that is made from now on close its menus as it goes, GTK's dialogs included.
pub(crate) fn close_with_their_windows() {
    for_each_new_window(|window| {
        window.connect_unmap(|window| {
            let menus = menus_under(window.upcast_ref());
            for menu in menus.iter().rev().filter(|menu| menu.get_visible()) {
                menu.popdown();
            }
        });
    });
}
