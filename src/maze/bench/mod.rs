//! The benchmarks of Maze's model.

mod boards;
mod large;
pub(crate) mod levels;
pub(crate) mod solver;
