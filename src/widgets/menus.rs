//! Works round the faults of GTK 4.8's menu bars, which can leave a window deaf for good.
//!
//! When one menu closes while another is opening, a hidden menu may keep the grab on all input.
//! So a move between menus closes the first, and opens the second only once that has settled.

use std::cell::Cell;

use gtk::prelude::*;
use gtk::{gdk, glib};

use super::widget_tree::{children, point_in};

/// The keys that go from one item of a menu to another.
const STEPPING_KEYS: [gdk::Key; 6] = [
    gdk::Key::Up,
    gdk::Key::KP_Up,
    gdk::Key::Down,
    gdk::Key::KP_Down,
    gdk::Key::Tab,
    gdk::Key::ISO_Left_Tab,
];

thread_local! {
    /// Whether one menu is closing so that another can open.
    static IS_SWITCHING: Cell<bool> = const { Cell::new(false) };
}

/// Takes over the moves between the menus of `bar`, whose model is set.
pub(crate) fn guard(bar: &gtk::PopoverMenuBar) {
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

/// Gives `widget` the keyboard, unless a menu of its window has it: news must not take it away.
pub(crate) fn focus_unless_open(widget: &impl IsA<gtk::Widget>) -> bool {
    !is_any_open(widget) && widget.grab_focus()
}

/// Whether a menu is open in the window of `widget`, or is about to be.
pub(crate) fn is_any_open(widget: &impl IsA<gtk::Widget>) -> bool {
    let focus = widget.root().and_then(|root| root.focus());
    let menu = focus.and_then(|focus| focus.ancestor(gtk::Popover::static_type()));
    IS_SWITCHING.get() || menu.is_some_and(|menu| menu.is_mapped())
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

/// Closes the menus, and then opens that of `title`, at `item` or else at its top.
fn open(title: gtk::Widget, item: Option<gtk::Widget>) {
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
