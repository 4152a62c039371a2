//! Style classes that come and go.

use gtk::prelude::*;

/// Gives `widget` the style `class`, or takes it away.
pub(crate) fn set_class(widget: &impl IsA<gtk::Widget>, class: &str, wanted: bool) {
    if wanted {
        widget.add_css_class(class);
    } else {
        widget.remove_css_class(class);
    }
}
