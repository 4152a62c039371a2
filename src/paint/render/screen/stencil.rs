//! The pixels of the stencil, which show above the page's and above every gesture's.

use std::sync::Arc;

use super::job::Job;
use super::layer::Layer;
use super::lifted::Lifted;
use super::viewport::Viewport;
use crate::paint::model::drawing::Drawing;
use crate::paint::model::shape::Shape;
use crate::paint::render::rasters::Rasters;

/// The stencil's pixels.
#[derive(Default)]
pub(super) struct StencilPixels {
    /// The stencil that they are of, if there is one.
    shapes: Arc<[Arc<Shape>]>,
    pub(super) lifted: Lifted,
}

impl StencilPixels {
    /// Draws the stencil of `drawing` in `viewport`, or gives a job that will.
    pub(super) fn update(
        &mut self,
        drawing: &Drawing,
        viewport: Viewport,
        rasters: &Rasters,
    ) -> Option<Job> {
        if self.shapes.first().map(Arc::as_ptr) != drawing.stencil.as_ref().map(Arc::as_ptr) {
            *self = Self {
                shapes: drawing.stencil.iter().cloned().collect(),
                lifted: Lifted::default(),
            };
        }
        self.lifted.update(&self.shapes, viewport, rasters)
    }

    /// What it shows in `viewport`.
    pub(super) fn layer(&self, viewport: Viewport) -> Option<Layer> {
        let (image, movement) = self.lifted.image()?;
        Some(Layer::of(vec![image], movement, 1.0, viewport))
    }
}
