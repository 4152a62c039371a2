//! Actions that a row of buttons share, each of which passes its own place in the row.

use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

/// Gives a widget's `class` the `action`, which calls `handler` with the place of the button.
pub(super) fn install<W: WidgetImpl>(
    class: &mut W::Class,
    action: &str,
    handler: impl Fn(&W::Type, usize) + 'static,
) {
    let parameter = Some(glib::VariantTy::UINT32);
    class.install_action(action, parameter, move |widget, _, place| {
        if let Some(place) = place.and_then(glib::Variant::get::<u32>) {
            handler(widget, place as usize);
        }
    });
}

/// Has `button` activate the page's `action` with its `place` among its like.
pub(super) fn connect(button: &impl IsA<gtk::Button>, action: &'static str, place: usize) {
    // Naming the action on the buttons would tie them all to one sensitivity.
    button.as_ref().connect_clicked(move |button| {
        let _ = button.activate_action(action, Some(&(place as u32).to_variant()));
    });
}
