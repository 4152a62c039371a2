//! Keeps the screen's pixels up with the editor, by running its jobs on worker threads.

use std::time::Duration;

use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::Canvas;
use crate::paint::render::screen::{Job, Scale, Viewport};
use crate::widgets::background::{self, Task};

/// How long the screen may be behind before the user is told that Recreio is working.
const SLOW_AFTER: Duration = Duration::from_millis(500);

impl Canvas {
    /// What the window shows of the page.
    pub(super) fn viewport(&self) -> Viewport {
        let view = self.view();
        Viewport {
            scale: Scale {
                zoom: view.zoom(),
                density: self.scale_factor(),
            },
            area: view.canvas() - view.origin(),
        }
    }

    /// Has the screen follow what the editor shows now.
    pub(super) fn update_screen(&self) {
        let (imp, scene) = (self.imp(), self.scene());
        let jobs = imp.screen.borrow_mut().update(&scene, self.viewport());
        jobs.into_iter().for_each(|job| self.run_job(job));
        let is_behind = imp.screen.borrow().is_behind() || self.editor().is_filling();
        if is_behind != imp.wait_timer.borrow().is_some() {
            let timer = is_behind.then(|| self.start_wait_timer());
            imp.wait_timer.replace(timer);
        }
        if !is_behind && self.is_slow() {
            // Other widgets must not change while GTK is drawing them.
            let canvas = self.clone();
            glib::idle_add_local_once(move || canvas.set_slow(false));
        }
    }

    /// Runs `job`, and shows what it drew.
    fn run_job(&self, job: Job) {
        let canvas = self.clone();
        glib::spawn_future_local(async move {
            if let Some(job) = background::run_or_tell(&canvas, move || job.run()).await {
                canvas.imp().screen.borrow_mut().receive(job);
                canvas.queue_draw();
            }
        });
    }

    /// Says that the screen is slow, unless the task is dropped soon.
    fn start_wait_timer(&self) -> Task {
        let canvas = self.downgrade();
        Task::spawn(async move {
            glib::timeout_future(SLOW_AFTER).await;
            if let Some(canvas) = canvas.upgrade() {
                canvas.set_slow(true);
            }
        })
    }

    /// Says whether the screen has been behind for long.
    fn set_slow(&self, is_slow: bool) {
        self.imp().is_slow.set(is_slow);
        self.notify_is_slow();
    }
}
