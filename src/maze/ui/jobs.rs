//! Does the session's slow work on another thread, and drops it once it is no longer wanted.

use gtk::subclass::prelude::*;

use super::MazePage;
use crate::maze::model::Job;
use crate::widgets::background::{self, Task};

impl MazePage {
    /// Makes the job that is running the one that the session wants.
    pub(super) fn update_job(&self) {
        let wanted = self.imp().session.borrow().job();
        let mut running = self.imp().job.borrow_mut();
        if running.as_ref().map(|(job, _)| job) != wanted.as_ref() {
            *running = wanted.map(|job| (job.clone(), Task::spawn(self.clone().run_job(job))));
        }
    }

    /// Does `job`, and shows what comes of it.
    async fn run_job(self, job: Job) {
        let result =
            background::run_cancellable(job.time(), move |keep_going| job.run(keep_going)).await;
        // The session may want the same job again, which must not pass for running.
        self.imp().job.take();
        let effect = match result {
            Ok(result) => self.imp().session.borrow_mut().receive(result),
            Err(panic) => {
                panic.tell(&self);
                self.imp().session.borrow_mut().abandon_job()
            }
        };
        self.show_effect(effect);
    }
}
