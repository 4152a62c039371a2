//! Runs the frame clock while a move or a finish is being shown, and at no other time.

use std::cell::Cell;
use std::time::Instant;

use gtk::glib::ControlFlow;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::MazePage;
use crate::maze::model::{Game, Step};
use crate::maze::render::{FinishBanner, Motion};

impl MazePage {
    /// Starts to show `step`, which may have `ended` a game, in place of any earlier move.
    pub(super) fn animate(&self, step: Step, ended: Option<Game>) {
        let imp = self.imp();
        let award = imp.session.borrow().award();
        if !self.settings().is_gtk_enable_animations() {
            imp.cheer.replace(award.map(FinishBanner::still));
            return;
        }
        let motion = Motion::new(step, ended, imp.motion.borrow().as_ref());
        imp.motion.replace(Some(motion));
        if let Some(award) = award {
            imp.cheer.replace(Some(FinishBanner::new(award)));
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
        if let Some(ticker) = self.imp().ticker.take() {
            ticker.remove();
        }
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
