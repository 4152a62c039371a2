//! Seeded random clicks and keys, in dialogs too: no panic, GTK warning, freeze or runaway memory.
//!
//! A storm is a [`target::Target`]: a page, and the places on it that the storm has to reach.
//! `STORM_STEPS` and `STORM_SEED` make a longer or another storm. Each runs on an offline desktop,
//! and a dialog that leads to files, a printer or a browser is closed as soon as it shows.

#![allow(clippy::unwrap_used)]

mod acts;
mod battle;
mod class;
mod front;
mod maze;
mod paint;
mod run;
mod shell;
mod target;
