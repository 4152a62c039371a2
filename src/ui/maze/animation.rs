//! Runs the frame clock while a move or a finish is being shown, and at no other time.

use std::cell::Cell;
use std::time::{Duration, Instant};

use gtk::glib::ControlFlow;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::MazePage;
use crate::maze::{Game, Screen, Step};
use crate::render::maze::{Cheer, Motion};

/// How long a menu that replaced a game with no animation counts as not yet seen.
const GLANCE: Duration = Duration::from_secs(1);

impl MazePage {
    /// Starts to show `step`, which may have `ended` a game, in place of any earlier move.
    pub(super) fn animate(&self, step: Step, ended: Option<Game>) {
        let imp = self.imp();
        let award = imp.session.borrow().award();
        if !self.settings().is_gtk_enable_animations() {
            imp.cheer.replace(award.map(Cheer::still));
            imp.cut_at.set(ended.map(|_| Instant::now()));
            return;
        }
        let motion = Motion::new(step, ended, imp.motion.borrow().as_ref());
        imp.motion.replace(Some(motion));
        if let Some(award) = award {
            imp.cheer.replace(Some(Cheer::new(award)));
        }
        let last_frame = Cell::new(Instant::now());
        let ticker = self.add_tick_callback(move |page, _| page.tick(&last_frame));
        if let Some(earlier) = imp.ticker.replace(Some(ticker)) {
            earlier.remove();
        }
    }

    /// Jumps to the end of whatever is being shown.
    pub(super) fn stop_animation(&self) {
        self.imp().motion.take();
        self.imp().cheer.take();
        self.imp().cut_at.take();
        if let Some(ticker) = self.imp().ticker.take() {
            ticker.remove();
        }
    }

    /// Whether the game-over menu is still behind the last move, or has only just replaced it.
    pub(super) fn is_menu_arriving(&self) -> bool {
        let imp = self.imp();
        let is_fresh = imp.cut_at.get().is_some_and(|time| time.elapsed() < GLANCE);
        (is_fresh || imp.motion.borrow().is_some()) && imp.session.borrow().screen() != Screen::Play
    }

    /// Brings the move up to now, and stops the clock once it is over.
    fn tick(&self, last_frame: &Cell<Instant>) -> ControlFlow {
        let imp = self.imp();
        let time = last_frame.replace(Instant::now()).elapsed();
        imp.motion
            .borrow_mut()
            .take_if(|motion| !motion.advance(time));
        imp.cheer.borrow_mut().take_if(|cheer| !cheer.advance(time));
        imp.area.queue_draw();
        let moves = imp.motion.borrow().is_some() || imp.cheer.borrow().is_some();
        if !moves {
            imp.ticker.take();
        }
        moves.into()
    }
}
