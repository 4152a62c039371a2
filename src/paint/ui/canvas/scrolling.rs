//! Zooming and panning: the wheel, a pinch and the scroll bars.

use std::cell::Cell;
use std::rc::Rc;

use gtk::prelude::*;
use gtk::subclass::prelude::*;
use gtk::{gdk, glib};
use kurbo::{Point, Vec2};

use super::Canvas;
use super::pointer::on_canvas;

/// How far a notch of the wheel scrolls, in screen pixels.
const NOTCH: f64 = 60.0;

/// How much a notch of the wheel zooms.
const ZOOM_PER_NOTCH: f64 = 1.25;

/// The directions of the two scroll bars.
const AXES: [Vec2; 2] = [Vec2::new(1., 0.), Vec2::new(0., 1.)];

impl Canvas {
    /// Listens to whatever zooms or pans.
    pub(super) fn set_up_scrolling(&self) {
        let wheel = gtk::EventControllerScroll::new(gtk::EventControllerScrollFlags::BOTH_AXES);
        wheel.connect_scroll(|wheel, x, y| {
            // A touchpad counts in pixels, and a wheel in notches.
            let notch = if wheel.unit() == gdk::ScrollUnit::Wheel {
                1.0
            } else {
                1.0 / NOTCH
            };
            on_canvas(wheel, |canvas| {
                canvas.scroll(Vec2::new(x, y) * notch, wheel.current_event_state())
            });
            glib::Propagation::Stop
        });
        self.add_controller(wheel);
        self.add_controller(pinch());

        for (adjustment, axis) in self.imp().adjustments.iter().zip(AXES) {
            adjustment.connect_value_changed(glib::clone!(
                #[weak(rename_to = canvas)]
                self,
                move |adjustment| {
                    let shift = -canvas.view().scrollable().origin().to_vec2().dot(axis)
                        - adjustment.value();
                    // Less than a pixel is only the echo of `update_adjustments`.
                    if shift.abs() >= 1.0 && adjustment.upper() > adjustment.page_size() {
                        canvas.update_view(|view| view.pan(axis * shift));
                    }
                }
            ));
        }
    }

    /// Two scroll bars to lay over the canvas's edges. Each shows only when the page overflows.
    pub(crate) fn scroll_bars(&self) -> [gtk::Scrollbar; 2] {
        let [across, down] = &self.imp().adjustments;
        let bars = [
            gtk::Scrollbar::builder()
                .adjustment(across)
                .valign(gtk::Align::End),
            gtk::Scrollbar::builder()
                .adjustment(down)
                .halign(gtk::Align::End)
                .orientation(gtk::Orientation::Vertical),
        ];
        bars.map(|bar| {
            let bar = bar.visible(false).build();
            bar.adjustment().connect_changed(glib::clone!(
                #[weak]
                bar,
                move |adjustment| {
                    bar.set_visible(adjustment.upper() > adjustment.page_size());
                }
            ));
            bar
        })
    }

    /// Makes the scroll bars follow the view.
    pub(super) fn update_adjustments(&self) {
        let all = self.view().scrollable();
        let canvas = self.view().canvas();
        for (adjustment, axis) in self.imp().adjustments.iter().zip(AXES) {
            let length = all.size().to_vec2().dot(axis);
            let shown = canvas.size().to_vec2().dot(axis);
            adjustment.configure(
                -all.origin().to_vec2().dot(axis),
                0.0,
                // Newer GTKs refuse a range that is shorter than what shows of it.
                length.floor().max(shown),
                NOTCH,
                shown * 0.9,
                shown,
            );
        }
    }

    /// Zooms about the pointer, or about the middle when the pointer is elsewhere.
    pub(crate) fn zoom_to(&self, zoom: f64) {
        let anchor = self
            .imp()
            .pointer
            .get()
            .unwrap_or(self.view().canvas().center());
        self.update_view(|view| view.zoom_to(zoom, anchor));
    }

    /// Pans by `notches` of the wheel; sideways with Shift, and zooms with Ctrl.
    fn scroll(&self, notches: Vec2, held: gdk::ModifierType) {
        if held.contains(gdk::ModifierType::CONTROL_MASK) {
            self.zoom_to(self.view().zoom() * ZOOM_PER_NOTCH.powf(-notches.y));
        } else if held.contains(gdk::ModifierType::SHIFT_MASK) {
            self.update_view(|view| view.pan(Vec2::new(notches.y, notches.x) * -NOTCH));
        } else {
            self.update_view(|view| view.pan(notches * -NOTCH));
        }
    }
}

/// Zooms with two fingers.
fn pinch() -> gtk::GestureZoom {
    let pinch = gtk::GestureZoom::new();
    let so_far = Rc::new(Cell::new(1.0));
    pinch.connect_begin(glib::clone!(
        #[strong]
        so_far,
        move |_, _| so_far.set(1.0)
    ));
    pinch.connect_scale_changed(move |pinch, scale| {
        let step = scale / so_far.replace(scale);
        let anchor = pinch.bounding_box_center().map(Point::from);
        if let Some(anchor) = anchor.filter(|_| step.is_normal()) {
            on_canvas(pinch, |canvas| {
                canvas.update_view(|view| view.zoom_to(view.zoom() * step, anchor))
            });
        }
    });
    pinch
}
