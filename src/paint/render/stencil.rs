//! Paints a stencil, with holes where the stamps beneath it are to show.

use std::sync::Arc;

use cairo::{Error, Operator};

use super::painter::Painter;
use crate::paint::model::shape::Shape;

impl Painter<'_> {
    /// Paints the stencil among `shapes` on a clear layer of its own, and takes the stamps out of that.
    pub(super) fn stencil<'s>(
        &self,
        shapes: impl IntoIterator<Item = &'s Arc<Shape>>,
    ) -> Result<(), Error> {
        for shape in shapes {
            self.cr.save()?;
            self.clip_to(
                self.view
                    .transform_rect_bbox(shape.bounds())
                    .expand()
                    .intersect(self.visible()?),
            );
            self.cr.push_group();
            self.shapes([shape])?;
            self.cr.pop_group_to_source()?;
            self.cr.set_operator(if shape.tags().is_stamp {
                Operator::DestOut
            } else {
                Operator::Over
            });
            self.cr.paint()?;
            self.cr.restore()?;
        }
        Ok(())
    }

    /// Like [`stencil`](Self::stencil), over what has been painted so far.
    pub(super) fn stencil_over(&self, shapes: &[Arc<Shape>]) -> Result<(), Error> {
        if shapes.is_empty() {
            return Ok(());
        }
        self.cr.push_group();
        self.stencil(shapes)?;
        self.cr.pop_group_to_source()?;
        self.cr.paint()
    }
}
