//! Maze: Gelo Fino, a puzzle on ice that melts behind the hero.

#[cfg(feature = "bench")]
pub(crate) mod bench;
pub(crate) mod files;
pub(crate) mod messages;
pub(crate) mod model;
pub(crate) mod render;
pub(crate) mod ui;
