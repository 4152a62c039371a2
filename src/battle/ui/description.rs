//! What a screen reader and a tooltip say of a widget.

use gtk::accessible::Property;
use gtk::prelude::*;

use crate::battle::messages;

/// Has a screen reader call `widget` by `name`, and then read those of `details` that are not empty.
///
/// Setting a tooltip replaces the details, so this must come after that.
pub(super) fn describe(widget: &impl IsA<gtk::Accessible>, name: &str, details: &[&str]) {
    let details = messages::lines(details);
    widget.update_property(&[Property::Label(name), Property::Description(&details)]);
}

/// Gives `button` a `tooltip` that changes in a match. Its content holds it: on the button it would
/// become the description for an instant, which a screen reader would say at every change.
pub(super) fn set_tooltip(button: &impl IsA<gtk::Button>, tooltip: &str) {
    if let Some(content) = button.as_ref().child() {
        content.set_tooltip_text(Some(tooltip));
    }
}
