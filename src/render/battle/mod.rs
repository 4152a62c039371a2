//! Draws the Battle page's pictures: a meadow, with creatures on it.

mod landscape;
mod scene;
mod sprites;

pub(crate) use scene::{draw_arena, draw_parade};
pub(crate) use sprites::{Sprites, portrait};
