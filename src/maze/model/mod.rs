//! The rules of Maze: steer the hero to the finish over ice that melts behind it.
//!
//! A [`Level`] is read from text and never changes. A [`Game`] is one attempt at it, and a
//! [`Run`] a series of games through a [`Campaign`]. The [`Session`] holds the screens around
//! them: it reads a [`Key`] as a [`Command`], and executing that gives an [`Effect`].

mod award;
mod campaign;
mod caption;
mod command;
mod draft;
mod endless;
mod game;
pub(crate) mod generator;
#[cfg(any(test, feature = "bench"))]
pub(crate) mod greedy;
mod grid;
mod hint;
mod job;
mod keys;
mod level;
mod progress;
mod reader;
mod run;
mod screen;
mod session;
pub(crate) mod solver;
mod tile;
mod writer;

pub(crate) use award::{ALL_STARS, Award};
pub(crate) use campaign::{Campaign, CampaignLevel, built_in_bonus};
pub(crate) use caption::Caption;
pub(crate) use command::Command;
pub(crate) use draft::{LevelDraft, Piece, Solvability};
pub(crate) use endless::EndlessLevel;
pub(crate) use game::{Game, Outcome, Step};
pub(crate) use grid::{Direction, Position};
pub(crate) use hint::{Hint, HintKind};
pub(crate) use job::Job;
pub(crate) use keys::Key;
pub(crate) use level::Level;
pub(crate) use progress::{Changes, Progress, Record, Records};
pub(crate) use reader::{LevelError, LevelFault, MAX_SIDE};
pub(crate) use run::saved::SavedRun;
pub(crate) use run::{Run, Source};
pub(crate) use screen::{CHOOSER_COLUMNS, Ending, Screen};
pub(crate) use session::{Advice, Effect, Session};
pub(crate) use tile::Tile;
