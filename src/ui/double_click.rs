//! Keeps the second half of a double click from the screen that the first half opened.

use std::cell::Cell;

use gtk::prelude::*;
use gtk::subclass::prelude::*;
use gtk::{gdk, glib};
use kurbo::Point;

use super::BattlePage;

/// The latest press of a button of the mouse.
#[derive(Default)]
pub(super) struct LastPress {
    time_and_place: Cell<Option<(u32, Point)>>,
    /// Whether another screen has come since.
    pub(super) is_outdated: Cell<bool>,
}

impl BattlePage {
    /// Looks at each press before the buttons do. A click gesture would lose count as they take it.
    pub(super) fn guard_double_clicks(&self) {
        let events = gtk::EventControllerLegacy::new();
        events.set_propagation_phase(gtk::PropagationPhase::Capture);
        events.connect_event(|events, event| {
            let page = events.widget().and_downcast::<Self>();
            let is_press = event.event_type() == gdk::EventType::ButtonPress;
            let is_stray = is_press && page.and_then(|page| page.is_stray(event)) == Some(true);
            glib::Propagation::from(is_stray)
        });
        self.add_controller(events);
    }

    /// Notes `press`, and says whether it doubles a click that was made on another screen.
    fn is_stray(&self, press: &gdk::Event) -> Option<bool> {
        let (last, settings) = (&self.imp().last_press, self.settings());
        let (time, place) = (press.time(), Point::from(press.position()?));
        let is_outdated = last.is_outdated.take();
        let (last_time, last_place) = last.time_and_place.replace(Some((time, place)))?;
        let is_soon =
            time.wrapping_sub(last_time) < settings.gtk_double_click_time().unsigned_abs();
        let is_near = place.distance(last_place) <= settings.gtk_double_click_distance().into();
        Some(is_outdated && is_soon && is_near)
    }
}
