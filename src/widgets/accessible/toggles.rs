//! Has a screen reader say whether a toggle button is pressed in.
//!
//! GTK 4.8 calls it a push button, whose state Orca never says. A role can be changed only until
//! its widget first shows.

use gtk::accessible::State;
use gtk::prelude::*;
use gtk::{AccessibleRole, AccessibleTristate};

/// Has `button`, which is on or off by itself, heard as a check box.
pub(crate) fn as_check_box(button: &impl IsA<gtk::ToggleButton>) {
    give_role(button.as_ref(), AccessibleRole::Checkbox);
}

/// Has `button`, which is one of several choices, heard as a radio button.
pub(crate) fn as_radio_button(button: &impl IsA<gtk::ToggleButton>) {
    give_role(button.as_ref(), AccessibleRole::Radio);
}

/// Gives `button` a `role` that is checked or not, unless GTK has one for toggle buttons.
fn give_role(button: &gtk::ToggleButton, role: AccessibleRole) {
    if gtk::minor_version() < 10 {
        button.set_property("accessible-role", role);
        update_checked(button);
        button.connect_toggled(update_checked);
    }
}

/// Calls `button` checked while it is pressed in.
fn update_checked(button: &gtk::ToggleButton) {
    button.update_state(&[State::Checked(if button.is_active() {
        AccessibleTristate::True
    } else {
        AccessibleTristate::False
    })]);
}
