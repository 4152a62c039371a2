//! Strokes of the mouse, a pen or a finger on a widget, each of which says how it ended.
//!
//! GTK's drag gesture will not do: it reports a reset as an end, with no start point, and it resets
//! itself when a busy program gets a click's press only after the button is up again.

mod tracker;

use std::cell::RefCell;
use std::rc::Rc;

use gtk::gdk::{self, EventType, ModifierType};
use gtk::glib;
use gtk::prelude::*;
use kurbo::{Point, Vec2};

pub(crate) use self::tracker::{Button, Phase};
use self::tracker::{Contact, DeviceEvent, Tracker};
use super::widget_tree::point_in;

/// The buttons that, while held, keep another from starting a stroke.
const BUTTONS: ModifierType = ModifierType::BUTTON1_MASK
    .union(ModifierType::BUTTON2_MASK)
    .union(ModifierType::BUTTON3_MASK);

/// One step of a stroke, in the widget's coordinates.
pub(crate) struct Stroke {
    pub(crate) button: Button,
    pub(crate) phase: Phase,
    /// Whether Shift is down.
    pub(crate) shift: bool,
    /// When it happened, in milliseconds from any start.
    pub(crate) millis: u32,
    /// How hard a tablet's pen presses, from 0 to 1.
    pub(crate) pressure: Option<f64>,
}

/// Calls `handler` for each step of each stroke on `widget`.
pub(crate) fn connect<W: IsA<gtk::Widget>>(widget: &W, handler: impl Fn(&W, Stroke) + 'static) {
    let tracker = RefCell::new(Tracker::default());
    let feed = Rc::new(
        move |widget: &W, input: DeviceEvent, event: Option<&gdk::Event>| {
            let shift = event
                .is_some_and(|event| event.modifier_state().contains(ModifierType::SHIFT_MASK));
            let (millis, pressure) = (
                event.map_or(0, gdk::Event::time),
                event.and_then(pressure_of),
            );
            let steps = tracker.borrow_mut().take(input);
            for (button, phase) in steps {
                handler(
                    widget,
                    Stroke {
                        button,
                        phase,
                        shift,
                        millis,
                        pressure,
                    },
                );
            }
        },
    );
    let events = gtk::EventControllerLegacy::new();
    events.connect_event(glib::clone!(
        #[strong]
        feed,
        move |events, event| {
            if let Some(widget) = events.widget().and_downcast::<W>()
                && let Some(input) = input_of(event, widget.upcast_ref())
            {
                feed(&widget, input, Some(event));
            }
            glib::Propagation::Proceed
        }
    ));
    widget.add_controller(events);
    widget.connect_unmap(move |widget| feed(widget, DeviceEvent::Lost, None));
}

/// A controller that calls `handler` as a press ends, even on a button inside its widget.
pub(crate) fn on_release(handler: impl Fn() + 'static) -> gtk::EventControllerLegacy {
    let events = gtk::EventControllerLegacy::new();
    events.set_propagation_phase(gtk::PropagationPhase::Capture);
    events.connect_event(move |_, event| {
        if matches!(
            event.event_type(),
            EventType::ButtonRelease | EventType::TouchEnd
        ) {
            handler();
        }
        glib::Propagation::Proceed
    });
    events
}

/// What `event` means for a stroke on `widget`.
fn input_of(event: &gdk::Event, widget: &gtk::Widget) -> Option<DeviceEvent> {
    let is_held = || event.modifier_state().intersects(BUTTONS);
    let at = || point_in(widget, event.position()?.into());
    Some(match event.event_type() {
        EventType::ButtonPress | EventType::TouchBegin => {
            let contact = contact_of(event)?;
            // A finger's own state counts it as a held button.
            let is_alone = !matches!(contact, Contact::Button(_)) || !is_held();
            DeviceEvent::Down {
                contact,
                at: at()?,
                is_alone,
            }
        }
        // GTK makes these up after a layout, from a state that may be ahead of the real events.
        EventType::MotionNotify if event.time() == gdk::CURRENT_TIME => return None,
        EventType::MotionNotify => DeviceEvent::Motion {
            points: passed_points(event, at()?),
            is_held: is_held(),
        },
        EventType::TouchUpdate => DeviceEvent::Slide(contact_of(event)?, at()?),
        EventType::ButtonRelease | EventType::TouchEnd => {
            DeviceEvent::Up(contact_of(event)?, at()?)
        }
        EventType::TouchCancel | EventType::GrabBroken => DeviceEvent::Lost,
        _ => return None,
    })
}

/// How hard a pen presses in `event`. Some mice and touchpads report a pressure that means nothing.
fn pressure_of(event: &gdk::Event) -> Option<f64> {
    let is_pen = event.device()?.source() == gdk::InputSource::Pen || event.device_tool().is_some();
    event
        .axis(gdk::AxisUse::Pressure)
        .filter(|pressure| is_pen && pressure.is_finite())
}

/// The button or the finger that `event` is about.
fn contact_of(event: &gdk::Event) -> Option<Contact> {
    if let Some(touch) = event.downcast_ref::<gdk::TouchEvent>() {
        let is_first = touch.is_emulating_pointer();
        return Some(if is_first {
            Contact::FirstFinger
        } else {
            Contact::LaterFinger
        });
    }
    Some(Contact::Button(
        match event.downcast_ref::<gdk::ButtonEvent>()?.button() {
            gdk::BUTTON_PRIMARY => Button::Primary,
            gdk::BUTTON_MIDDLE => Button::Middle,
            gdk::BUTTON_SECONDARY => Button::Secondary,
            _ => Button::Other,
        },
    ))
}

/// The points that `motion` passed on its way to `at`, with `at` last.
///
/// GTK merges all motion within a frame into one event, which would straighten a quick wave.
fn passed_points(motion: &gdk::Event, at: Point) -> Vec<Point> {
    const X: usize = 1;
    const Y: usize = 2;
    let to_widget = motion
        .position()
        .map_or(Vec2::ZERO, |in_window| at - Point::from(in_window));
    let history = motion.history().into_iter();
    history
        .filter(|past| past.flags().contains(gdk::AxisFlags::X | gdk::AxisFlags::Y))
        .map(|past| Point::new(past.axes()[X], past.axes()[Y]) + to_widget)
        .chain([at])
        .collect()
}
