//! Maze's files: levels, and the progress. Everything here blocks.

mod level;
mod progress;
#[cfg(test)]
mod tests;

pub(crate) use level::LoadError;
pub(crate) use progress::ProgressFile;
