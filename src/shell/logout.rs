//! Writes down unsaved work when the system ends the program, as it does at a logout.

use std::fs;
use std::time::Duration;

use gtk::glib;
use gtk::prelude::*;
use rustix::process::Signal;

use super::window::Window;

/// How long the writing may take. A disk that does not answer must not hold up the logout.
const TIME_LIMIT: Duration = Duration::from_secs(20);

/// Has the signals that would end the program wait until the work in `window` is written.
pub(super) fn keep_work_of(window: &Window) {
    let Some(application) = window.application() else {
        return;
    };
    let (signal, signalled) = async_channel::bounded(1);
    let numbers = [Signal::TERM, Signal::HUP, Signal::INT].map(Signal::as_raw);
    for number in numbers.into_iter().filter(|&number| !is_ignored(number)) {
        let signal = signal.clone();
        // It goes on listening, since a logout may send a second signal during the writing.
        glib::unix_signal_add_local(number, move || {
            let _ = signal.try_send(());
            glib::ControlFlow::Continue
        });
    }
    let window = window.downgrade();
    glib::spawn_future_local(async move {
        if signalled.recv().await.is_ok() {
            if let Some(window) = window.upgrade() {
                let _ = glib::future_with_timeout(TIME_LIMIT, window.keep_unsaved_work()).await;
            }
            application.quit();
        }
    });
}

/// Whether the program was started with the signal `number` ignored, as `nohup` starts it.
fn is_ignored(number: i32) -> bool {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let mask = mask.and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok());
    mask.is_some_and(|mask| mask >> (number - 1) & 1 == 1)
}
