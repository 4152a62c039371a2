//! Draws the Battle page's pictures: a meadow, with creatures on it, and what they do there.

mod brush;
mod effects;
mod landscape;
mod motion;
mod moves;
mod scene;
mod sprites;
pub(crate) mod timeline;

pub(crate) use scene::{ArenaPainter, draw_parade};
pub(crate) use sprites::{Sprites, portrait};
