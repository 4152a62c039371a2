//! Reads keys on a layout of another alphabet, such as Russian, Greek or Hebrew.

use gtk::gdk;
use gtk::prelude::*;

/// The rows of letters of a QWERTY keyboard, each with the hardware code of its first key.
const QWERTY: [(u32, &str); 3] = [(24, "qwertyuiop"), (38, "asdfghjkl"), (52, "zxcvbnm")];

/// The key that `controller` reports as `key`, or on a non-Latin layout the Latin key in its place.
///
/// GTK does this for shortcuts, but not for a key controller.
pub(super) fn latin_key(controller: &gtk::EventControllerKey, key: gdk::Key) -> gdk::Key {
    let event = controller.current_event();
    let event = event.and_then(|event| event.downcast::<gdk::KeyEvent>().ok());
    event.as_ref().and_then(substitute).unwrap_or(key)
}

/// The Latin key in the place of that of `event`, unless its layout is Latin already.
fn substitute(event: &gdk::KeyEvent) -> Option<gdk::Key> {
    let display = event.display()?;
    // A Latin layout is one that can type an "a".
    let places = display.map_keyval(gdk::Key::a).unwrap_or_default();
    let is_active = |place: &gdk::KeymapKey| place.group() == event.layout().cast_signed();
    match places.first() {
        None => qwerty_letter(event.keycode()),
        Some(_) if places.iter().any(is_active) => None,
        Some(latin) => display
            .translate_key(event.keycode(), event.modifier_state(), latin.group())
            .map(|(key, ..)| key),
    }
}

/// The letter that a QWERTY keyboard has at the hardware `code`.
fn qwerty_letter(code: u32) -> Option<gdk::Key> {
    QWERTY.iter().find_map(|(first, letters)| {
        let place = code.checked_sub(*first)? as usize;
        gdk::Key::from_name(letters.get(place..=place)?)
    })
}
