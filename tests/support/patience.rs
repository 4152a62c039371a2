//! Waits for something to happen, but not for ever.

use std::num::NonZero;
use std::time::{Duration, Instant};
use std::{fs, thread};

/// Far longer than anything takes with a core to itself.
const PATIENCE: Duration = Duration::from_secs(45);

/// How many times longer a wait may last on a crowded machine.
const MAX_SLOWDOWN: f64 = 5.0;

/// How long a wait may last: longer while more processes want a core than there are cores.
fn patience() -> Duration {
    let figures = fs::read_to_string("/proc/loadavg").unwrap_or_default();
    let load = figures.split(' ').next().and_then(|it| it.parse().ok());
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let slowdown = load.unwrap_or(0.0_f64) / cores as f64;
    PATIENCE.mul_f64(slowdown.clamp(1.0, MAX_SLOWDOWN))
}

/// Calls `attempt` until it gives something, or patience runs out.
pub(super) fn poll<T>(mut attempt: impl FnMut() -> Option<T>) -> Option<T> {
    let start = Instant::now();
    loop {
        let found = attempt();
        if found.is_some() || start.elapsed() > PATIENCE && start.elapsed() > patience() {
            return found;
        }
        // What is slow to come is looked for less often, which leaves the cores to whoever makes it.
        let pause = start.elapsed() / 8;
        thread::sleep(pause.clamp(Duration::from_millis(10), Duration::from_millis(200)));
    }
}
