//! The strokes of brushes as the description stores them.

use serde::{Deserialize, Serialize};

use super::path::{StoredPoint, pair, point};
use crate::paint::files::format::error::FormatError;
use crate::paint::model::brush::{Brush, BrushStroke, Sample, Symmetry, WIDTHS};

#[derive(Serialize, Deserialize)]
pub(super) struct StoredBrushStroke {
    brush: Brush,
    width: f64,
    seed: u32,
    symmetry: Symmetry,
    centre: StoredPoint,
    /// Each is `[x, y, weight]`.
    samples: Vec<[f64; 3]>,
}

impl StoredBrushStroke {
    /// `stroke` as it is stored.
    pub(super) fn of(stroke: &BrushStroke) -> Self {
        let samples = stroke
            .samples
            .iter()
            .map(|Sample { at, weight }| [at.x, at.y, *weight]);
        Self {
            brush: stroke.brush,
            width: stroke.width,
            seed: stroke.seed,
            symmetry: stroke.symmetry,
            centre: pair(stroke.centre),
            samples: samples.collect(),
        }
    }

    /// How many points it comes to once it is repeated.
    pub(super) fn point_count(&self) -> usize {
        self.samples.len() * self.symmetry.count()
    }

    /// The stroke, if the editor could have made it.
    pub(super) fn into_stroke(self) -> Result<BrushStroke, FormatError> {
        let has_weights = self
            .samples
            .iter()
            .all(|[.., weight]| (0.0..=1.0).contains(weight));
        if self.samples.is_empty() || !has_weights || !WIDTHS.contains(&self.width) {
            return Err(FormatError::Damaged);
        }
        let samples = self.samples.into_iter().map(|[x, y, weight]| {
            Ok(Sample {
                at: point([x, y])?,
                weight,
            })
        });
        Ok(BrushStroke {
            brush: self.brush,
            width: self.width,
            seed: self.seed,
            symmetry: self.symmetry,
            centre: point(self.centre)?,
            samples: samples.collect::<Result<_, FormatError>>()?,
        })
    }
}
