//! Works round the faults of GTK 4.8's menu bars, which can leave a window deaf for good.
//!
//! When one menu closes while another is opening, a hidden menu may keep the grab on all input.
//! So a move between menus closes the first, and opens the second only once that has settled.

use std::iter;

use gtk::prelude::*;
use gtk::{gdk, glib};

/// Takes over the moves between the menus of `bar`, whose model is set.
pub(super) fn guard(bar: &gtk::PopoverMenuBar) {
    for title in children(bar.upcast_ref()) {
        follow_pointer(&title);
        for menu in menus_under(&title) {
            menu.connect_show(release_if_hidden);
            let keys = gtk::EventControllerKey::new();
            keys.set_propagation_phase(gtk::PropagationPhase::Capture);
            keys.connect_key_pressed(|keys, key, _, _| follow_arrow(keys, key).is_some().into());
            menu.add_controller(keys);
        }
    }
}

/// Closes every menu of `bar`. As a submenu closes, GTK passes the focus on, and so opens the first.
pub(super) fn close_all(bar: &impl IsA<gtk::Widget>) {
    for menu in menus_under(bar.as_ref()).iter().rev() {
        menu.set_visible(false);
    }
}

/// Opens the menu of `title` when the pointer comes to it from another open menu.
///
/// GTK's own handler also takes a pointer that rests on a closed menu for one on its title.
fn follow_pointer(title: &gtk::Widget) {
    let controllers = title.observe_controllers();
    for controller in controllers.iter::<glib::Object>().flatten() {
        if let Some(motion) = controller.downcast_ref::<gtk::EventControllerMotion>() {
            motion.set_propagation_phase(gtk::PropagationPhase::None);
        }
    }
    let motion = gtk::EventControllerMotion::new();
    motion.connect_enter(|motion, _, _| {
        let Some(title) = motion.widget() else { return };
        let is_open = |widget: &gtk::Widget| menus_under(widget).iter().any(WidgetExt::is_mapped);
        if title.parent().is_some_and(|bar| is_open(&bar))
            && !is_open(&title)
            && is_pointed_at(&title) == Some(true)
        {
            open(title, None);
        }
    });
    title.add_controller(motion);
}

/// Whether the pointer really is over `widget`.
fn is_pointed_at(widget: &gtk::Widget) -> Option<bool> {
    let window = widget.native()?;
    let pointer = widget.display().default_seat()?.pointer()?;
    let (x, y, _) = window.surface()?.device_position(&pointer)?;
    let (left, top) = window.surface_transform();
    let (x, y) = window.translate_coordinates(widget, x - left, y - top)?;
    Some(widget.contains(x, y))
}

/// Leaves the menu that has `keys`, if `key` is an arrow that leads out of it.
fn follow_arrow(keys: &gtk::EventControllerKey, key: gdk::Key) -> Option<()> {
    let menu = keys.widget()?;
    if menus_under(&menu).iter().skip(1).any(WidgetExt::is_mapped) {
        return None;
    }
    // A menu hangs from its title, and a submenu from an item of that menu.
    let opener = menu.parent()?;
    let outer = opener.ancestor(gtk::Popover::static_type());
    let is_submenu = outer.is_some();
    let title = outer.map_or(Some(opener.clone()), |outer| outer.parent())?;
    let bar = title.parent()?;
    match key {
        gdk::Key::Left | gdk::Key::KP_Left if is_submenu => open(title, Some(opener)),
        gdk::Key::Left | gdk::Key::KP_Left => {
            open(title.prev_sibling().or(bar.last_child())?, None)
        }
        gdk::Key::Right | gdk::Key::KP_Right if is_submenu => {
            open(title.next_sibling().or(bar.first_child())?, None);
        }
        _ => return None,
    }
    Some(())
}

/// Closes the menus, and then opens that of `title`, at `item` or else at its top.
fn open(title: gtk::Widget, item: Option<gtk::Widget>) {
    glib::idle_add_local_once(move || {
        title.parent().inspect(close_all);
        glib::idle_add_local_once(move || {
            title.activate();
            item.map(|item| item.grab_focus());
        });
    });
}

/// Takes the grab from a `menu` that was closed in the middle of opening.
fn release_if_hidden(menu: &gtk::Popover) {
    // There is no call for it, but a widget gives up its grab as it turns insensitive.
    if !menu.get_visible() {
        menu.set_sensitive(false);
        menu.set_sensitive(true);
    }
}

/// The menus and submenus under `widget`, each before its own.
fn menus_under(widget: &gtk::Widget) -> Vec<gtk::Popover> {
    let own = widget.downcast_ref().cloned();
    let below = children(widget).flat_map(|child| menus_under(&child));
    own.into_iter().chain(below).collect()
}

/// The children of `widget`.
fn children(widget: &gtk::Widget) -> impl Iterator<Item = gtk::Widget> {
    iter::successors(widget.first_child(), WidgetExt::next_sibling)
}
