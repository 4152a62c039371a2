//! Runs slow work off the main thread, and stops it once nobody wants its result.

use std::io;
use std::sync::Arc;
use std::time::{Duration, Instant};

use gtk::prelude::*;
use gtk::{gio, glib};

use super::dialogs;
use crate::base::i18n::gettext;
use crate::base::storage::StoredFileError;

/// The work panicked. That is a fault of Recreio's, but it ends only the work.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Panicked;

impl Panicked {
    /// What happened, as a sentence.
    pub(crate) fn cause(&self) -> String {
        gettext("Recreio made a mistake, and could not finish what it was doing.")
    }

    /// Says so over the window of `widget`, without waiting for the user to read it.
    pub(crate) fn tell(&self, widget: &impl IsA<gtk::Widget>) {
        dialogs::notify(widget, gettext("Something went wrong"), self.cause());
    }
}

impl From<Panicked> for StoredFileError {
    fn from(panic: Panicked) -> Self {
        Self::File(io::Error::other(panic.cause()))
    }
}

/// Runs `work` on a worker thread and gives its result. The program does not quit meanwhile.
pub(crate) async fn run<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T, Panicked> {
    let _hold = gio::Application::default().map(|application| application.hold());
    gio::spawn_blocking(work).await.map_err(|_| Panicked)
}

/// Like [`run`], but a panic is told over the window of `widget`, and gives `None`.
pub(crate) async fn run_or_tell<T: Send + 'static>(
    widget: &impl IsA<gtk::Widget>,
    work: impl FnOnce() -> T + Send + 'static,
) -> Option<T> {
    run(work).await.map_err(|panic| panic.tell(widget)).ok()
}

/// Like [`run`], for work that asks whether to keep going. The answer is no once `time` has
/// passed, or this future is dropped, as it is with its [`Task`].
pub(crate) async fn run_cancellable<T: Send + 'static>(
    time: Duration,
    work: impl FnOnce(&dyn Fn() -> bool) -> T + Send + 'static,
) -> Result<T, Panicked> {
    let interest = Arc::new(());
    let watch = Arc::downgrade(&interest);
    run(move || {
        let start = Instant::now();
        work(&|| watch.strong_count() > 0 && start.elapsed() < time)
    })
    .await
}

/// A future on the main loop. Dropping this cancels it.
pub(crate) struct Task(glib::JoinHandle<()>);

impl Task {
    /// Starts `future`.
    pub(crate) fn spawn(future: impl Future<Output = ()> + 'static) -> Self {
        Self::spawn_with_priority(glib::Priority::DEFAULT, future)
    }

    /// Starts `future`, to take its turns with this `priority`.
    pub(crate) fn spawn_with_priority(
        priority: glib::Priority,
        future: impl Future<Output = ()> + 'static,
    ) -> Self {
        Self(glib::MainContext::default().spawn_local_with_priority(priority, future))
    }
}

impl Drop for Task {
    fn drop(&mut self) {
        self.0.abort();
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;
    use std::thread;

    use super::*;

    #[test]
    fn dropping_a_task_stops_its_work() {
        let (tell, told) = mpsc::channel();
        let context = glib::MainContext::new();
        let _owner = context.acquire().unwrap();
        let work = run_cancellable(Duration::MAX, move |keep_going| {
            tell.send("started").unwrap();
            while keep_going() {
                thread::yield_now();
            }
            tell.send("stopped").unwrap();
        });
        let task = Task(context.spawn_local(async { work.await.unwrap() }));
        context.iteration(false);
        assert_eq!(told.recv(), Ok("started"));
        drop(task);
        assert_eq!(told.recv_timeout(Duration::from_secs(60)), Ok("stopped"));
    }

    #[test]
    fn a_panic_ends_only_the_work() {
        let context = glib::MainContext::new();
        assert_eq!(
            context.block_on(run(|| "x".parse::<u8>().unwrap())),
            Err(Panicked)
        );
        assert_eq!(context.block_on(run(|| 1)), Ok(1));
    }
}
