//! The rules of Maze: steer the hero to the finish over ice that melts behind it.
//!
//! A [`Level`] is read from text and never changes. A [`Game`] is one attempt at it, and a
//! [`Run`] a series of games through a [`Campaign`]. The [`Session`] holds the screens around
//! them: it reads a [`Key`] as a [`Command`], and obeying that gives an [`Effect`].

mod campaign;
mod file;
mod game;
pub(crate) mod generator;
mod grid;
mod keys;
mod level;
mod reader;
mod run;
mod screen;
mod session;
pub(crate) mod solver;
mod tile;
mod writer;

pub(crate) use campaign::{Campaign, Stage};
pub(crate) use file::LoadError;
pub(crate) use game::{Game, Outcome, Step};
pub(crate) use grid::{Direction, Position};
pub(crate) use keys::{HeldKeys, Key};
pub(crate) use level::Level;
pub(crate) use reader::{Fault, LevelError, MAX_SIDE};
pub(crate) use run::Run;
pub(crate) use screen::{CHOOSER_COLUMNS, Command, Ending, Screen};
pub(crate) use session::{Effect, Session};
pub(crate) use tile::Tile;
