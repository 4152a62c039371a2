//! Maze's files: levels, their crash copies, and the progress. Everything here blocks.

mod level;
mod progress;
mod recovery;
#[cfg(test)]
mod tests;

pub(crate) use level::LoadError;
pub(crate) use progress::ProgressFile;
pub(crate) use recovery::LevelCopy;

/// The extension of a level file.
pub(crate) const EXTENSION: &str = "txt";
