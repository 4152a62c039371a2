//! Where the account keeps Recreio's files. Pages get theirs from a profile, and not from here.

use std::path::PathBuf;

use gtk::glib;

/// What Recreio's own folders are called.
const NAME: &str = "recreio";

/// The folder of the settings.
pub(super) fn config() -> PathBuf {
    glib::user_config_dir().join(NAME)
}

/// The folder of what users would miss: progress and unsaved work.
pub(super) fn data() -> PathBuf {
    glib::user_data_dir().join(NAME)
}

/// The folder of what can be made again.
pub(super) fn cache() -> PathBuf {
    glib::user_cache_dir().join(NAME)
}

/// A folder that lasts until logging out, and is writable even when the home folder is not.
pub(super) fn runtime() -> PathBuf {
    glib::user_runtime_dir().join(NAME)
}

/// The folder in which the desktop shows WebDAV, Google Drive and other servers.
pub(super) fn gvfs() -> PathBuf {
    glib::user_runtime_dir().join("gvfs")
}
