//! The board: drawing it, and painting on it with the pointer or the keyboard.

use gtk::prelude::*;
use gtk::subclass::prelude::*;
use gtk::{gdk, glib};
use kurbo::Size;

use super::MazeEditor;
use crate::maze::{Appraisal, Direction, Draft, Key, Piece, Position};
use crate::render::maze::{EditorView, cell_at};
use crate::ui::maze::input::key_of;
use crate::words;

/// Where the keyboard's cursor starts.
const HOME: Position = Position { x: 1, y: 1 };

#[gtk::template_callbacks]
impl MazeEditor {
    /// Starts to paint, or with the right button to erase.
    #[template_callback]
    fn on_drag_begun(&self, x: f64, y: f64, gesture: &gtk::GestureDrag) {
        self.grab_focus();
        let Some(at) = self.cell_at(x, y) else {
            return;
        };
        let piece = match gesture.current_button() {
            gdk::BUTTON_PRIMARY => self.imp().brush.get(),
            gdk::BUTTON_SECONDARY => self.imp().draft.borrow().beneath(at),
            _ => return,
        };
        self.imp().cursor.set(Some(at));
        self.edit(|draft| draft.begin_stroke(piece, at));
    }

    /// Paints as far as the pointer has come.
    #[template_callback]
    fn on_dragged(&self, across: f64, down: f64, gesture: &gtk::GestureDrag) {
        let start = gesture.start_point();
        if let Some(at) = start.and_then(|(x, y)| self.cell_at(x + across, y + down)) {
            self.edit(|draft| draft.extend_stroke(at));
        }
    }

    /// Ends the stroke.
    #[template_callback]
    fn on_drag_ended(&self) {
        self.imp().draft.borrow_mut().end_stroke();
    }

    /// Puts the cursor under the pointer.
    #[template_callback]
    fn on_pointer_moved(&self, x: f64, y: f64) {
        // GTK also reports a pointer at rest, which must not take the cursor from the keys.
        let before = self.imp().pointer.replace(Some((x, y)));
        let moved = before.is_some_and(|before| before != (x, y));
        let at = self.cell_at(x, y);
        if moved && at != self.imp().cursor.get() {
            self.move_cursor(at);
        }
    }

    /// Hides the cursor.
    #[template_callback]
    fn on_pointer_left(&self) {
        self.move_cursor(None);
    }

    /// Moves the cursor, paints, erases, or picks a piece by its symbol.
    #[template_callback]
    fn on_key_pressed(
        &self,
        value: gdk::Key,
        _code: u32,
        state: gdk::ModifierType,
    ) -> glib::Propagation {
        use gdk::ModifierType as Modifier;
        if state.intersects(Modifier::CONTROL_MASK | Modifier::ALT_MASK | Modifier::SUPER_MASK) {
            return glib::Propagation::Proceed;
        }
        let imp = self.imp();
        let erases = matches!(
            value,
            gdk::Key::Delete | gdk::Key::KP_Delete | gdk::Key::BackSpace
        );
        match (key_of(value), imp.cursor.get()) {
            (Some(Key::Arrow(_)), None) => self.move_cursor(Some(HOME)),
            // This may be the key that opened the editor, still held down.
            (Some(Key::Enter), None) => {}
            (Some(Key::Arrow(direction)), Some(at)) => {
                self.step_cursor(at, direction, state.contains(Modifier::SHIFT_MASK));
            }
            (Some(Key::Enter), Some(at)) => self.paint(imp.brush.get(), at, at),
            (_, Some(at)) if erases => {
                let piece = imp.draft.borrow().beneath(at);
                self.paint(piece, at, at);
            }
            _ => match value.to_unicode().and_then(Piece::from_symbol) {
                Some(piece) => self.choose(piece),
                None => return glib::Propagation::Proceed,
            },
        }
        glib::Propagation::Stop
    }

    /// Shows or hides the best route.
    #[template_callback]
    fn on_route_toggled(&self) {
        self.imp().board.queue_draw();
    }
}

impl MazeEditor {
    /// Connects the drawing.
    pub(super) fn connect_board(&self) {
        let editor = self.downgrade();
        self.imp().board.set_draw_func(move |_, context, _, _| {
            if let Some(editor) = editor.upgrade() {
                editor.draw(context);
            }
        });
    }

    /// Puts the cursor on the cell nearest to `at`, and tells screen readers what is there.
    pub(super) fn move_cursor(&self, at: Option<Position>) {
        let imp = self.imp();
        let (width, height) = imp.draft.borrow().size();
        let inside = |at: Position| Position {
            x: at.x.min(width.saturating_sub(1)),
            y: at.y.min(height.saturating_sub(1)),
        };
        imp.cursor.set(at.map(inside));
        let name = words::maze::editor::cursor(&imp.draft.borrow(), inside(at.unwrap_or(HOME)));
        imp.board
            .update_property(&[gtk::accessible::Property::Label(&name)]);
        imp.board.queue_draw();
    }

    /// Moves the cursor `from` its cell, `painting` on the way or not.
    fn step_cursor(&self, from: Position, direction: Direction, painting: bool) {
        let (to, (width, height)) = (from.towards(direction), self.imp().draft.borrow().size());
        if to.x < width && to.y < height {
            self.move_cursor(Some(to));
            if painting {
                self.paint(self.imp().brush.get(), from, to);
            }
        }
    }

    /// Paints a whole stroke of `piece`.
    fn paint(&self, piece: Piece, from: Position, to: Position) {
        self.edit(|draft: &mut Draft| {
            draft.begin_stroke(piece, from);
            draft.extend_stroke(to);
            draft.end_stroke();
        });
    }

    /// The cell at a point of the board.
    fn cell_at(&self, x: f64, y: f64) -> Option<Position> {
        cell_at(&self.imp().draft.borrow(), self.board_size(), (x, y).into())
    }

    /// The size of the drawing area.
    fn board_size(&self) -> Size {
        let board = &self.imp().board;
        Size::new(board.width().into(), board.height().into())
    }

    /// Draws the board.
    fn draw(&self, context: &cairo::Context) {
        let imp = self.imp();
        let (draft, appraisal) = (imp.draft.borrow(), imp.appraisal.borrow());
        let view = EditorView {
            draft: &draft,
            cursor: imp.cursor.get().map(|at| (at, imp.brush.get())),
            route: match &*appraisal {
                Some(Appraisal::Finishable { route, .. }) if imp.show_route.is_active() => route,
                _ => &[],
            },
        };
        let (size, density) = (self.board_size(), self.scale_factor().into());
        imp.painter.borrow_mut().draw(context, &view, size, density);
    }
}
