//! The rules of Maze: steer the hero to the finish over ice that melts behind it.
//!
//! A [`Level`] is read from text and never changes. A [`Game`] is one attempt at it, and a
//! [`Run`] a series of games through a [`Campaign`]. The [`Session`] holds the screens around
//! them: it reads a [`Key`] as a [`Command`], and executing that gives an [`Effect`].

mod advice;
mod award;
mod campaign;
mod caption;
mod command;
mod daily;
mod draft;
mod effect;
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
mod menu;
mod pack;
mod progress;
mod reader;
mod run;
mod screen;
mod session;
pub(crate) mod solver;
mod source;
mod tile;
mod writer;

pub(crate) use advice::Advice;
pub(crate) use award::{ALL_STARS, Award};
pub(crate) use campaign::{Campaign, CampaignLevel, built_in_bonus};
pub(crate) use caption::Caption;
pub(crate) use command::{Command, Request};
pub(crate) use daily::month_of;
pub(crate) use draft::{LevelDraft, Piece, Solvability};
pub(crate) use effect::{Effect, Walk};
pub(crate) use endless::EndlessLevel;
pub(crate) use game::{Game, Outcome, Step};
pub(crate) use grid::{Direction, Position};
pub(crate) use hint::{Hint, HintKind};
pub(crate) use job::Job;
pub(crate) use keys::Key;
pub(crate) use level::{Level, LevelSettings};
pub(crate) use menu::{Menu, MenuItem};
pub(crate) use pack::{
    DraftEntry, EntryId, Library, LibraryFull, MAX_PACK_BYTES, MAX_PACK_LEVELS, MAX_PACK_NAME,
    MAX_PACKS, Pack, PackDraft, PackEntry, PackFault, PackId, PackText, PupilResults, Report,
    Standing,
};
pub(crate) use progress::{Changes, Progress, Record, Records};
pub(crate) use reader::{LevelError, LevelFault, MAX_SIDE, decode};
pub(crate) use run::Run;
pub(crate) use run::saved::SavedRun;
pub(crate) use screen::{CHOOSER_COLUMNS, Ending, RESULTS_COLUMNS, Screen};
pub(crate) use session::Session;
pub(crate) use source::{Mode, Source};
pub(crate) use tile::Tile;
