//! Gathers many changes into one write, and keeps the writes of one file in order.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use gtk::glib;

/// How long after a change it is written, which is the most that a crash can cost.
const DELAY: Duration = Duration::from_millis(700);

/// The writes of one file. Each is a future that looks up what to write only once it runs.
#[derive(Clone, Default)]
pub(crate) struct DebouncedWrite(Rc<State>);

#[derive(Default)]
struct State {
    is_scheduled: Cell<bool>,
    has_failed: Cell<bool>,
    io_lock: tokio::sync::Mutex<()>,
}

impl DebouncedWrite {
    /// Runs `write` shortly, unless one is already waiting, which will see the same changes.
    pub(crate) fn schedule(&self, write: impl Future<Output = ()> + 'static) {
        if self.0.is_scheduled.replace(true) {
            return;
        }
        let this = self.clone();
        glib::MainContext::ref_thread_default().spawn_local(async move {
            glib::timeout_future(DELAY).await;
            this.run(async {
                // Not sooner, or changes would queue up writes behind a slow one.
                this.0.is_scheduled.set(false);
                write.await;
            })
            .await;
        });
    }

    /// Runs `write` as soon as the one under way, if any, is done.
    pub(crate) async fn run<T>(&self, write: impl Future<Output = T>) -> T {
        let _io_lock = self.0.io_lock.lock().await;
        write.await
    }

    /// The error in the `outcome` of a write, unless the one before failed too: once is enough.
    pub(crate) fn new_error<E>(&self, outcome: Result<(), E>) -> Option<E> {
        let had_failed = self.0.has_failed.replace(outcome.is_err());
        outcome.err().filter(|_| !had_failed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn many_changes_make_one_write_and_a_later_change_makes_another() {
        let context = glib::MainContext::new();
        let (writes, (wrote, written)) = (DebouncedWrite::default(), async_channel::unbounded());
        context.block_on(async {
            for changes in [0..3, 3..5] {
                for change in changes.clone() {
                    let wrote = wrote.clone();
                    writes.schedule(async move { wrote.send(change).await.unwrap() });
                }
                assert_eq!(written.recv().await, Ok(changes.start));
            }
        });
    }

    #[test]
    fn a_run_of_failures_is_told_once() {
        let writes = DebouncedWrite::default();
        let told = [Err(1), Err(2), Ok(()), Err(3)].map(|outcome| writes.new_error(outcome));
        assert_eq!(told, [Some(1), None, None, Some(3)]);
    }
}
