//! The mouse, the touchpad and fingers: what they hover over, click and drag.

use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;
use kurbo::Point;

use super::MazePage;
use super::press::Press;
use crate::maze::model::{Command, Walk};
use crate::maze::render::{Motion, Target};
use crate::widgets::stroke::{self, Button, Phase, Stroke};

impl MazePage {
    /// Follows the pointer on the drawing area.
    pub(super) fn connect_pointer(&self) {
        let area = &*self.imp().area;
        stroke::connect(
            area,
            glib::clone!(
                #[weak(rename_to = page)]
                self,
                move |_, stroke| page.on_stroke(stroke)
            ),
        );
        let motion = gtk::EventControllerMotion::new();
        motion.connect_motion(glib::clone!(
            #[weak(rename_to = page)]
            self,
            move |_, x, y| page.on_motion(Point::new(x, y))
        ));
        motion.connect_leave(glib::clone!(
            #[weak(rename_to = page)]
            self,
            move |_| page.hover(None)
        ));
        area.add_controller(motion);
        // A touchpad's small steps are gathered into whole ones.
        let wheel = gtk::EventControllerScroll::new(
            gtk::EventControllerScrollFlags::VERTICAL | gtk::EventControllerScrollFlags::DISCRETE,
        );
        wheel.connect_scroll(glib::clone!(
            #[weak(rename_to = page)]
            self,
            #[upgrade_or]
            glib::Propagation::Proceed,
            move |_, _, down| {
                page.scroll(page.first_row(), down as isize);
                glib::Propagation::Stop
            }
        ));
        area.add_controller(wheel);
    }

    /// Lets go of whatever the pointer was on or held, which may no longer be there.
    pub(super) fn forget_pointer(&self) {
        self.imp().press.take();
        self.hover(None);
    }

    /// Shows what a click at `point` would do.
    fn on_motion(&self, point: Point) {
        // GTK also reports a pointer at rest, which must not take the highlight from the keys.
        let before = self.imp().pointer.replace(Some(point));
        if before.is_some_and(|before| before != point) && self.imp().press.get().is_none() {
            let target = self.target_at(point);
            self.hover(target);
            if let Some(Target::Item(index, _)) = target {
                self.execute(Command::Select(index));
            }
        }
    }

    /// Shows that the pointer is on `target`.
    fn hover(&self, target: Option<Target>) {
        let imp = self.imp();
        if imp.hover.replace(target) != target {
            let is_button = matches!(target, Some(Target::Item(..) | Target::Key(_)));
            imp.area
                .set_cursor_from_name(is_button.then_some("pointer"));
            imp.area.queue_draw();
        }
    }

    /// Follows a press from its beginning to its end.
    fn on_stroke(&self, stroke: Stroke) {
        match stroke.phase {
            Phase::Begin(point) => {
                self.grab_focus();
                if stroke.button == Button::Primary {
                    self.begin_press(point);
                }
            }
            Phase::Move(points) => points.into_iter().for_each(|point| self.drag_to(point)),
            Phase::End(point) => {
                self.drag_to(point);
                self.end_press(self.target_at(point));
            }
            Phase::Cancel | Phase::Interrupt => self.end_press(None),
        }
    }

    /// Acts at once on the board and the scroll bar. A button waits, as a finger may be scrolling.
    fn begin_press(&self, point: Point) {
        let imp = self.imp();
        imp.stray.reset();
        self.update_today();
        match self.target_at(point) {
            Some(Target::Tile(tile)) => {
                self.hover(None);
                let walk = imp.session.borrow_mut().click_tile(tile);
                self.show_walk(walk, Press::Board(tile));
            }
            Some(Target::Scrollbar(row)) => {
                imp.press.set(Some(Press::Scrollbar));
                self.execute(Command::ScrollTo(row));
            }
            target => imp.press.set(Some(Press::Menu {
                target,
                start: point,
                first_row: self.first_row(),
            })),
        }
    }

    /// Carries the press on to `point`.
    fn drag_to(&self, point: Point) {
        let imp = self.imp();
        match imp.press.get() {
            Some(Press::Board(last)) => {
                let tile = imp
                    .hotspots
                    .borrow()
                    .dragged_tile(&imp.session.borrow(), last, point);
                if let Some(tile) = tile {
                    let walk = imp.session.borrow_mut().drag_over(last, tile);
                    self.show_walk(walk, Press::Board(tile));
                }
            }
            Some(Press::Scrollbar) => {
                let row = imp
                    .hotspots
                    .borrow()
                    .dragged_bar(&imp.session.borrow(), point);
                row.inspect(|&row| self.execute(Command::ScrollTo(row)));
            }
            Some(Press::Menu {
                start, first_row, ..
            }) => {
                let (before, rows) = (
                    self.first_row(),
                    imp.hotspots
                        .borrow()
                        .dragged_rows(&imp.session.borrow(), start, point),
                );
                self.scroll(first_row, rows);
                if self.first_row() != before {
                    let target = None;
                    imp.press.set(Some(Press::Menu {
                        target,
                        start,
                        first_row,
                    }));
                }
            }
            None => {}
        }
    }

    /// Ends the press, which is a click if it is `released` on the button that it began on.
    fn end_press(&self, released: Option<Target>) {
        let imp = self.imp();
        imp.area.queue_draw();
        let command = match imp.press.take() {
            Some(Press::Menu { target, .. }) if target == released => match target {
                Some(Target::Item(index, command)) => {
                    self.execute(Command::Select(index));
                    Some(command)
                }
                Some(Target::Key(key)) => imp.session.borrow().command_for_key(key),
                _ => None,
            },
            _ => None,
        };
        if let Some(command) = command {
            self.execute(command);
        }
    }

    /// Shows all that a `walk` did. Unless the hero has left, it goes on as this `press`.
    fn show_walk(&self, walk: Walk, press: Press) {
        self.show_acts(walk.acts);
        self.imp().press.set((!walk.has_left).then_some(press));
        if walk.has_left {
            self.imp().double_clicks.screen_changed();
        }
    }

    /// Scrolls the list to so many `rows` below its `first`.
    fn scroll(&self, first: usize, rows: isize) {
        self.execute(Command::ScrollTo(first.saturating_add_signed(rows)));
    }

    /// The row that the list has scrolled to.
    fn first_row(&self) -> usize {
        self.imp().session.borrow().rows_in_sight().start
    }

    /// What is at `point`. While the last game is still seen, only the keys are where they look.
    fn target_at(&self, point: Point) -> Option<Target> {
        let imp = self.imp();
        let is_ending = imp.motion.borrow().as_ref().is_some_and(Motion::is_ending);
        let target = imp
            .hotspots
            .borrow()
            .target_at(&imp.session.borrow(), point);
        target.filter(|target| !is_ending || matches!(target, Target::Key(_)))
    }
}
