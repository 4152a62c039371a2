//! Turns the mouse, a pen or a finger into calls on the editor.

use gtk::gdk;
use gtk::prelude::*;
use gtk::subclass::prelude::*;
use kurbo::Point;

use super::request::{Request, TextAction};
use super::{Canvas, KeyboardPointer};
use crate::paint::model::editor::{ClickRequest, Editor, Grab};
use crate::paint::model::selection_frame::Handle;
use crate::paint::model::text_cursor::TextGrab;
use crate::paint::model::tools::{Pointer, Preview, Tool, Touch};
use crate::widgets::stroke::{self, Button, Phase, Stroke};

impl Canvas {
    /// Listens to the pointer.
    pub(super) fn set_up_pointer(&self) {
        stroke::connect(self, Self::on_stroke);

        let motion = gtk::EventControllerMotion::new();
        motion.connect_motion(|motion, x, y| {
            let held = motion.current_event_state();
            on_canvas(motion, |canvas| {
                canvas.mouse_moved(
                    Point::new(x, y),
                    held.contains(gdk::ModifierType::SHIFT_MASK),
                )
            });
        });
        motion.connect_leave(|motion| on_canvas(motion, Self::mouse_left));
        self.add_controller(motion);

        let click = gtk::GestureClick::new();
        click.connect_released(|click, count, x, y| {
            if count == 2 {
                on_canvas(click, |canvas| canvas.double_click(Point::new(x, y)));
            }
        });
        self.add_controller(click);
    }

    /// Draws with the primary button, pans with the middle one, and clicks with the secondary.
    fn on_stroke(
        &self,
        Stroke {
            button,
            phase,
            shift,
            millis,
            pressure,
        }: Stroke,
    ) {
        self.imp().touch.set(Touch { millis, pressure });
        let now = match &phase {
            Phase::Begin(at) => Some(*at),
            Phase::Move(points) => points.last().copied(),
            Phase::End(_) | Phase::Cancel | Phase::Interrupt => None,
        };
        let before = self.imp().stroke.replace(now);
        if button == Button::Primary && self.stroke_text(&phase, shift) {
            return;
        }
        match (button, phase) {
            (Button::Primary, Phase::Begin(at)) => {
                self.stop_keyboard_pointer();
                self.show_focus_ring(false);
                self.press(at, shift);
            }
            (Button::Primary, Phase::Move(points)) => {
                self.move_pointer(&points, shift);
                self.emit_by_name::<()>("hover", &[]);
            }
            (Button::Primary, Phase::End(at)) => self.release(at, shift),
            (Button::Primary, Phase::Cancel) => self.edit(Editor::abandon_gesture),
            (Button::Primary, Phase::Interrupt) => self.edit(Editor::withdraw_press),
            (Button::Middle, Phase::Move(_)) => {
                if let (Some(before), Some(now)) = (before, now) {
                    self.update_view(|view| view.pan(now - before));
                }
            }
            (Button::Secondary, Phase::End(at)) => self.right_click(at),
            _ => {}
        }
    }

    /// The page's point under the pointer, while it is over the canvas.
    pub(crate) fn hovered(&self) -> Option<Point> {
        self.imp().pointer.get().map(|at| self.view().to_page(at))
    }

    /// The pointer at the canvas's point `at`, as the editor takes it.
    pub(super) fn pointer(&self, at: Point, shift: bool) -> Pointer {
        Pointer {
            at: self.view().to_page(at),
            pixel: 1.0 / self.view().zoom(),
            shift,
            vertex: None,
            touch: self.imp().touch.get(),
        }
    }

    /// The button went down at the canvas's point `at`.
    pub(super) fn press(&self, at: Point, shift: bool) {
        self.imp()
            .was_picked
            .set(self.emit_by_name("pick", &[&at.x, &at.y]));
        if self.imp().was_picked.get() {
            return;
        }
        self.grab_focus();
        let pointer = self.pointer(at, shift);
        self.command(|editor| editor.press(pointer));
        self.sound_press();
    }

    /// The pointer passed through the canvas's `points`.
    pub(super) fn move_pointer(&self, points: &[Point], shift: bool) {
        self.imp().pointer.set(points.last().copied());
        if self.editor().is_busy() {
            self.move_gesture(points, shift);
        } else {
            self.update_cursor();
            // Only a ring, a stamp and the keyboard's cross are drawn at the pointer.
            if matches!(
                self.editor().tool(),
                Tool::Eraser | Tool::Brush | Tool::Stamp
            ) || self.is_pointing_by_keyboard()
            {
                self.queue_draw();
            }
        }
    }

    /// Takes the gesture in hand through the canvas's `points`.
    fn move_gesture(&self, points: &[Point], shift: bool) {
        let pass = |editor: &mut Editor| {
            for &at in points {
                editor.motion(self.pointer(at, shift));
            }
        };
        // A trail that only grows is no news to any other widget.
        if matches!(
            self.scene().preview,
            Preview::Stroke(_) | Preview::Brushed(..) | Preview::Erase(..)
        ) {
            pass(&mut self.imp().editor.borrow_mut());
            self.imp().scene.take();
            self.sound_stroke();
            self.queue_draw();
        } else {
            self.edit(pass);
        }
    }

