//! The Tokio runtime that a network thread runs.

use std::io;

use tokio::runtime::{Builder, Runtime};

/// A runtime that runs all its tasks on the calling thread.
pub(super) fn single_threaded() -> io::Result<Runtime> {
    Builder::new_current_thread().enable_all().build()
}
