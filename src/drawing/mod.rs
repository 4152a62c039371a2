//! The Cairo helpers that the pages share.
//!
//! Most are methods of [`Pen`]: `shapes` builds its path, and `fill` and `stroke` paint that.

mod cache;
mod colour;
pub(crate) mod easing;
mod fill;
mod label;
mod matrix;
mod path;
mod pen;
mod shapes;
mod sprite;
mod stroke;

pub(crate) use cache::{PictureCache, render_picture};
pub(crate) use colour::{Colour, WHITE, set_colour};
pub(crate) use label::Label;
pub(crate) use matrix::to_matrix;
pub(crate) use path::add_path;
pub(crate) use pen::Pen;
pub(crate) use sprite::Sprite;
