//! The edges and centres that a dragged selection is drawn to.

use kurbo::{Rect, Vec2};

use super::drawing::Drawing;
use super::figure::Figure;
use super::stack::ShapeIds;

/// How near a line has to be to pull, in screen pixels.
const REACH: f64 = 6.0;

/// The most shapes that pull: the largest. With more, every place would be near some line.
const MAX_SHAPES: usize = 12;

/// The upright and the level line that the selection has snapped to.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Guides {
    pub(crate) x: Option<f64>,
    pub(crate) y: Option<f64>,
}

/// The boxes whose edges and centres pull.
#[derive(Default)]
pub(crate) struct SnapTargets(Vec<Rect>);

impl SnapTargets {
    /// The page of `drawing`, and its shapes but for those that are `moving`. The box of a scribble
    /// or a fill is nothing that one sees, so those are left out.
    pub(super) fn of(drawing: &Drawing, moving: &ShapeIds) -> Self {
        let still = drawing.shapes.entries().filter(|(id, shape)| {
            !matches!(
                shape.figure(),
                Figure::Freehand(_) | Figure::Brushed(_) | Figure::Region(_)
            ) && !moving.contains(id)
        });
        let mut boxes = Vec::from_iter(still.map(|(_, shape)| shape.bounds()));
        if boxes.len() > MAX_SHAPES {
            let side = |rect: &Rect| rect.size().max_side();
            boxes.select_nth_unstable_by(MAX_SHAPES, |a, b| side(b).total_cmp(&side(a)));
            boxes.truncate(MAX_SHAPES);
        }
        boxes.push(drawing.size.rect());
        Self(boxes)
    }

    /// How far to move `rect` to the nearest lines within reach, and those lines, when a screen
    /// pixel spans `pixel` of the page.
    pub(super) fn pull(&self, rect: Rect, pixel: f64) -> (Vec2, Guides) {
        let nearest = |lines: fn(Rect) -> [f64; 3]| {
            let targets = self.0.iter().flat_map(|&target| lines(target));
            let pulls = targets.flat_map(|line| lines(rect).map(|own| (line - own, line)));
            pulls
                .filter(|(pull, _)| pull.abs() <= REACH * pixel)
                .min_by(|a, b| a.0.abs().total_cmp(&b.0.abs()))
                .unzip()
        };
        let (across, x) = nearest(|rect| [rect.center().x, rect.x0, rect.x1]);
        let (down, y) = nearest(|rect| [rect.center().y, rect.y0, rect.y1]);
        (
            Vec2::new(across.unwrap_or(0.0), down.unwrap_or(0.0)),
            Guides { x, y },
        )
    }
}
