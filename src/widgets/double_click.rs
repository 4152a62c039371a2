//! Keeps the second half of a double click from the screen that the first half opened.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use gtk::prelude::*;
use gtk::{gdk, glib};
use kurbo::Point;

/// The longest that the two halves of a double click may be apart, by the user's `settings`.
pub(crate) fn interval(settings: &gtk::Settings) -> Duration {
    Duration::from_millis(settings.gtk_double_click_time().unsigned_abs().into())
}

/// Follows the presses of the mouse or a finger on a widget that shows one screen after another.
#[derive(Default)]
pub(crate) struct DoubleClickGuard {
    /// The time and the place of the latest press.
    last_press: Cell<Option<(u32, Point)>>,
    /// Whether another screen has come since.
    is_outdated: Cell<bool>,
}

impl DoubleClickGuard {
    /// Looks at each press on `widget` before its buttons do. A click gesture would lose count as
    /// they take it.
    pub(crate) fn watch(self: &Rc<Self>, widget: &impl IsA<gtk::Widget>) {
        let (guard, settings) = (self.clone(), widget.settings());
        let events = gtk::EventControllerLegacy::new();
        events.set_propagation_phase(gtk::PropagationPhase::Capture);
        events.connect_event(move |_, event| {
            let is_press = matches!(
                event.event_type(),
                gdk::EventType::ButtonPress | gdk::EventType::TouchBegin
            );
            glib::Propagation::from(is_press && guard.is_stray(event, &settings) == Some(true))
        });
        widget.add_controller(events);
    }

    /// Notes that another screen is showing.
    pub(crate) fn screen_changed(&self) {
        self.is_outdated.set(true);
    }

    /// Notes `press`, and says whether it doubles a click that was made on another screen.
    fn is_stray(&self, press: &gdk::Event, settings: &gtk::Settings) -> Option<bool> {
        let (time, place) = (press.time(), Point::from(press.position()?));
        let is_outdated = self.is_outdated.take();
        let (last_time, last_place) = self.last_press.replace(Some((time, place)))?;
        let is_soon =
            Duration::from_millis(time.wrapping_sub(last_time).into()) < interval(settings);
        let is_near = place.distance(last_place) <= settings.gtk_double_click_distance().into();
        Some(is_outdated && is_soon && is_near)
    }
}
