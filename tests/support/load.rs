//! How much time and memory the program takes.

use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{fs, thread};

use super::app::App;

/// How often the program is looked at.
const STEP: Duration = Duration::from_millis(10);

/// How long it has to use under a fifth of a core, to count as idle.
const QUIET: Duration = Duration::from_secs(1);

/// How many looks running have to find the main thread at rest: they span more than two frames.
const LOOKS_AT_REST: usize = 4;

/// How many looks it is given to come to rest, which it never does while something is animated.
const MAX_LOOKS: usize = 25;

/// How many more it may get while it is kept from a core.
const MAX_LOOKS_IN_QUEUE: usize = 150;

impl App {
    /// The KiB that the system gives for `field` of the process, such as `VmRSS`; `None` once it has ended.
    pub(crate) fn status_kib(&self, field: &str) -> Option<u64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.pid())).ok()?;
        let line = status
            .lines()
            .find_map(|line| line.strip_prefix(field)?.strip_prefix(':'))?;
        line.trim_end_matches("kB").trim().parse().ok()
    }

    /// The CPU time that the main thread has had.
    pub(crate) fn main_thread_time(&self) -> Duration {
        thread_time(&format!("/proc/{}", self.pid()))
    }

    /// Gives the main thread a moment to finish what it is doing. Reading its widgets meanwhile
    /// would only hold it up, and have to be done again.
    pub(super) fn let_it_catch_up(&self) {
        self.wait_for_rest(0);
    }

    /// Gives the program a moment to handle its input. Time in the queue for a core does not count,
    /// up to a point: on a crowded machine, a widget may only seem to stand still.
    pub(crate) fn let_it_have_its_turn(&self) {
        self.wait_for_rest(MAX_LOOKS_IN_QUEUE);
    }

    /// Waits a moment for the main thread and the desktop's servers to rest. The first
    /// `spare_looks` that find them kept from a core make the moment longer.
    fn wait_for_rest(&self, mut spare_looks: usize) {
        let pids = Vec::from_iter(self.desktop.server_pids().chain([self.pid()]));
        let (mut looks, mut at_rest, mut before) = (0, 0, self.main_thread_time());
        while looks < MAX_LOOKS && at_rest < LOOKS_AT_REST {
            thread::sleep(STEP);
            let now = self.main_thread_time();
            let has_run = now.saturating_sub(before) > STEP / 5;
            let is_queued = !has_run && pids.iter().any(|&pid| wants_a_core(pid));
            at_rest = if has_run || is_queued { 0 } else { at_rest + 1 };
            if is_queued && spare_looks > 0 {
                spare_looks -= 1;
            } else {
                looks += 1;
            }
            before = now;
        }
    }

    /// Waits until the program is idle, and gives the last moment at which it was not.
    pub(crate) fn settle(&self) -> Instant {
        let (mut busy, mut before) = (Instant::now(), self.time_of_all_threads());
        while busy.elapsed() < QUIET {
            thread::sleep(STEP);
            let now = self.time_of_all_threads();
            if now.saturating_sub(before) > STEP / 5 {
                busy = Instant::now();
            }
            before = now;
        }
        busy
    }

    /// The most CPU time that the main thread spends with a question unanswered, from the start
    /// of `work` until the program is idle.
    pub(crate) fn longest_stall(&self, work: impl FnOnce()) -> Duration {
        let root = self.desktop.bus.connect_to_application(self.pid());
        let root = root.expect("it is on the bus");
        let (folder, working) = (format!("/proc/{}", self.pid()), Arc::new(()));
        let watch = Arc::downgrade(&working);
        let asker = thread::spawn(move || {
            let (mut longest, mut before) = (Duration::ZERO, thread_time(&folder));
            while watch.strong_count() > 0 {
                thread::sleep(STEP);
                root.name().wait().expect("it answers");
                let now = thread_time(&folder);
                (longest, before) = (longest.max(now - before), now);
            }
            longest
        });
        work();
        self.settle();
        drop(working);
        asker.join().expect("it answered every time")
    }

    /// The CPU time of all the threads that are running.
    fn time_of_all_threads(&self) -> Duration {
        let threads = fs::read_dir(format!("/proc/{}/task", self.pid())).expect("it is running");
        threads
            .flatten()
            .map(|thread| thread_time(&thread.path().to_string_lossy()))
            .sum()
    }
}

/// Whether the main thread of process `pid` is running, or waiting for its turn to.
fn wants_a_core(pid: u32) -> bool {
    let status = fs::read_to_string(format!("/proc/{pid}/status"));
    status.is_ok_and(|status| status.contains("State:\tR"))
}

/// The CPU time of the thread whose `folder` in `/proc` this is; none if it has ended.
fn thread_time(folder: &str) -> Duration {
    let figures = fs::read_to_string(format!("{folder}/schedstat")).unwrap_or_default();
    let first = figures
        .split(' ')
        .next()
        .and_then(|first| first.parse().ok());
    Duration::from_nanos(first.unwrap_or(0))
}
