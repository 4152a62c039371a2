//! Draws a drawing, the same way for the screen, a file and the printer.

pub(crate) mod aids;
mod brush;
#[cfg(test)]
mod bucket_tests;
mod burning;
mod caption;
mod clip;
mod error;
pub(crate) mod flat;
mod gap_masks;
mod levels;
mod loading;
mod marks;
mod painter;
mod picture;
mod plane;
#[cfg(test)]
mod plane_tests;
mod rasters;
pub(crate) mod screen;
pub(crate) mod sheet_preview;
mod solids;
mod stencil;
mod svg;
#[cfg(test)]
mod tests;
pub(crate) mod text;
pub(crate) mod tracing;
pub(crate) mod vector;

pub(crate) use caption::notation;
pub(crate) use error::RenderError;
pub(crate) use painter::{Painter, paint_shapes};
pub(crate) use rasters::{Detail, Rasters};
