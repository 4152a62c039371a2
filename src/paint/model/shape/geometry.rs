//! A figure with what is worked out from it.

use std::sync::OnceLock;

use kurbo::{Affine, BezPath, ParamCurveExtrema, PathEl, Rect};

use super::silhouette::Silhouette;
use crate::paint::model::figure::Figure;
use crate::paint::model::mass::Mass;

/// What every moved or restyled copy of a shape shares.
#[derive(Debug)]
pub(super) struct Geometry {
    pub(super) figure: Figure,
    pub(super) parts: Vec<BezPath>,
    /// The box around the parts, in their own coordinates.
    pub(super) bounds: Rect,
    /// See [`Figure::point_count`].
    pub(super) point_count: usize,
    silhouette: OnceLock<Silhouette>,
}

impl Geometry {
    /// The geometry of `figure`.
    pub(super) fn new(figure: Figure) -> Self {
        let parts = figure.parts();
        Self {
            bounds: bounds_of(&parts, Affine::IDENTITY),
            point_count: figure.point_count(),
            figure,
            parts,
            silhouette: OnceLock::new(),
        }
    }

    /// The box around the parts after `transform`.
    pub(super) fn bounds_after(&self, transform: Affine) -> Rect {
        match transform.as_coeffs() {
            [_, 0.0, 0.0, ..] => transform.transform_rect_bbox(self.bounds),
            _ => bounds_of(&self.parts, transform),
        }
    }

    /// The mass of a wire bent along the parts after `transform`.
    pub(super) fn wire_after(&self, transform: Affine) -> Mass {
        let wires = self
            .parts
            .iter()
            .map(|part| Mass::of_length(part, transform));
        wires.sum()
    }

    /// The union of the parts, worked out when first asked for.
    pub(super) fn silhouette(&self) -> &Silhouette {
        self.silhouette.get_or_init(|| Silhouette::of(&self.parts))
    }
}

impl PartialEq for Geometry {
    /// Compares the figures, from which the rest follows.
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other) || self.figure == other.figure
    }
}

/// The box around `parts` after `transform`.
fn bounds_of(parts: &[BezPath], transform: Affine) -> Rect {
    let elements = parts.iter().flat_map(BezPath::elements);
    let mut ends = elements
        .filter_map(PathEl::end_point)
        .map(|end| transform * end);
    let first = ends.next().unwrap_or_default();
    let mut bounds = ends.fold(Rect::from_points(first, first), |all, end| {
        all.union_pt(end)
    });
    // Only the few curves that bend out of the box of the ends need their extremes found.
    for segment in parts.iter().flat_map(BezPath::segments) {
        let curve = segment.to_cubic();
        if !bounds.contains_rect(Rect::from_points(
            transform * curve.p1,
            transform * curve.p2,
        )) {
            bounds = bounds.union((transform * segment).bounding_box());
        }
    }
    bounds
}
