//! Counts the work of a search, and now and then asks the caller whether to go on.

/// About how much work is done in a millisecond.
const WORK_PER_POLL: u64 = 12_000;

/// The work done so far. Its unit is what one node costs in a pass over the graph.
pub(super) struct Meter<'a> {
    keep_going: &'a mut dyn FnMut() -> bool,
    work: u64,
    next_poll: u64,
    stopped: bool,
}

impl<'a> Meter<'a> {
    /// A meter at zero, which asks `keep_going` until it says no.
    pub(super) fn new(keep_going: &'a mut dyn FnMut() -> bool) -> Self {
        Self {
            keep_going,
            work: 0,
            next_poll: WORK_PER_POLL,
            stopped: false,
        }
    }

    /// Counts some `work`.
    pub(super) fn spend(&mut self, work: usize) {
        self.work += work as u64;
        if self.work >= self.next_poll && !self.stopped {
            self.next_poll = self.work + WORK_PER_POLL;
            self.stopped = !(self.keep_going)();
        }
    }

    /// The work done so far.
    pub(super) fn work(&self) -> u64 {
        self.work
    }

    /// Whether the caller has had enough.
    pub(super) fn is_stopped(&self) -> bool {
        self.stopped
    }

    /// Whether a task that may go on until the work reaches a `deadline` has to end.
    pub(super) fn is_past(&self, deadline: u64) -> bool {
        self.stopped || self.work >= deadline
    }
}
