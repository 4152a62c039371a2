//! Does the session's slow work on another thread, and drops it once it is no longer wanted.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use gtk::glib;
use gtk::subclass::prelude::*;

use super::MazePage;
use crate::maze::Job;
use crate::ui::background;

/// A job that is running. Dropping this cancels it.
pub(super) struct Worker {
    job: Job,
    wanted: Arc<AtomicBool>,
}

impl Drop for Worker {
    /// Tells the search to stop.
    fn drop(&mut self) {
        self.wanted.store(false, Ordering::Relaxed);
    }
}

impl MazePage {
    /// Makes the job that is running the one that the session wants.
    pub(super) fn keep_working(&self) {
        let job = self.imp().session.borrow().job();
        let mut worker = self.imp().worker.borrow_mut();
        if worker.as_ref().map(|worker| &worker.job) != job.as_ref() {
            *worker = job.map(|job| self.start(job));
        }
    }

    /// Starts `job`, and shows what comes of it unless it is cancelled first.
    fn start(&self, job: Job) -> Worker {
        let wanted = Arc::new(AtomicBool::new(true));
        let worker = Worker {
            job: job.clone(),
            wanted: Arc::clone(&wanted),
        };
        let page = self.clone();
        glib::spawn_future_local(async move {
            let still_wanted = Arc::clone(&wanted);
            let report = background::run(move || {
                let deadline = Instant::now() + job.time();
                job.run(&|| still_wanted.load(Ordering::Relaxed) && Instant::now() < deadline)
            })
            .await;
            if wanted.load(Ordering::Relaxed) {
                page.imp().worker.take();
                let effect = page.imp().session.borrow_mut().receive(report);
                page.present(effect);
            }
        });
        worker
    }
}
