//! Recreio: draw, battle over the network and solve ice mazes, in one window.
//!
//! [`paint`], [`battle`] and [`maze`] hold the rules and know nothing of GTK. [`render`] draws
//! them with Cairo, [`words`] puts their results into translated sentences, and [`ui`] and
//! [`cli`] are the two front ends.

mod battle;
mod cli;
mod document;
mod environment;
mod i18n;
mod launcher;
mod maze;
mod page;
mod paint;
mod render;
mod settings;
mod storage;
mod ui;
mod words;

use std::process::ExitCode;

/// Runs the command that the arguments name.
fn main() -> ExitCode {
    cli::run()
}
