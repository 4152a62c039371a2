//! Draws a drawing, the same way for the screen, a file and the printer.

#[cfg(test)]
mod bucket_tests;
mod clip;
pub(crate) mod flat;
pub(crate) mod marks;
mod painter;
mod paper_size;
mod picture;
mod raster;
mod svg;
#[cfg(test)]
mod tests;
pub(crate) mod text;
pub(crate) mod tiles;
pub(crate) mod vector;

pub(crate) use painter::{Painter, paint_shapes};
pub(crate) use raster::{Detail, Raster, Rasters};
