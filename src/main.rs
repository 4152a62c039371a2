//! Recreio: draw, battle over the network and solve ice mazes, in one window.
//!
//! [`cli`] reads the arguments and [`shell`] shows the window, whose pages are [`paint`],
//! [`battle`] and [`maze`]. They stand on [`widgets`], [`codec`], [`drawing`] and [`base`].
//! Imports only ever run in that direction.

mod base;
mod battle;
mod cli;
mod codec;
mod drawing;
mod maze;
mod paint;
mod shell;
mod widgets;

use std::process::ExitCode;

/// Runs the command that the arguments name.
fn main() -> ExitCode {
    cli::run()
}
