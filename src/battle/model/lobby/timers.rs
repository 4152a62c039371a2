//! Deadlines, on a clock that only moves when it is told to.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

/// The deadline of each `T` that has one.
pub(super) struct Timers<T> {
    now: Duration,
    deadlines: BTreeMap<T, Duration>,
    /// The same, the soonest first.
    queue: BTreeSet<(Duration, T)>,
}

impl<T: Copy + Ord> Timers<T> {
    /// None, at the time 0.
    pub(super) fn new() -> Self {
        Self {
            now: Duration::ZERO,
            deadlines: BTreeMap::new(),
            queue: BTreeSet::new(),
        }
    }

    /// Has `timer` go off after `time`, in place of any deadline that it had.
    pub(super) fn start(&mut self, timer: T, time: Duration) {
        self.cancel(timer);
        self.deadlines.insert(timer, self.now + time);
        self.queue.insert((self.now + time, timer));
    }

    /// Keeps `timer` from going off.
    pub(super) fn cancel(&mut self, timer: T) {
        if let Some(deadline) = self.deadlines.remove(&timer) {
            self.queue.remove(&(deadline, timer));
        }
    }

    /// The whole seconds until `timer` goes off, if it is running.
    pub(super) fn seconds_left(&self, timer: T) -> Option<u16> {
        let left = self.deadlines.get(&timer)?.saturating_sub(self.now);
        left.as_secs().try_into().ok()
    }

    /// The soonest deadline.
    pub(super) fn next_deadline(&self) -> Option<Duration> {
        self.queue.first().map(|&(deadline, _)| deadline)
    }

    /// Makes it `now`, and takes out a timer that is due, if one is.
    pub(super) fn take_due(&mut self, now: Duration) -> Option<T> {
        self.now = now;
        let &(_, timer) = self.queue.first().filter(|(due, _)| *due <= now)?;
        self.cancel(timer);
        Some(timer)
    }
}
