//! The board: drawing it, and painting on it with the pointer or the keyboard.

use gtk::prelude::*;
use gtk::subclass::prelude::*;
use gtk::{gdk, glib};
use kurbo::{Point, Size};

use super::MazeEditor;
use crate::maze::messages;
use crate::maze::model::{Direction, LevelDraft, Piece, Position, Solvability};
use crate::maze::render::{EditorView, cell_at};
use crate::maze::ui::keys::{self, BoardKey};
use crate::widgets::keyboard::Chord;
use crate::widgets::stroke::{self, Button, Phase, Stroke};

/// Where the keyboard's cursor starts.
const HOME: Position = Position { x: 1, y: 1 };

#[gtk::template_callbacks]
impl MazeEditor {
    /// Puts the cursor under the pointer.
    #[template_callback]
    fn on_pointer_moved(&self, x: f64, y: f64) {
        // GTK also reports a pointer at rest, which must not take the cursor from the keys.
        let before = self.imp().pointer.replace(Some((x, y)));
        let moved = before.is_some_and(|before| before != (x, y));
        let at = self.cell_at(Point::new(x, y));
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
        controller: &gtk::EventControllerKey,
    ) -> glib::Propagation {
        let Some(key) = keys::board().find(Chord::pressed(controller, value)) else {
            return glib::Propagation::Proceed;
        };
        let imp = self.imp();
        match (key, imp.cursor.get()) {
            (BoardKey::Step(_), None) => self.move_cursor(Some(HOME)),
            (BoardKey::Step(direction), Some(at)) => {
                self.step_cursor(at, direction, state.contains(gdk::ModifierType::SHIFT_MASK));
            }
            // This may be a second press of the key that opened the editor.
            (BoardKey::Paint | BoardKey::Erase, None) => {}
            (BoardKey::Paint, Some(at)) => self.paint(imp.brush.get(), at, at),
            (BoardKey::Erase, Some(at)) => {
                let piece = imp.draft.borrow().beneath(at);
                self.paint(piece, at, at);
            }
            (BoardKey::Choose(piece), _) => self.choose(piece),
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
    /// Connects the drawing and the painting.
    pub(super) fn connect_board(&self) {
        let on_stroke = glib::clone!(
            #[weak(rename_to = editor)]
            self,
            move |_: &gtk::DrawingArea, stroke| editor.on_stroke(stroke)
        );
        stroke::connect(&*self.imp().board, on_stroke);
        let editor = self.downgrade();
        self.imp().board.set_draw_func(move |_, context, _, _| {
            if let Some(editor) = editor.upgrade() {
                editor.draw(context);
            }
        });
    }

    /// Paints along a `stroke`, and takes it all back unless it ends with a release.
    fn on_stroke(&self, stroke: Stroke) {
        // The line under the board may wrap as it changes, which must not shift the cells in mid-drag.
        let is_going = matches!(stroke.phase, Phase::Begin(_) | Phase::Move(_));
        self.imp()
            .held_size
            .set(is_going.then(|| self.board_size()));
        self.imp().board.queue_draw();
        match stroke.phase {
            Phase::Begin(point) => self.begin_stroke(stroke.button, point),
            Phase::Move(points) => {
                let mut cells = Vec::from_iter(points.iter().filter_map(|&it| self.cell_at(it)));
                cells.dedup();
                self.edit(|draft| cells.into_iter().for_each(|at| draft.extend_stroke(at)));
            }
            Phase::End(_) => self.imp().draft.borrow_mut().end_stroke(),
            Phase::Cancel | Phase::Interrupt => self.edit(LevelDraft::cancel_stroke),
        }
    }

    /// Starts to paint at a `point`, or with the secondary `button` to erase.
    fn begin_stroke(&self, button: Button, point: Point) {
        let Some(at) = self.cell_at(point) else {
            return;
        };
        let piece = match button {
            Button::Primary => self.imp().brush.get(),
            Button::Secondary => self.imp().draft.borrow().beneath(at),
            Button::Middle | Button::Other => return,
        };
        self.imp().cursor.set(Some(at));
        self.edit(|draft| draft.begin_stroke(piece, at));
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
        let name = messages::editor::cursor(&imp.draft.borrow(), inside(at.unwrap_or(HOME)));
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
        self.edit(|draft: &mut LevelDraft| {
            draft.begin_stroke(piece, from);
            draft.extend_stroke(to);
            draft.end_stroke();
        });
    }

    /// The cell at a point of the board.
    fn cell_at(&self, point: Point) -> Option<Position> {
        cell_at(&self.imp().draft.borrow(), self.board_size(), point)
    }

    /// The size of the drawing area, or during a stroke the size that it had at the start.
    fn board_size(&self) -> Size {
        let board = &self.imp().board;
        let size = Size::new(board.width().into(), board.height().into());
        self.imp().held_size.get().unwrap_or(size)
    }

    /// Draws the board.
    fn draw(&self, context: &cairo::Context) {
        let imp = self.imp();
        let (draft, solvability) = (imp.draft.borrow(), imp.solvability.borrow());
        let view = EditorView {
            draft: &draft,
            cursor: imp.cursor.get().map(|at| (at, imp.brush.get())),
            route: match &*solvability {
                Some(Solvability::Finishable { route, .. }) if imp.show_route.is_active() => route,
                _ => &[],
            },
        };
        let (size, density) = (self.board_size(), self.scale_factor().into());
        imp.painter.borrow_mut().draw(context, &view, size, density);
    }
}
