//! The eraser, which cuts gaps in shapes and the picture, or takes shapes away whole.

use std::sync::Arc;

use kurbo::{Point, Rect};

use super::{EraserPass, Gesture, Pointer, Preview, Track};
use crate::paint::model::drawing::Drawing;
use crate::paint::model::gap::ErasedArea;
use crate::paint::model::stack::ShapeIds;
use crate::paint::model::sweep;

/// How the eraser is set.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct EraserSetting {
    /// Its diameter in page pixels.
    pub(crate) size: f64,
    /// Whether it takes away every shape that it touches.
    pub(crate) whole_shapes: bool,
    /// Whether it rubs out the page's picture even when there are shapes on it.
    pub(crate) picture_too: bool,
}

/// One pass of the eraser.
pub(in crate::paint::model) struct Eraser {
    pass: EraserPass,
    removes_shapes: bool,
    drawing: Arc<Drawing>,
    points: Track,
    removed: ShapeIds,
}

impl Eraser {
    /// Puts the eraser down on `drawing`.
    pub(in crate::paint::model) fn new(
        pointer: Pointer,
        setting: EraserSetting,
        drawing: Arc<Drawing>,
    ) -> Self {
        let is_bare_picture = drawing.backdrop.is_some() && !drawing.has_shapes_on_picture();
        let mut eraser = Self {
            pass: EraserPass {
                width: setting.size,
                rubs_picture: is_bare_picture || setting.picture_too,
            },
            removes_shapes: setting.whole_shapes && !is_bare_picture,
            drawing,
            points: Track::new(),
            removed: ShapeIds::new(),
        };
        eraser.motion(pointer);
        eraser
    }

    /// Notes every shape whose paint the eraser touches in going `from` one point `to` another.
    fn remove_touched(&mut self, from: Point, to: Point) {
        let radius = self.pass.width / 2.0;
        let near = Rect::from_points(from, to).inflate(radius, radius);
        // Close enough that discs on them leave nothing out.
        let count = (from.distance(to) / (radius * 0.8)).ceil().clamp(1.0, 1e4);
        let steps = (0..=count as u32).map(|step| from.lerp(to, f64::from(step) / count));
        for (id, shape) in self.drawing.shapes.entries() {
            if shape.painted_bounds().overlaps(near)
                && !shape.tags().is_locked
                && !self.removed.contains(id)
                && steps.clone().any(|step| shape.is_painted_at(step, radius))
            {
                self.removed.insert(*id);
            }
        }
    }
}

impl Gesture for Eraser {
    fn motion(&mut self, pointer: Pointer) {
        let last = self.points.last().copied();
        let radius = self.pass.width / 2.0;
        if last.is_some_and(|last| last.distance(pointer.at) < radius / 8.0) {
            return;
        }
        self.points.push_back(pointer.at);
        if self.removes_shapes {
            self.remove_touched(last.unwrap_or(pointer.at), pointer.at);
        }
    }

    fn holds_shapes(&self) -> bool {
        self.removes_shapes
    }

    /// The pass so far, or the shapes that it has touched.
    fn result(&self) -> Preview {
        if self.removes_shapes {
            Preview::Removed(self.removed.clone())
        } else {
            Preview::Erase(self.points.clone(), self.pass)
        }
    }
}

/// `drawing` after `pass` along `points`; `None` if that touched nothing.
pub(crate) fn erase(drawing: &Drawing, points: &[Point], pass: EraserPass) -> Option<Drawing> {
    let start = *points.first()?;
    let area = Arc::new(ErasedArea::new(sweep::outline(points, pass.width / 2.0)));
    let mut erased = drawing.clone();
    let mut gone = ShapeIds::new();
    let mut touched = false;
    if let Some(picture) = erased.backdrop.as_mut().filter(|_| pass.rubs_picture)
        && area.meets(picture.bounds())
    {
        *picture = Arc::new(picture.erased(area.clone()));
        touched = true;
    }
    for (index, (id, shape)) in drawing.shapes.entries().enumerate() {
        if !shape.tags().is_locked && shape.is_reached_by(&area, start) {
            let shape = shape.erased(area.clone());
            if shape.is_fully_erased() {
                gone.insert(*id);
            } else {
                erased.shapes.set(index, Arc::new(shape));
            }
            touched = true;
        }
    }
    touched.then(|| erased.without(&gone))
}
