//! The union of a figure's parts.

use kurbo::BezPath;

use crate::paint::model::mass::Mass;
use crate::paint::model::polygon::Area;

/// All that a closed figure covers, in its own coordinates.
#[derive(Debug)]
pub(super) struct Silhouette {
    pub(super) outline: BezPath,
    pub(super) mass: Mass,
}

impl Silhouette {
    /// The union of `parts`.
    pub(super) fn of(parts: &[BezPath]) -> Self {
        let area = Area::union(parts.iter().map(Area::of_path));
        Self {
            outline: area.to_path(),
            mass: Mass::of_area(&area),
        }
    }
}
