//! Makes a held Enter, Space or F5 act once, and not again on each screen or dialog that it opens.

use std::cell::Cell;
use std::rc::Rc;

use gtk::gdk::Key;
use gtk::glib;
use gtk::prelude::*;

use crate::widgets::widget_tree::for_each_new_window;

/// Longer, in milliseconds, than a keyboard waits to repeat. A release can go to another program.
const MAX_REPEAT_DELAY: u32 = 1000;

/// The hardware code of the key that is down, and the time of its latest press or repeat.
type HeldKey = Rc<Cell<Option<(u32, u32)>>>;

/// Drops those keys' repeats in every window that is made from now on, GTK's dialogs included.
pub(crate) fn ignore_repeats() {
    let held = HeldKey::default();
    for_each_new_window(move |window| window.add_controller(controller(&held)));
}

/// A controller that follows the `held` key, and stops its repeats before any widget sees them.
fn controller(held: &HeldKey) -> gtk::EventControllerKey {
    let controller = gtk::EventControllerKey::new();
    controller.set_propagation_phase(gtk::PropagationPhase::Capture);
    controller.connect_key_pressed(glib::clone!(
        #[strong]
        held,
        move |controller, key, code, _| {
            let now = controller.current_event_time();
            let is_repeat = held.replace(Some((code, now))).is_some_and(|(last, time)| {
                last == code && now.wrapping_sub(time) < MAX_REPEAT_DELAY
            });
            let focus = controller.widget().and_then(|it| it.root()?.focus());
            (is_repeat && acts_once(key, focus)).into()
        }
    ));
    controller.connect_key_released(glib::clone!(
        #[strong]
        held,
        move |_, _, code, _| held.update(|held| held.filter(|(last, _)| *last != code))
    ));
    controller
}

/// Whether `key` presses or switches something, and does not type into the widget with the `focus`.
fn acts_once(key: Key, focus: Option<gtk::Widget>) -> bool {
    let in_text_box = focus.as_ref().is_some_and(ObjectExt::is::<gtk::TextView>);
    let in_entry = focus.as_ref().is_some_and(ObjectExt::is::<gtk::Text>);
    match key {
        Key::Return | Key::KP_Enter | Key::ISO_Enter => !in_text_box,
        Key::space | Key::KP_Space => !in_text_box && !in_entry,
        _ => key == Key::F5,
    }
}
