//! The canvas's own keys. Arrows nudge the selection, or move a pointer that Space presses, so
//! that every tool works without a mouse.

use gtk::gdk::{Key, ModifierType};
use gtk::prelude::*;
use gtk::subclass::prelude::*;
use kurbo::{Point, Vec2};

use super::pointer::on_canvas;
use super::request::Request;
use super::{Canvas, KeyboardPointer};
use crate::paint::model::editor::Editor;
use crate::paint::ui::keys::{self, CanvasKey};
use crate::widgets::css;
use crate::widgets::keyboard::Chord;

/// How far an arrow moves the keyboard's pointer, in screen pixels; with Ctrl, one.
const POINTER_STEP: f64 = 10.0;

impl Canvas {
    /// Listens to the keyboard.
    pub(super) fn set_up_keyboard(&self) {
        let keys = gtk::EventControllerKey::new();
        let table = keys::canvas();
        keys.connect_key_pressed(move |keys, key, _, held| {
            let key = table.find(Chord::pressed(keys, key));
            let shift = held.contains(ModifierType::SHIFT_MASK);
            key.inspect(|&key| on_canvas(keys, |canvas| canvas.key_pressed(key, shift)))
                .is_some()
                .into()
        });
        keys.connect_key_released(|keys, key, _, held| {
            if matches!(key, Key::space | Key::KP_Space) {
                on_canvas(keys, |canvas| {
                    canvas.space_released(held.contains(ModifierType::SHIFT_MASK))
                });
            }
        });
        self.add_controller(keys);
        // Space's release goes to wherever the keyboard went.
        let focus = gtk::EventControllerFocus::new();
        focus.connect_leave(|focus| on_canvas(focus, Self::space_lost));
        self.add_controller(focus);
    }

    /// Shows or hides the sign that the canvas has the keyboard.
    pub(super) fn show_focus_ring(&self, is_shown: bool) {
        css::set_class(self, "tabbed-to", is_shown);
    }

    /// Does what `key` asks for, with or without `shift`.
    fn key_pressed(&self, key: CanvasKey, shift: bool) {
        match key {
            CanvasKey::Arrow(direction) => self.arrow(direction, shift, false),
            CanvasKey::FineArrow(direction) => self.arrow(direction, shift, true),
            CanvasKey::Click => self.space_pressed(shift),
            CanvasKey::Finish => self.enter(),
            CanvasKey::Cancel => {
                self.stop_keyboard_pointer();
                self.command(Editor::cancel);
            }
            CanvasKey::Select(way) => self.command(|editor| editor.select_next(way)),
            CanvasKey::ContextMenu => self.open_menu(),
        }
    }

    /// Nudges the selection along `direction`, or else moves the keyboard's pointer.
    fn arrow(&self, direction: Vec2, shift: bool, is_fine: bool) {
        let scene = self.scene();
        let zoom = self.view().zoom();
        let grid = self.editor().grid().map(|grid| grid.spacing);
        if self.imp().keyboard.get() == KeyboardPointer::Off && scene.frame.is_some() {
            // On a photo, one pixel of the page would be too little to see.
            let step =
                grid.unwrap_or((1.0 / zoom).round().max(1.0) * if shift { 10.0 } else { 1.0 });
            return self.command(|editor| editor.nudge(direction * step));
        }
        let step = if is_fine {
            1.0
        } else {
            grid.map_or(POINTER_STEP, |spacing| spacing * zoom)
        };
        let wanted = self.start_keyboard_pointer() + direction * step;
        let canvas = self.view().canvas();
        let at = Point::new(
            wanted.x.clamp(0.0, canvas.x1),
            wanted.y.clamp(0.0, canvas.y1),
        );
        if at != wanted {
            self.update_view(|view| view.pan(at - wanted));
        }
        self.move_pointer(&[at], shift);
        self.emit_by_name::<()>("hover", &[]);
    }

    /// Shows the keyboard's pointer, or presses it if it shows.
    fn space_pressed(&self, shift: bool) {
        let mode = self.imp().keyboard.get();
        let at = self.start_keyboard_pointer();
        if mode == KeyboardPointer::Pointing {
            self.imp().keyboard.set(KeyboardPointer::Pressing);
            self.press(at, shift);
        }
    }

    /// Lets go of the keyboard's pointer.
    fn space_released(&self, shift: bool) {
        if self.imp().keyboard.get() == KeyboardPointer::Pressing {
            self.imp().keyboard.set(KeyboardPointer::Pointing);
            self.release(self.start_keyboard_pointer(), shift);
        }
    }

    /// Takes back the press of the keyboard's pointer, if it is down.
    fn space_lost(&self) {
        if self.imp().keyboard.get() == KeyboardPointer::Pressing {
            self.imp().keyboard.set(KeyboardPointer::Pointing);
            self.edit(Editor::withdraw_press);
        }
    }

    /// Ends what is being drawn, or else edits the selected text.
    fn enter(&self) {
        let is_text = self.editor().selected_text().is_some();
        let was_busy = self.editor().is_busy();
        self.command(Editor::finish);
        if is_text && !was_busy {
            self.request(Request::Type {
                at: None,
                box_width: None,
            });
        }
    }

    /// Opens the context menu in the middle of the canvas.
    fn open_menu(&self) {
        let at = self.view().canvas().center();
        self.request(Request::ContextMenu(at));
    }

    /// Gives the pointer to the keyboard, and says where it is.
    fn start_keyboard_pointer(&self) -> Point {
        let imp = self.imp();
        let at = imp
            .pointer
            .get()
            .unwrap_or_else(|| self.view().canvas().center().round());
        imp.pointer.set(Some(at));
        if imp.keyboard.get() == KeyboardPointer::Off {
            imp.keyboard.set(KeyboardPointer::Pointing);
            self.emit_changed();
        }
        at
    }

    /// Gives the pointer back to the mouse.
    pub(super) fn stop_keyboard_pointer(&self) {
        if self.imp().keyboard.replace(KeyboardPointer::Off) != KeyboardPointer::Off {
            self.imp().pointer.set(self.imp().mouse.get());
            self.emit_changed();
        }
    }

    /// Whether the keyboard has the pointer.
    pub(crate) fn is_pointing_by_keyboard(&self) -> bool {
        self.imp().keyboard.get() != KeyboardPointer::Off
    }
}
