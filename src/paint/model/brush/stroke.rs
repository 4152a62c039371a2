//! A stroke of a brush: where it went, and all else that its paint follows from.

use std::ops::{Range, RangeInclusive};

use kurbo::{Affine, BezPath, Point, Rect};

use super::kind::Brush;
use super::symmetry::Symmetry;
use crate::paint::model::polygon;

/// The widths that a stroke may have, before it is scaled.
pub(crate) const WIDTHS: RangeInclusive<f64> = 1.0..=100.0;

/// One of the evenly spaced places at which a brush touched the page.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Sample {
    pub(crate) at: Point,
    /// The share of the brush's width that paints there, up to 1.
    pub(crate) weight: f64,
}

/// A stroke in its own coordinates. Unlike a line, it gets wider as it is enlarged.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct BrushStroke {
    pub(crate) brush: Brush,
    pub(crate) width: f64,
    /// What its specks and stars are drawn from, so that they fall alike each time.
    pub(crate) seed: u32,
    pub(crate) symmetry: Symmetry,
    /// The point that it is repeated about.
    pub(crate) centre: Point,
    /// A clone shares them, so a long stroke costs no more for each frame than a short one.
    pub(crate) samples: imbl::Vector<Sample>,
}

impl BrushStroke {
    /// From the stroke to each place where it shows.
    pub(crate) fn copies(&self) -> impl Iterator<Item = Affine> + use<> {
        self.symmetry.copies(self.centre)
    }

    /// The line along the middle of each copy.
    pub(in crate::paint::model) fn spines(&self) -> Vec<BezPath> {
        let mut points = Vec::from_iter(self.samples.iter().map(|sample| sample.at));
        // Even a dot needs a segment, or nothing could be near it.
        if let [dot] = points[..] {
            points.push(dot);
        }
        let spine = polygon::open(&points);
        self.copies().map(|copy| copy * &spine).collect()
    }

    /// How many samples all its copies have.
    pub(crate) fn point_count(&self) -> usize {
        self.samples.len() * self.symmetry.count()
    }

    /// A box around the paint of the samples in `range`, in the first copy.
    pub(crate) fn bounds_of(&self, range: Range<usize>) -> Rect {
        let places =
            (range.start.saturating_sub(1)..range.end).filter_map(|index| self.samples.get(index));
        let spine = polygon::around(places.map(|sample| Rect::from_points(sample.at, sample.at)));
        spine
            .unwrap_or_default()
            .inflate(self.width / 2.0, self.width / 2.0)
    }
}
