//! Keeps the session's date that of the computer's clock.

use std::time::Duration;

use chrono::NaiveDate;
use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::MazePage;
use crate::widgets::background::Task;

impl MazePage {
    /// Takes the date now and at each midnight. No timer counts the time that a laptop sleeps, so
    /// each key and click asks again.
    pub(super) fn follow_clock(&self) {
        let page = self.downgrade();
        let midnights = Task::spawn(async move {
            while let Some(left) = page.upgrade().and_then(|page| page.update_today()) {
                glib::timeout_future(left).await;
            }
        });
        self.imp().midnights.replace(Some(midnights));
    }

    /// Takes the date, and gives how long it has left.
    pub(super) fn update_today(&self) -> Option<Duration> {
        let now = glib::DateTime::now_local().ok()?;
        let today = NaiveDate::from_yo_opt(now.year(), now.day_of_year().unsigned_abs())?;
        let effect = self.imp().session.borrow_mut().set_today(today);
        self.show_effect(effect);
        let left = ((23 - now.hour()) * 60 + 59 - now.minute()) * 60 + 60 - now.second();
        Some(Duration::from_secs(left.unsigned_abs().into()))
    }
}
