//! The benchmarks of Maze's model.

pub(crate) mod levels;
pub(crate) mod solver;
