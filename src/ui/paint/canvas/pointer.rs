//! Turns the mouse, a pen or a finger into calls on the editor.

use gtk::prelude::*;
use gtk::subclass::prelude::*;
use gtk::{gdk, glib};
use kurbo::{Point, Vec2};

use super::Canvas;
use super::keyboard::Mode;
use crate::paint::editor::{Editor, Grip, Request};
use crate::paint::frame::Handle;
use crate::paint::tools::{Pointer, Tool};

impl Canvas {
    /// Listens to the pointer.
    pub(super) fn set_up_pointer(&self) {
        let drag = gtk::GestureDrag::new();
        drag.connect_drag_begin(|drag, x, y| {
            on_canvas(drag, |canvas| {
                canvas.stop_keyboard_pointer();
                canvas.show_focus_ring(false);
                canvas.press(Point::new(x, y), has_shift(drag));
            });
        });
        drag.connect_drag_update(|drag, x, y| {
            on_canvas(drag, |canvas| {
                canvas.follow(
                    &passed_points(drag, dragged_to(drag, x, y)),
                    has_shift(drag),
                )
            });
        });
        drag.connect_drag_end(|drag, x, y| {
            on_canvas(drag, |canvas| {
                canvas.release(dragged_to(drag, x, y), has_shift(drag))
            });
        });

        let motion = gtk::EventControllerMotion::new();
        motion.connect_motion(glib::clone!(
            #[weak]
            drag,
            move |motion, x, y| {
                if !drag.is_active() {
                    on_canvas(motion, |canvas| {
                        canvas.mouse_moved(Point::new(x, y), has_shift(motion))
                    });
                }
            }
        ));
        motion.connect_leave(|motion| on_canvas(motion, Self::mouse_left));

        let click = gtk::GestureClick::builder().button(0).build();
        click.connect_released(|click, count, x, y| {
            on_canvas(click, |canvas| match click.current_button() {
                gdk::BUTTON_PRIMARY if count == 2 => canvas.double_click(Point::new(x, y)),
                gdk::BUTTON_SECONDARY => canvas.right_click(Point::new(x, y)),
                _ => {}
            });
        });
        self.add_controller(drag);
        self.add_controller(motion);
        self.add_controller(click);
    }

    /// The page's point under the pointer, while it is over the canvas.
    pub(crate) fn hovered(&self) -> Option<Point> {
        self.imp().pointer.get().map(|at| self.view().to_page(at))
    }

    /// The pointer at the canvas's point `at`, as the editor takes it.
    fn pointer(&self, at: Point, shift: bool) -> Pointer {
        Pointer {
            at: self.view().to_page(at),
            pixel: 1.0 / self.view().zoom(),
            shift,
        }
    }

    /// The button went down at the canvas's point `at`.
    pub(super) fn press(&self, at: Point, shift: bool) {
        self.grab_focus();
        let pointer = self.pointer(at, shift);
        match self.command(|editor| editor.press(pointer)) {
            Some(Request::Fill) => self.fill(pointer.at),
            Some(Request::Pick) => self.pick(pointer.at, shift),
            Some(Request::Text) => {
                self.emit_by_name("text-wanted", &[&pointer.at.x, &pointer.at.y])
            }
            None => {}
        }
    }

    /// The pointer passed through the canvas's `points`.
    pub(super) fn follow(&self, points: &[Point], shift: bool) {
        self.imp().pointer.set(points.last().copied());
        if self.editor().is_busy() {
            self.edit(|editor| {
                for &at in points {
                    editor.motion(self.pointer(at, shift));
                }
            });
        } else {
            self.update_cursor();
            // Only the eraser's ring and the keyboard's cross are drawn at the pointer.
            if self.editor().tool() == Tool::Eraser || self.imp().keyboard.get() != Mode::Off {
                self.queue_draw();
            }
        }
    }

    /// The button came up at the canvas's point `at`.
    pub(super) fn release(&self, at: Point, shift: bool) {
        self.edit(|editor| editor.release(self.pointer(at, shift)));
    }

