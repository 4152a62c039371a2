//! The buttons that stand for actions, and the box of tools and shapes.

use gtk::prelude::*;
use gtk::{gdk, glib};

use super::action::Action;
use super::action_icons::{icon_of, large_icon, letter_icon};
use crate::widgets::accessible;
use crate::widgets::widget_tree::children;

/// How many buttons are in a row of the toolbox.
const ROW: i32 = 4;

/// Gives a button with no text a tooltip and a name for screen readers.
pub(super) fn describe(button: &impl IsA<gtk::Widget>, name: &str) {
    let button = button.upcast_ref();
    button.set_tooltip_text(Some(name));
    // Or its picture would be part of its name, as "GtkImage".
    button.reset_relation(gtk::AccessibleRelation::LabelledBy);
    button.update_property(&[gtk::accessible::Property::Label(name)]);
    // The canvas keeps the keyboard, so that the arrows and Enter go on working.
    button.set_focus_on_click(false);
}

/// Calls `handler` when `button` is clicked with the secondary button.
pub(super) fn connect_right_clicked(
    button: &gtk::Button,
    handler: impl Fn(&gtk::Button) + 'static,
) {
    let click = gtk::GestureClick::builder()
        .button(gdk::BUTTON_SECONDARY)
        .build();
    click.connect_pressed(glib::clone!(
        #[weak]
        button,
        move |_, _, _, _| handler(&button)
    ));
    button.add_controller(click);
}

/// A button for `action`, with its icon.
pub(super) fn button(action: Action) -> gtk::Button {
    let toggle = |give_role: fn(&gtk::ToggleButton)| {
        let button = gtk::ToggleButton::new();
        give_role(&button);
        button.upcast()
    };
    let button = match action {
        Action::Grid | Action::Answer | Action::HideAnswers => toggle(accessible::as_check_box),
        _ if action.is_one_of_several() => toggle(accessible::as_radio_button),
        _ => gtk::Button::new(),
    };
    button.set_has_frame(false);
    button.set_child(Some(&icon_of(action)));
    button.set_detailed_action_name(&action.detailed_name());
    let name = action.short_label();
    describe(&button, &name);
    if let Some(chord) = action.keys().first() {
        let keys = chord.label();
        button.set_tooltip_text(Some(&format!("{name} ({keys})")));
    }
    button
}

/// Adds to `row` one of a group of buttons, of which one at most is pressed in.
pub(super) fn add_choice(
    row: &gtk::Box,
    button: &gtk::ToggleButton,
    on_click: impl Fn() + 'static,
) {
    accessible::as_radio_button(button);
    button.set_group(row.first_child().and_downcast_ref::<gtk::ToggleButton>());
    button.connect_clicked(move |_| on_click());
    row.append(button);
}

/// Presses in the button at `index` of `group`, and no other.
pub(super) fn show_choice(group: &impl IsA<gtk::Widget>, index: Option<usize>) {
    let buttons =
        children(group.upcast_ref()).filter_map(|child| child.downcast::<gtk::ToggleButton>().ok());
    for (place, button) in buttons.enumerate() {
        button.set_active(Some(place) == index);
    }
}

/// Fills one `grid` of the toolbox with a button for each of `actions`.
pub(super) fn fill_grid(grid: &gtk::Grid, actions: &[Action]) {
    for (index, &action) in (0..).zip(actions) {
        grid.attach(&button(action), index % ROW, index / ROW, 1, 1);
    }
}

/// Like [`fill_grid`], with buttons that are twice as wide.
pub(super) fn fill_wide_grid(grid: &gtk::Grid, actions: &[Action]) {
    for (index, &action) in (0..).zip(actions) {
        grid.attach(&button(action), index % (ROW / 2), index / (ROW / 2), 1, 1);
    }
}

/// A button for `action`, with `caption` under its icon.
pub(super) fn captioned_button(action: Action, caption: &str) -> gtk::Button {
    let (button, content) = (button(action), gtk::Box::new(gtk::Orientation::Vertical, 0));
    content.append(&large_icon(action));
    content.append(
        &gtk::Label::builder()
            .label(caption)
            .css_classes(["caption"])
            .build(),
    );
    button.set_child(Some(&content));
    // Or a screen reader would say the caption, and not the whole name.
    button.reset_relation(gtk::AccessibleRelation::LabelledBy);
    button
}

/// Draws `initial` on the button of `grid` that inserts it.
pub(super) fn show_initial(grid: &gtk::Grid, initial: &str) {
    let name = Action::InsertInitial.detailed_name();
    let mut buttons =
        children(grid.upcast_ref()).filter_map(|child| child.downcast::<gtk::Button>().ok());
    if let Some(button) = buttons.find(|button| button.action_name().as_deref() == Some(&name)) {
        button.set_child(Some(&letter_icon(initial)));
    }
}
