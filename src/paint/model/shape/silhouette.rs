//! The union of a figure's parts.

use kurbo::BezPath;

use crate::paint::model::mass::Mass;
use crate::paint::model::polygon::Area;

/// The most steps in a figure whose overlaps are looked for, since their number can go with the
/// square of that. Longer figures are texts and the bucket's fills, which do not overlap themselves.
const MAX_UNTANGLED: usize = 1000;

/// All that a closed figure covers, in its own coordinates.
#[derive(Debug)]
pub(super) struct Silhouette {
    pub(super) outline: BezPath,
    pub(super) mass: Mass,
}

impl Silhouette {
    /// The union of `parts`.
    pub(super) fn of(parts: &[BezPath]) -> Self {
        let steps: usize = parts.iter().map(|part| part.elements().len()).sum();
        let outline = if steps <= MAX_UNTANGLED {
            Area::union(parts.iter().map(Area::of_path)).to_path()
        } else {
            parts.iter().flatten().collect()
        };
        Self {
            mass: Mass::of_area(&outline),
            outline,
        }
    }
}
