//! Does the session's slow work on another thread, and drops it once it is no longer wanted.

use gtk::subclass::prelude::*;

use super::MazePage;
use crate::maze::model::Job;
use crate::widgets::task::{self, Task};

/// A job that is running. Dropping this cancels it.
pub(super) struct Worker {
    job: Job,
    _task: Task,
}

impl MazePage {
    /// Makes the job that is running the one that the session wants.
    pub(super) fn update_job(&self) {
        let job = self.imp().session.borrow().job();
        let mut worker = self.imp().worker.borrow_mut();
        if worker.as_ref().map(|worker| &worker.job) != job.as_ref() {
            *worker = job.map(|job| self.start(job));
        }
    }

    /// Starts `job`, and shows what comes of it unless it is cancelled first.
    fn start(&self, job: Job) -> Worker {
        let (page, work) = (self.clone(), job.clone());
        let task = Task::spawn(async move {
            let report = task::search(work.time(), move |keep_going| work.run(keep_going)).await;
            // The session may want the same job again, which must not pass for running.
            page.imp().worker.take();
            let effect = page.imp().session.borrow_mut().receive(report);
            page.show_effect(effect);
        });
        Worker { job, _task: task }
    }
}
