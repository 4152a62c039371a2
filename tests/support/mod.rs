//! Drives the real window as a user does, on a private X display.
//!
//! ```ignore
//! let desktop = Desktop::new();
//! let app = desktop.launch(&["--lang", "en"]);
//! app.menu(&["File", "Open…"]);
//! app.choose_file(&desktop.home().join("house.png"));
//! app.click(Role::Button, "Zoom In");
//! app.wait_for_text("200%");
//! ```
//!
//! | To | Call |
//! |---|---|
//! | start | [`Desktop::launch`], [`Desktop::launch_with`] (environment), [`Desktop::launch_in`] (another home), [`Desktop::offline`] (no network) |
//! | use the keyboard | [`App::key`], [`App::type_text`], [`App::key_down`], [`App::key_up`] |
//! | use the pointer | [`App::click_at`], [`App::double_click_at`], [`App::right_click_at`], [`App::drag`], [`App::scroll`], [`App::move_to`], [`App::button_down`], [`App::button_up`] |
//! | use widgets | [`App::click`], [`App::fill`], [`App::menu`], [`App::choose_file`] |
//! | look, waiting | [`App::find`], [`App::wait_for_text`], [`App::wait_for_no_text`], [`App::wait_until`], [`App::wait_for`] |
//! | look, now | [`App::try_find`], [`App::widgets`], [`App::has_widget`], [`App::texts`], [`App::shows`], [`App::title`], [`App::pixel`], [`App::screenshot`] |
//! | listen | [`Speakers::new`], [`Speakers::peak_of`] |
//! | measure | [`App::memory`], [`App::status_kib`], [`App::main_thread_time`], [`App::longest_stall`], [`App::settle`] |
//! | end | [`App::close`], [`App::kill`], [`App::wait_for_exit`], [`App::stderr`] |
//!
//! Points are screen pixels; get them from a [`Widget`]'s [`Rect`]. Input returns before the
//! program has handled it, so wait for its effect. A wait that times out prints the showing
//! widgets and saves a screenshot under `target/tmp/`. Dropping an [`App`] fails the test if the
//! program wrote a warning or a panic. Only a few desktops run at once, so make one per test.

// A failure here is the test's failure, and no test module needs every tool.
#![allow(clippy::expect_used, clippy::panic, dead_code, unused_imports)]

mod accessibility;
mod app;
mod atspi;
mod binary;
mod controls;
mod dbus;
mod desktop;
mod display;
mod drawings;
mod input;
mod load;
mod patience;
mod room;
mod screen;
mod search;
mod session;
mod speakers;
mod tree;
mod widget;

pub(crate) use app::App;
pub(crate) use binary::binary;
pub(crate) use desktop::Desktop;
pub(crate) use drawings::{doodles, stored_shape};
pub(crate) use room::{Room, unique_name};
pub(crate) use screen::{Point, Rect, is_main_title};
pub(crate) use speakers::Speakers;
pub(crate) use tree::is_first_gtk;
pub(crate) use widget::{Role, Widget};
