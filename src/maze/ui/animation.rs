//! Shows a move or a finish over the frames that follow it.

use std::time::Duration;

use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::MazePage;
use crate::maze::model::{Game, Screen, Step};
use crate::maze::render::{FinishBanner, Motion};
use crate::widgets::clock::animations_are_on;

impl MazePage {
    /// Starts to show `step`, which may have `ended` a game, in place of any earlier move.
    pub(super) fn animate(&self, step: Step, ended: Option<Game>) {
        let imp = self.imp();
        // The card that ends a game shows the stars itself.
        let award = (imp.session.borrow().award()).filter(|_| self.screen() == Screen::Play);
        if !animations_are_on(self) {
            imp.banner.replace(award.map(FinishBanner::still));
            return;
        }
        let motion = Motion::new(step, ended, imp.motion.borrow().as_ref());
        imp.motion.replace(Some(motion));
        if let Some(award) = award {
            imp.banner.replace(Some(FinishBanner::new(award)));
        }
        imp.clock.start(self, Self::advance);
    }

    /// Jumps to the end of whatever is being shown.
    pub(super) fn stop_animation(&self) {
        self.imp().motion.take();
        self.imp().banner.take();
    }

    /// Lets a frame's `time` pass, and says whether another frame is needed.
    fn advance(&self, time: Duration) -> bool {
        let imp = self.imp();
        imp.motion
            .borrow_mut()
            .take_if(|motion| !motion.advance(time));
        imp.banner
            .borrow_mut()
            .take_if(|banner| !banner.advance(time));
        imp.area.queue_draw();
        imp.motion.borrow().is_some() || imp.banner.borrow().is_some()
    }
}
