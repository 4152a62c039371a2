//! Tells a screen reader what has happened, and then whatever is new in how things stand.

use std::time::Duration;

use gtk::glib;
use gtk::subclass::prelude::*;

use super::BattlePage;
use super::league::LeagueStep;
use crate::battle::model::session::SessionState;
use crate::widgets::announce::announce;

/// How long news is gathered. A round comes in several updates, and is told as one.
const GATHERING_TIME: Duration = Duration::from_millis(120);

impl BattlePage {
    /// Has the news announced shortly.
    pub(super) fn narrate_soon(&self) {
        if !self.imp().narrator.borrow_mut().start_gathering() {
            return;
        }
        let narrate = glib::clone!(
            #[weak(rename_to = page)]
            self,
            move || page.narrate()
        );
        glib::timeout_add_local_once(GATHERING_TIME, narrate);
    }

    /// Announces the news.
    fn narrate(&self) {
        let situation = self.situation();
        let news = self.imp().narrator.borrow_mut().news(situation);
        announce(self, &news.join("\n"));
    }

    /// How things stand, a sentence at a time.
    fn situation(&self) -> Vec<String> {
        let imp = self.imp();
        let connection = imp.connection.borrow();
        match connection.as_ref().map(|it| it.session.state()) {
            Some(SessionState::Playing(battle)) => imp.arena.situation(battle),
            Some(SessionState::InClass) => imp.classroom.situation(),
            Some(SessionState::Connecting | SessionState::Waiting(_)) => {
                imp.start_screen.situation()
            }
            Some(SessionState::Failed(_)) | None => {
                let (step, progress) = (imp.league.step.borrow(), imp.league.progress.borrow());
                let words = |step: &LeagueStep| step.situation(&progress);
                step.as_ref().map(words).unwrap_or_default()
            }
        }
    }
}
