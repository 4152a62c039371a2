//! Slow work that stops once nobody wants its result.

use std::sync::Arc;
use std::time::{Duration, Instant};

use gtk::glib;

use crate::widgets::background;

/// A future on the main loop. Dropping this ends it, and any [`search`] that it awaits.
pub(crate) struct Task(glib::JoinHandle<()>);

impl Task {
    /// Starts `future`.
    pub(crate) fn spawn(future: impl Future<Output = ()> + 'static) -> Self {
        Self(glib::spawn_future_local(future))
    }
}

impl Drop for Task {
    fn drop(&mut self) {
        self.0.abort();
    }
}

/// Runs `work` on another thread, with a way to ask whether to keep going. The answer is no once
/// `time` has passed, or this future is dropped.
pub(crate) async fn search<T: Send + 'static>(
    time: Duration,
    work: impl FnOnce(&dyn Fn() -> bool) -> T + Send + 'static,
) -> T {
    let interest = Arc::new(());
    let watch = Arc::downgrade(&interest);
    background::run(move || {
        let start = Instant::now();
        work(&|| watch.strong_count() > 0 && start.elapsed() < time)
    })
    .await
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;
    use std::thread;

    use super::*;

    #[test]
    fn dropping_a_task_stops_its_search() {
        let (tell, told) = mpsc::channel();
        let context = glib::MainContext::new();
        let _owner = context.acquire().unwrap();
        let work = search(Duration::MAX, move |keep_going| {
            tell.send("started").unwrap();
            while keep_going() {
                thread::yield_now();
            }
            tell.send("stopped").unwrap();
        });
        let task = Task(context.spawn_local(work));
        context.iteration(false);
        assert_eq!(told.recv(), Ok("started"));
        drop(task);
        assert_eq!(told.recv_timeout(Duration::from_secs(60)), Ok("stopped"));
    }
}
