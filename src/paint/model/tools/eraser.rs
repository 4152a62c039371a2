//! The eraser, which cuts gaps in shapes or takes them away whole.

use std::sync::Arc;

use kurbo::Point;

use super::{Gesture, Pointer, Preview};
use crate::paint::model::drawing::Drawing;
use crate::paint::model::polygon::Area;
use crate::paint::model::shape::Shape;
use crate::paint::model::stack::ShapeIds;

/// How the eraser is set.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct EraserSetting {
    /// Its diameter in page pixels.
    pub(crate) size: f64,
    /// Whether it takes away every shape that it touches.
    pub(crate) whole_shapes: bool,
}

/// One pass of the eraser.
pub(in crate::paint::model) struct Eraser {
    setting: EraserSetting,
    drawing: Arc<Drawing>,
    points: Vec<Point>,
    removed: ShapeIds,
}

impl Eraser {
    /// Puts the eraser down on `drawing`.
    pub(in crate::paint::model) fn new(
        pointer: Pointer,
        setting: EraserSetting,
        drawing: Arc<Drawing>,
    ) -> Self {
        let mut eraser = Self {
            setting,
            drawing,
            points: Vec::new(),
            removed: ShapeIds::new(),
        };
        eraser.motion(pointer);
        eraser
    }
}

impl Gesture for Eraser {
    fn motion(&mut self, pointer: Pointer) {
        let last = self.points.last().copied();
        let radius = self.setting.size / 2.0;
        if last.is_some_and(|last| last.distance(pointer.at) < radius / 8.0) {
            return;
        }
        self.points.push(pointer.at);
        if self.setting.whole_shapes {
            let steps = steps(&[last.unwrap_or(pointer.at), pointer.at], radius);
            let is_touched =
                |shape: &Shape| steps.iter().any(|&step| shape.is_painted_at(step, radius));
            self.removed
                .extend(self.drawing.shapes.ids_where(is_touched));
        }
    }

    /// The pass so far, or the shapes that it has touched.
    fn result(&self) -> Preview {
        if self.setting.whole_shapes {
            Preview::Removed(self.removed.clone())
        } else {
            Preview::Erase(self.points.clone(), self.setting.size)
        }
    }
}

/// `drawing` after a pass of `width` along `points`; `None` if it touched no shape.
pub(crate) fn erase(drawing: &Drawing, points: &[Point], width: f64) -> Option<Drawing> {
    let radius = width / 2.0;
    let steps = steps(points, radius);
    let outline = Arc::new(Area::swept(points, radius).to_path());
    let mut erased = drawing.clone();
    let mut gone = ShapeIds::new();
    let mut touched = false;
    for (index, (id, shape)) in drawing.shapes.entries().enumerate() {
        // A little wide, since a needless gap does no harm, and a missed one would leave crumbs.
        if shape.is_touched_by(&steps, radius * 1.1) {
            let shape = shape.erased(outline.clone());
            if shape.is_fully_erased() {
                gone.insert(*id);
            }
            erased.shapes.set(index, Arc::new(shape));
            touched = true;
        }
    }
    touched.then(|| erased.without(&gone))
}

/// Points along `points` close enough that discs of `radius` on them leave nothing out.
fn steps(points: &[Point], radius: f64) -> Vec<Point> {
    let mut steps: Vec<Point> = points.first().copied().into_iter().collect();
    for pair in points.windows(2) {
        let count = (pair[0].distance(pair[1]) / (radius * 0.8)).ceil().min(1e4) as u32;
        steps.extend(
            (1..=count).map(|step| pair[0].lerp(pair[1], f64::from(step) / f64::from(count))),
        );
    }
    steps
}
