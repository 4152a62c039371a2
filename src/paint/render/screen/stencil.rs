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
    /// The drawing that they were last asked for, and its stencil and stamps.
    drawing: Arc<Drawing>,
    shapes: Arc<[Arc<Shape>]>,
    pub(super) lifted: Lifted,
}

impl StencilPixels {
    /// Draws the stencil of `drawing` in `viewport`, or gives a job that will.
    pub(super) fn update(
        &mut self,
        drawing: &Arc<Drawing>,
        viewport: Viewport,
        rasters: &Rasters,
    ) -> Option<Job> {
        if !Arc::ptr_eq(&self.drawing, drawing) {
            let shapes = drawing.stencil_and_stamps();
            if self.drawing.stencil != drawing.stencil {
                self.lifted = Lifted::for_stencil();
            }
            // The same list keeps the same pixels.
            if !shapes
                .iter()
                .map(Arc::as_ptr)
                .eq(self.shapes.iter().map(Arc::as_ptr))
            {
                self.shapes = shapes.into();
            }
            self.drawing = drawing.clone();
        }
        self.lifted.update(&self.shapes, viewport, rasters)
    }

    /// What it shows in `viewport`.
    pub(super) fn layer(&self, viewport: Viewport) -> Option<Layer> {
        let (image, movement) = self.lifted.image()?;
        Some(Layer::of(vec![image], movement, 1.0, viewport))
    }
}
