//! The application and its one window, which holds the pages.

mod application;
mod launching;
pub(crate) mod shortcuts;
mod theme;
pub(crate) mod window;

pub(crate) use application::{NoDisplay, run};

/// The application's id, which is also the name of its icon.
const APP_ID: &str = "io.github.recreio.Recreio";

/// Where the files of `resources/` are found at run time.
const RESOURCES: &str = "/io/github/recreio/Recreio";
