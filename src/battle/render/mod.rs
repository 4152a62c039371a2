//! Draws the Battle page's pictures: a meadow, with creatures on it, and what they do there.

mod arena;
mod effects;
mod landscape;
mod motion;
mod moves;
mod particles;
mod sprites;
pub(crate) mod timeline;
mod viewport;

pub(crate) use arena::{ArenaPainter, draw_parade};
pub(crate) use sprites::{Sprites, portrait};
