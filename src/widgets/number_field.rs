//! Makes a spin button beside a drawing area keep the keyboard only while the user types in it.

use std::cell::Cell;

use gtk::prelude::*;
use gtk::{gdk, glib};

use super::stroke;
use super::widget_tree::children;

/// The most characters that the field takes: more than any of its numbers has.
const MAX_LENGTH: i32 = 12;

/// Has `field` give the keyboard to `home` after a click on its buttons, Enter or Escape, and keep
/// its value when it is left without a number.
pub(crate) fn set_up(field: &gtk::SpinButton, home: &impl IsA<gtk::Widget>) {
    let home = home.upcast_ref::<gtk::Widget>().downgrade();
    let go_home = move || {
        home.upgrade().map(|home| home.grab_focus());
    };
    // Or it would refuse a comma and a unit, and take `2,5` for 25.
    field.set_numeric(false);
    field.connect_input(|field| {
        let number = parse(&field.text());
        if number.is_none() && !field.text().is_empty() {
            field.error_bell();
        }
        Some(Ok(number.unwrap_or(field.value())))
    });
    for part in children(field.upcast_ref()) {
        if let Some(text) = part.downcast_ref::<gtk::Text>() {
            text.set_max_length(MAX_LENGTH);
            select_on_first_click(text);
        } else {
            // A press on + or − focuses the field, whatever `focus-on-click` says.
            part.add_controller(stroke::on_release(go_home.clone()));
        }
    }
    field.add_controller(wheel(field));
    field.add_controller(keys(field, go_home));
}

/// Gives the keyboard to `home` on a click anywhere in `area` but on a field.
///
/// A toolbar's buttons do not take the keyboard, so it would stay in a field that was typed in.
pub(crate) fn leave_on_click(area: &impl IsA<gtk::Widget>, home: &impl IsA<gtk::Widget>) {
    let home = home.upcast_ref::<gtk::Widget>().downgrade();
    let click = gtk::GestureClick::builder().button(0).build();
    click.set_propagation_phase(gtk::PropagationPhase::Capture);
    click.connect_pressed(move |click, _, x, y| {
        let area = click.widget();
        let clicked = area.and_then(|area| area.pick(x, y, gtk::PickFlags::DEFAULT));
        let field = clicked.and_then(|clicked| clicked.ancestor(gtk::Editable::static_type()));
        if let (None, Some(home)) = (field, home.upgrade()) {
            home.grab_focus();
        }
    });
    area.add_controller(click);
}

/// The whole number nearest to `text`, which may have a decimal comma and end in a unit.
fn parse(text: &str) -> Option<f64> {
    let number = text.trim_end_matches(|last: char| !last.is_ascii_digit());
    let number: f64 = number.trim().replace(',', ".").parse().ok()?;
    Some(number.round())
}

/// Makes the click that brings the keyboard to `text` select it, so that typing replaces it.
fn select_on_first_click(text: &gtk::Text) {
    let had_keyboard = Cell::new(false);
    let events = gtk::EventControllerLegacy::new();
    events.set_propagation_phase(gtk::PropagationPhase::Capture);
    events.connect_event(glib::clone!(
        #[weak]
        text,
        #[upgrade_or]
        glib::Propagation::Proceed,
        move |_, event| {
            match event.event_type() {
                gdk::EventType::ButtonPress => had_keyboard.set(text.is_focus()),
                gdk::EventType::ButtonRelease if !had_keyboard.get() => text.select_region(0, -1),
                _ => {}
            }
            glib::Propagation::Proceed
        }
    ));
    text.add_controller(events);
}

/// Steps `field` by the wheel, as it would itself, but without focusing it.
fn wheel(field: &gtk::SpinButton) -> gtk::EventControllerScroll {
    use gtk::EventControllerScrollFlags as Flags;
    let wheel = gtk::EventControllerScroll::new(Flags::VERTICAL | Flags::DISCRETE);
    wheel.set_propagation_phase(gtk::PropagationPhase::Capture);
    let steps = field.adjustment();
    wheel.connect_scroll(move |_, _, notches| {
        steps.set_value(steps.value() - notches * steps.step_increment());
        glib::Propagation::Stop
    });
    wheel
}

/// Calls `leave` on Enter, which keeps what was typed, and on Escape, which drops it.
fn keys(field: &gtk::SpinButton, leave: impl Fn() + 'static) -> gtk::EventControllerKey {
    let keys = gtk::EventControllerKey::new();
    keys.set_propagation_phase(gtk::PropagationPhase::Capture);
    keys.connect_key_pressed(glib::clone!(
        #[weak]
        field,
        #[upgrade_or]
        glib::Propagation::Proceed,
        move |_, key, _, _| {
            match key {
                gdk::Key::Return | gdk::Key::KP_Enter => {}
                gdk::Key::Escape => field.set_text(""),
                _ => return glib::Propagation::Proceed,
            }
            field.update();
            leave();
            glib::Propagation::Stop
        }
    ));
    keys
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_may_have_a_comma_and_a_unit() {
        let typed = ["50%", " 10 px", "2,5", "7.4", "", "px", "1/2"];
        assert_eq!(
            typed.map(parse),
            [Some(50.), Some(10.), Some(3.), Some(7.), None, None, None]
        );
    }
}