    /// The button came up at the canvas's point `at`.
    pub(super) fn release(&self, at: Point, shift: bool) {
        // The gesture's last pixels stand in for its outcome until that is drawn, so they are
        // brought up to date now, and ended before another gesture can begin in the same frame.
        if self.imp().pointer.get() != Some(at) {
            self.move_gesture(&[at], shift);
        }
        self.update_screen();
        let request = self.edit(|editor| editor.release(self.pointer(at, shift)));
        self.update_screen();
        match request {
            Some(ClickRequest::Fill(point)) => self.fill(point),
            Some(ClickRequest::Pick(point)) => self.pick_colour(point, shift),
            Some(ClickRequest::Text(point)) => self.request(Request::Type {
                at: Some(point),
                box_width: None,
            }),
            Some(ClickRequest::TextBox(rect)) => self.request(Request::Type {
                at: Some(rect.origin()),
                box_width: Some(rect.width()),
            }),
            Some(ClickRequest::Pixelate(area)) => self.request(Request::Pixelate(area)),
            None => {}
        }
    }

    /// The mouse moved, which matters here unless it is making a stroke.
    fn mouse_moved(&self, at: Point, shift: bool) {
        if self.imp().stroke.get().is_some() {
            return;
        }
        // GTK repeats the last motion after each layout, which must not end drawing by keyboard.
        let has_moved = self.imp().mouse.replace(Some(at)) != Some(at);
        // Nor may a brush of the touchpad take over a stroke while Space is down.
        if has_moved && self.imp().keyboard.get() != KeyboardPointer::Pressing {
            self.stop_keyboard_pointer();
            self.move_pointer(&[at], shift);
            self.emit_by_name::<()>("hover", &[]);
        }
    }

    /// The mouse left the canvas.
    fn mouse_left(&self) {
        self.imp().mouse.set(None);
        if self.imp().keyboard.get() == KeyboardPointer::Off {
            self.move_pointer(&[], false);
            self.emit_by_name::<()>("hover", &[]);
        }
    }

    /// With the selection tool, a double click edits a text, or on a plane a shape's vertices. In a
    /// text that is being typed, it selects a word.
    fn double_click(&self, at: Point) {
        let (imp, at) = (self.imp(), self.pointer(at, false).at);
        let is_selecting = self.editor().tool() == Tool::Select && !imp.was_picked.get();
        let is_on_plane = self.editor().drawing().plane.is_some();
        match imp.text_grab.get() {
            Some(TextGrab::Letters) => {
                self.request(Request::PointAtText(TextAction::SelectWord, at))
            }
            None if is_selecting && self.edit(|editor| editor.select_text(at)) => {
                self.request(Request::Type {
                    at: Some(at),
                    box_width: None,
                })
            }
            None if is_selecting && is_on_plane && self.editor().has_vertices_selected() => {
                self.request(Request::EditVertices)
            }
            _ => {}
        }
    }

    /// A right click cancels what is being drawn, as in Paint, or else opens the context menu.
    fn right_click(&self, at: Point) {
        if self.editor().is_busy() {
            return self.edit(Editor::cancel);
        }
        self.command(|editor| editor.select_under(self.pointer(at, false)));
        self.request(Request::ContextMenu(at));
    }

    /// Gives the pointer the shape that says what a press would do.
    pub(super) fn update_cursor(&self) {
        let editor = self.editor();
        let pointer = self.imp().pointer.get();
        let on_text = pointer.and_then(|at| self.text_grab_at(at));
        let name = match (editor.tool(), pointer) {
            _ if on_text == Some(TextGrab::Width) => "ew-resize",
            _ if on_text.is_some() => "text",
            (Tool::Select, _) if editor.is_busy() => return,
            (Tool::Select, at) => match at.and_then(|at| editor.grab_at(self.pointer(at, false))) {
                None => "default",
                Some(Grab::Shape(_) | Grab::Selection) => "move",
                Some(Grab::Handle(Handle::Vertex(_))) => "crosshair",
                Some(Grab::Handle(Handle::Rotate)) => "grab",
                Some(Grab::Handle(Handle::Scale(0, _))) => "ns-resize",
                Some(Grab::Handle(Handle::Scale(_, 0))) => "ew-resize",
                Some(Grab::Handle(Handle::Scale(across, down))) if across == down => "nwse-resize",
                Some(Grab::Handle(Handle::Scale(..))) => "nesw-resize",
            },
            (Tool::Text, _) => "text",
            _ => "crosshair",
        };
        drop(editor);
        if self.cursor().and_then(|cursor| cursor.name()).as_deref() != Some(name) {
            self.set_cursor_from_name(Some(name));
        }
    }
}

/// Calls `handler` with the canvas that `controller` belongs to.
pub(super) fn on_canvas<T: Default>(
    controller: &impl IsA<gtk::EventController>,
    handler: impl FnOnce(&Canvas) -> T,
) -> T {
    controller
        .widget()
        .and_downcast_ref()
        .map(handler)
        .unwrap_or_default()
}
