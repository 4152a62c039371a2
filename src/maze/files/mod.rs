//! Maze's files: levels, packs, their crash copies, and the progress. Everything here blocks.

mod level;
mod library;
mod pack;
#[cfg(test)]
mod pack_tests;
mod progress;
mod recovery;
#[cfg(test)]
mod tests;

pub(crate) use level::LoadError;
pub(crate) use pack::{
    BadLevel, LEVEL_EXTENSION, OpenedPack, PACK_EXTENSION, has_extension, is_pack,
};
pub(crate) use progress::ProgressFile;
pub(crate) use recovery::{LevelCopy, PackCopy};
