//! The window: turns GTK events into calls on the cores, and their results into widgets.

mod application;
mod background;
mod battle;
mod chooser;
mod dialogs;
mod double_click;
mod font;
mod keyboard;
mod launching;
mod length_limit;
mod maze;
mod menus;
mod number_field;
mod paint;
mod shortcuts;
mod stroke;
mod theme;
mod widget_tree;
mod window;

pub(crate) use application::{NoDisplay, run};

/// The application's id, which is also the name of its icon.
const APP_ID: &str = "io.github.recreio.Recreio";

/// Where the files of `resources/` are found at run time.
const RESOURCES: &str = "/io/github/recreio/Recreio";
