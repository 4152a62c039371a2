//! Runs slow work off the main thread.

use std::{io, panic};

use gtk::prelude::*;
use gtk::{gio, glib};

use crate::base::settings::Settings;

/// Runs `work` on a worker thread and gives its result. The program does not quit meanwhile.
pub(crate) async fn run<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    let _hold = gio::Application::default().map(|application| application.hold());
    gio::spawn_blocking(work)
        .await
        // This ends only the waiting future: the main loop catches it, and the window goes on.
        .unwrap_or_else(|payload| panic::resume_unwind(payload))
}

/// Stores a change to the settings.
pub(crate) async fn update_settings(
    change: impl FnOnce(&mut Settings) + Send + 'static,
) -> io::Result<Settings> {
    run(move || Settings::update(change)).await
}

/// Stores a convenience, such as the last address, whose loss is not worth a message.
pub(crate) fn remember(change: impl FnOnce(&mut Settings) + Send + 'static) {
    let hold = gio::Application::default().map(|application| application.hold());
    glib::spawn_future_local(async move {
        let _ = update_settings(change).await;
        drop(hold);
    });
}
