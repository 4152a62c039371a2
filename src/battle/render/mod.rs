//! Draws the Battle page's pictures: a meadow or a trainer's arena, with creatures in it, and what they do there.

mod arena;
mod celebration;
mod effects;
mod landscape;
mod motion;
mod moves;
mod particles;
mod sprites;
pub(crate) mod timeline;
mod venue;
mod viewport;

pub(crate) use arena::{ArenaPainter, draw_parade};
pub(crate) use celebration::draw_celebration;
pub(crate) use sprites::{Sprites, portrait};