    /// The mouse moved with no button down.
    fn mouse_moved(&self, at: Point, shift: bool) {
        // GTK repeats the last motion after each layout, which must not end drawing by keyboard.
        let has_moved = self.imp().mouse.replace(Some(at)) != Some(at);
        // Nor may a brush of the touchpad take over a stroke while Space is down.
        if has_moved && self.imp().keyboard.get() != Mode::Pressing {
            self.stop_keyboard_pointer();
            self.follow(&[at], shift);
            self.emit_by_name::<()>("hover", &[]);
        }
    }

    /// The mouse left the canvas.
    fn mouse_left(&self) {
        self.imp().mouse.set(None);
        if self.imp().keyboard.get() == Mode::Off {
            self.follow(&[], false);
            self.emit_by_name::<()>("hover", &[]);
        }
    }

    /// With the selection tool, a double click on a text edits it.
    fn double_click(&self, at: Point) {
        let pointer = self.pointer(at, false);
        if self.editor().tool() == Tool::Select
            && self.edit(|editor| editor.select_text(pointer.at))
        {
            self.emit_by_name::<()>("text-wanted", &[&pointer.at.x, &pointer.at.y]);
        }
    }

    /// A right click cancels what is being drawn, as in Paint, or else opens the context menu.
    fn right_click(&self, at: Point) {
        if self.editor().is_busy() {
            return self.edit(Editor::cancel);
        }
        self.command(|editor| editor.select_under(self.pointer(at, false)));
        self.emit_by_name::<()>("menu-wanted", &[&at.x, &at.y]);
    }

    /// Gives the pointer the shape that says what a press would do.
    pub(super) fn update_cursor(&self) {
        let editor = self.editor();
        let name = match (editor.tool(), self.imp().pointer.get()) {
            (Tool::Select, _) if editor.is_busy() => return,
            (Tool::Select, at) => match at.and_then(|at| editor.grip(self.pointer(at, false))) {
                None => "default",
                Some(Grip::Shape(_) | Grip::Selection) => "move",
                Some(Grip::Handle(Handle::Vertex(_))) => "crosshair",
                Some(Grip::Handle(Handle::Rotate)) => "grab",
                Some(Grip::Handle(Handle::Scale(0, _))) => "ns-resize",
                Some(Grip::Handle(Handle::Scale(_, 0))) => "ew-resize",
                Some(Grip::Handle(Handle::Scale(across, down))) if across == down => "nwse-resize",
                Some(Grip::Handle(Handle::Scale(..))) => "nesw-resize",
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

/// Whether Shift is down during the event that `controller` is handling.
fn has_shift(controller: &impl IsA<gtk::EventController>) -> bool {
    controller
        .current_event_state()
        .contains(gdk::ModifierType::SHIFT_MASK)
}

/// Where a drag that has gone `x` and `y` from its start is.
fn dragged_to(drag: &gtk::GestureDrag, x: f64, y: f64) -> Point {
    Point::from(drag.start_point().unwrap_or_default()) + Vec2::new(x, y)
}

/// The points that a drag passed on its way to `at`, with `at` last.
///
/// GTK merges all motion within a frame into one event, which would straighten a quick wave.
fn passed_points(drag: &gtk::GestureDrag, at: Point) -> Vec<Point> {
    const X: usize = 1;
    const Y: usize = 2;
    let mut points = Vec::new();
    if let Some(event) = drag.current_event()
        && event.event_type() == gdk::EventType::MotionNotify
        && let Some(in_window) = event.position()
    {
        let to_canvas = at - Point::from(in_window);
        let placed = event
            .history()
            .into_iter()
            .filter(|past| past.flags().contains(gdk::AxisFlags::X | gdk::AxisFlags::Y));
        points.extend(placed.map(|past| Point::new(past.axes()[X], past.axes()[Y]) + to_canvas));
    }
    points.push(at);
    points
}
