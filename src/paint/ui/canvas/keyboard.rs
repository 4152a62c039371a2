//! The canvas's own keys. Arrows nudge the selection, or move a pointer that Space presses, so
//! that every tool works without a mouse.

use gtk::gdk::{Key, ModifierType};
use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;
use kurbo::{Point, Vec2};

use super::Canvas;
use super::pointer::on_canvas;
use crate::paint::model::editor::{Editor, Stacking};

/// How far an arrow moves the keyboard's pointer, in screen pixels; with Ctrl, one.
const POINTER_STEP: f64 = 10.0;

/// Whether the keyboard has the pointer.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum KeyboardPointer {
    #[default]
    Off,
    Pointing,
    /// Space is down, as a button would be.
    Pressing,
}

impl Canvas {
    /// Listens to the keyboard.
    pub(super) fn set_up_keyboard(&self) {
        let keys = gtk::EventControllerKey::new();
        keys.connect_key_pressed(|keys, key, _, held| {
            glib::Propagation::from(on_canvas(keys, |canvas| canvas.key_pressed(key, held)))
        });
        keys.connect_key_released(|keys, key, _, held| {
            if key == Key::space {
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
        if is_shown {
            self.add_css_class("tabbed-to");
        } else {
            self.remove_css_class("tabbed-to");
        }
    }

    /// Handles a key; `false` if it is not the canvas's.
    fn key_pressed(&self, key: Key, held: ModifierType) -> bool {
        let shift = held.contains(ModifierType::SHIFT_MASK);
        match key {
            _ if held.contains(ModifierType::ALT_MASK) => return false,
            Key::Left | Key::KP_Left => self.arrow(Vec2::new(-1., 0.), held),
            Key::Right | Key::KP_Right => self.arrow(Vec2::new(1., 0.), held),
            Key::Up | Key::KP_Up => self.arrow(Vec2::new(0., -1.), held),
            Key::Down | Key::KP_Down => self.arrow(Vec2::new(0., 1.), held),
            _ if held.contains(ModifierType::CONTROL_MASK) => return false,
            Key::space => self.space_pressed(shift),
            Key::Return | Key::KP_Enter => self.enter(),
            Key::Escape => {
                self.stop_keyboard_pointer();
                self.command(Editor::cancel);
            }
            Key::Page_Up => self.command(|editor| editor.select_next(Stacking::Raise)),
            Key::Page_Down => self.command(|editor| editor.select_next(Stacking::Lower)),
            Key::Menu => self.open_menu(),
            Key::F10 if shift => self.open_menu(),
            _ => return false,
        }
        true
    }

    /// Nudges the selection along `direction`, or else moves the keyboard's pointer.
    fn arrow(&self, direction: Vec2, held: ModifierType) {
        let scene = self.scene();
        let shift = held.contains(ModifierType::SHIFT_MASK);
        let zoom = self.view().zoom();
        let grid = scene.grid.map(|grid| grid.spacing);
        if self.imp().keyboard.get() == KeyboardPointer::Off && scene.frame.is_some() {
            // On a photo, one pixel of the page would be too little to see.
            let step =
                grid.unwrap_or((1.0 / zoom).round().max(1.0) * if shift { 10.0 } else { 1.0 });
            return self.command(|editor| editor.nudge(direction * step));
        }
        let step = if held.contains(ModifierType::CONTROL_MASK) {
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
        self.follow(&[at], shift);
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
            self.emit_by_name::<()>("text-wanted", &[&0.0, &0.0]);
        }
    }

    /// Opens the context menu in the middle of the canvas.
    fn open_menu(&self) {
        let at = self.view().canvas().center();
        self.emit_by_name::<()>("menu-wanted", &[&at.x, &at.y]);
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
