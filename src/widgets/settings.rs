//! Stores changes to the settings off the main thread, in the order that they were made.

use gtk::prelude::*;
use gtk::{gio, glib};
use serde::Serialize;

use super::background;
use crate::base::profile::Profile;
use crate::base::settings::{Setting, Settings};
use crate::base::storage::StoredFileError;

/// Makes `change` to the settings of `profile`, and gives them as they now are.
pub(crate) async fn update(
    profile: &Profile,
    change: impl FnOnce(&mut Settings) + Send + 'static,
) -> Result<Settings, StoredFileError> {
    // The file's own lock lets its waiters in in any order.
    static IO_LOCK: tokio::sync::Mutex<()> = tokio::sync::Mutex::const_new(());
    let _io_lock = IO_LOCK.lock().await;
    let file = profile.settings().clone();
    Ok(background::run(move || file.update(change)).await??.value)
}

/// Stores a convenience, such as the last address, whose loss is not worth a message.
pub(crate) fn remember<T: Serialize + Send + 'static>(
    profile: &Profile,
    setting: Setting<T>,
    value: T,
) {
    let hold = gio::Application::default().map(|application| application.hold());
    let profile = profile.clone();
    glib::spawn_future_local(async move {
        let _ = update(&profile, |settings| settings.set(setting, value)).await;
        drop(hold);
    });
}
