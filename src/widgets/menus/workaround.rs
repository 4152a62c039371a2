//! Works round the faults of GTK's menu bars, which can leave a window deaf for good.
//!
//! When one menu closes while another is opening, a hidden menu may keep the grab on all input.
//! So a move between menus closes the first, and opens the second only once that has settled.
//!
//! A part is left out only from the version that is known to do without it:
//!
//! | Fault | Seen in | Mended in |
//! |---|---|---|
//! | Right, in a submenu, fails to open the next menu | 4.8, 4.14, 4.20 | 4.22 |
//! | The arrows leave a menu that has one usable item | 4.8, 4.14, 4.20, 4.22 | |
//! | A pointer that rests on a closed menu opens it again | 4.8 | |
//! | A menu that is closed while it opens keeps the grab | 4.8 | |

use gtk::prelude::*;
use gtk::{gdk, glib};

use super::popovers::{menus_under, switch_to};
use crate::widgets::accessible;
use crate::widgets::widget_tree::{children, point_in};

/// The first minor version of GTK 4 in which Right leads from a submenu to the next menu.
const SUBMENU_RIGHT_MENDED_IN: u32 = 22;

/// The keys that go from one item of a menu to another.
const STEPPING_KEYS: [gdk::Key; 6] = [
    gdk::Key::Up,
    gdk::Key::KP_Up,
    gdk::Key::Down,
    gdk::Key::KP_Down,
    gdk::Key::Tab,
    gdk::Key::ISO_Left_Tab,
];

/// Takes over the moves between the menus of `bar`, whose model is set.
pub(crate) fn guard(bar: &gtk::PopoverMenuBar) {
    accessible::leave_menus_unnamed(bar.upcast_ref());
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
            switch_to(title, None);
        }
    });
    title.add_controller(motion);
}

/// Whether the pointer really is over `widget`.
fn is_pointed_at(widget: &gtk::Widget) -> Option<bool> {
    let pointer = widget.display().default_seat()?.pointer()?;
    let (x, y, _) = widget.native()?.surface()?.device_position(&pointer)?;
    let at = point_in(widget, (x, y).into())?;
    Some(widget.contains(at.x, at.y))
}

/// Handles `key` for the menu that has `keys`, if it leads out of that menu, by design or not.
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
        _ if STEPPING_KEYS.contains(&key) => hold_focus(&menu)?,
        gdk::Key::Left | gdk::Key::KP_Left if is_submenu => switch_to(title, Some(opener)),
        gdk::Key::Left | gdk::Key::KP_Left => {
            switch_to(title.prev_sibling().or(bar.last_child())?, None)
        }
        gdk::Key::Right | gdk::Key::KP_Right
            if is_submenu && gtk::minor_version() < SUBMENU_RIGHT_MENDED_IN =>
        {
            switch_to(title.next_sibling().or(bar.first_child())?, None);
        }
        _ => return None,
    }
    Some(())
}

/// Keeps the focus in a `menu` with no second item to go to, where GTK would pass it to the page.
fn hold_focus(menu: &gtk::Widget) -> Option<()> {
    match &*usable_items(menu) {
        [] => {}
        [only] => _ = only.grab_focus(),
        _ => return None,
    }
    Some(())
}

/// The items under `widget` that show and can be chosen.
fn usable_items(widget: &gtk::Widget) -> Vec<gtk::Widget> {
    use gtk::AccessibleRole::{MenuItem, MenuItemCheckbox, MenuItemRadio};
    match widget.accessible_role() {
        _ if !widget.is_mapped() || !widget.is_sensitive() => Vec::new(),
        MenuItem | MenuItemCheckbox | MenuItemRadio => vec![widget.clone()],
        _ => children(widget).flat_map(|it| usable_items(&it)).collect(),
    }
}

/// Takes the grab from a `menu` that was closed in the middle of opening.
fn release_if_hidden(menu: &gtk::Popover) {
    // There is no call for it, but a widget gives up its grab as it turns insensitive.
    if !menu.get_visible() {
        menu.set_sensitive(false);
        menu.set_sensitive(true);
    }
}
