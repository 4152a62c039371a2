//! What the eraser took out of a shape.

use std::sync::Arc;

use kurbo::{Affine, BezPath};

use super::polygon::Area;

/// A hole through which the page shows. It is tied to the shape's own coordinates.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Gap {
    /// The erased area as it lay on the page, shared by all the shapes that were under it.
    pub(crate) outline: Arc<BezPath>,
    /// From there to the shape's own coordinates.
    pub(crate) to_shape: Affine,
}

impl Gap {
    /// The outline on the page, for a shape that is now at `transform`.
    pub(crate) fn on_page(&self, transform: Affine) -> BezPath {
        transform * self.to_shape * &*self.outline
    }

    /// Adds this gap to `gaps`, as part of the last if the shape has not moved since, which
    /// keeps a much-erased shape quick to draw.
    pub(super) fn add_to(self, gaps: &mut Vec<Self>) {
        match gaps.last_mut() {
            Some(last) if last.to_shape == self.to_shape => {
                let both = [&last.outline, &self.outline].map(|outline| Area::of_path(outline));
                last.outline = Arc::new(Area::union(both).to_path());
            }
            _ => gaps.push(self),
        }
    }
}
