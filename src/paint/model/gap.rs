//! What the eraser took out of a shape.

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use kurbo::{Affine, BezPath, Point, Rect, Shape as _};

use super::polygon::{self, Area};
use super::spans::{ROW_HEIGHT, Spans};

/// The gaps of one shape, the latest first. Each pass adds one, and shares the rest with undo.
pub(crate) type Gaps = rpds::ListSync<Gap>;

/// The ground of one pass of the eraser as it lay on the page, shared by all the shapes under it.
#[derive(Debug)]
pub(crate) struct ErasedArea {
    outline: BezPath,
    bounds: Rect,
    spans: OnceLock<Spans>,
    untangled: OnceLock<BezPath>,
}

impl ErasedArea {
    /// The area that `outline` fills by the non-zero rule.
    pub(crate) fn new(outline: BezPath) -> Self {
        Self {
            bounds: outline.control_box(),
            outline,
            spans: OnceLock::new(),
            untangled: OnceLock::new(),
        }
    }

    /// Its outline, which may cross itself.
    pub(crate) fn outline(&self) -> &BezPath {
        &self.outline
    }

    /// Whether it covers any of `rect`.
    pub(super) fn meets(&self, rect: Rect) -> bool {
        self.bounds.overlaps(rect) && self.spans().meets(rect)
    }

    /// Its rows, worked out when first asked for.
    fn spans(&self) -> &Spans {
        self.spans.get_or_init(|| Spans::of(&self.outline))
    }

    /// Its outline with no crossings. The first call is slow.
    fn untangled(&self) -> &BezPath {
        self.untangled.get_or_init(|| {
            let contours = || polygon::contours(&self.outline);
            // A contour that runs the other way is a hole, and means nothing by itself.
            if contours().all(|contour| contour.area() > 0.0) {
                Area::union(contours().map(|contour| Area::of_path(&contour))).to_path()
            } else {
                Area::of_path(&self.outline).to_path()
            }
        })
    }
}

impl PartialEq for ErasedArea {
    /// Compares the outlines, from which the rest follows.
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other) || self.outline == other.outline
    }
}

/// A hole through which the page shows. It is tied to the shape's own coordinates.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Gap {
    pub(crate) area: Arc<ErasedArea>,
    /// From the area's coordinates to the shape's own.
    pub(crate) to_shape: Affine,
}

impl Gap {
    /// Where it is on the page, for a shape that is now at `transform`.
    pub(crate) fn on_page(&self, transform: Affine) -> PlacedGap<'_> {
        let to_page = transform * self.to_shape;
        PlacedGap {
            area: &self.area,
            to_page,
            bounds: to_page.transform_rect_bbox(self.area.bounds),
        }
    }
}

/// A gap where it lies on the page now.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PlacedGap<'a> {
    pub(crate) area: &'a ErasedArea,
    /// From the area's coordinates to the page.
    pub(crate) to_page: Affine,
    pub(crate) bounds: Rect,
}

impl PlacedGap<'_> {
    /// How far to the right it goes on from `point`, at least; `None` if that is not in it.
    pub(super) fn reach_from(&self, point: Point) -> Option<f64> {
        if !self.bounds.contains(point) {
            return None;
        }
        let span = self.area.spans().around(self.to_page.inverse() * point)?;
        let [across, slope, ..] = self.to_page.as_coeffs();
        let step = ROW_HEIGHT.max(self.bounds.width() / 1e3);
        // Once the shape has been turned, the area's rows no longer lie along the page's.
        if slope.abs() > 1e-9 * across.abs() {
            return Some(point.x + step);
        }
        let end = if across > 0.0 { span.end } else { span.start };
        Some(point.x + (end - (self.to_page.inverse() * point).x) * across + 1e-3 * step)
    }

    /// What it covers on the page. This is slow.
    pub(super) fn to_area(self) -> Area {
        Area::of_path(&(self.to_page * self.area.untangled()))
    }
}

/// Whether `gaps` between them cover all of `span`, at the height `y`.
pub(super) fn cover(gaps: &[PlacedGap<'_>], y: f64, span: Range<f64>) -> bool {
    let mut x = span.start;
    while x < span.end {
        match gaps.iter().find_map(|gap| gap.reach_from(Point::new(x, y))) {
            Some(reach) if reach > x => x = reach,
            _ => return false,
        }
    }
    true
}
