//! Dragging the selection, or one of its handles.

use std::cell::OnceCell;
use std::sync::Arc;

use kurbo::{Point, Vec2};

use super::{Gesture, Pointer, Preview, Prompt};
use crate::paint::model::figure::Figure;
use crate::paint::model::grid::{self, ANGLE_STEP, SnapGrid};
use crate::paint::model::selection_frame::{Handle, SelectionFrame};
use crate::paint::model::shape::Shape;
use crate::paint::model::snap::{Guides, SnapTargets};
use crate::paint::model::stack::{ShapeEntry, ShapeId};
use crate::paint::model::transform::Transformation;

/// The smallest factor that a handle gives, so that a shape passes through flat and mirrors.
const MIN_SCALE: f64 = 0.01;

/// A drag of the selection.
pub(crate) struct Drag {
    /// The id of each of `shapes`.
    ids: Vec<ShapeId>,
    shapes: Vec<Arc<Shape>>,
    frame: SelectionFrame,
    /// What is held; `None` for the shapes themselves.
    handle: Option<Handle>,
    grid: Option<SnapGrid>,
    targets: SnapTargets,
    /// Whether any of `shapes` is a picture.
    has_picture: bool,
    from: Point,
    /// Where the pointer is, once it has gone further than a click would.
    to: Option<Pointer>,
    /// What that makes of the shapes, once it has been asked for.
    outcome: OnceCell<Preview>,
}

impl Drag {
    /// Takes hold of `shapes`, which are in `frame`, by `handle`.
    pub(crate) fn new(
        pointer: Pointer,
        shapes: impl Iterator<Item = ShapeEntry>,
        frame: SelectionFrame,
        handle: Option<Handle>,
        grid: Option<SnapGrid>,
        targets: SnapTargets,
    ) -> Self {
        let (ids, shapes): (Vec<_>, Vec<Arc<Shape>>) = shapes.unzip();
        Self {
            has_picture: shapes
                .iter()
                .any(|shape| shape.figure().picture().is_some()),
            targets,
            ids,
            shapes,
            frame,
            handle,
            grid,
            from: pointer.at,
            to: None,
            outcome: OnceCell::new(),
        }
    }

    /// `point` on the grid, if that is on.
    fn snap(&self, point: Point) -> Point {
        self.grid.map_or(point, |grid| grid.snap(point))
    }

    /// The move to `to`, and the lines that it has snapped to. What snaps to the grid is the vertex
    /// nearest to the press, or on a plane the centre of an ellipse, or else the box's corner.
    fn translation(&self, to: Pointer) -> (Vec2, Guides) {
        let nearest =
            |a: &Point, b: &Point| a.distance(self.from).total_cmp(&b.distance(self.from));
        let vertex = self.frame.vertices.iter().copied().min_by(nearest);
        let is_on_plane = self.grid.is_some_and(|grid| grid.origin.is_some());
        let is_round =
            matches!(&self.shapes[..], [only] if matches!(only.figure(), Figure::Ellipse(_)));
        let centre = (is_on_plane && is_round).then_some(self.frame.centre_of_mass);
        let anchor = vertex.or(centre).unwrap_or(self.frame.bounds.origin());
        let by = self.snap(anchor + (to.at - self.from)) - anchor;
        let (pull, mut guides) = self.targets.pull(self.frame.bounds + by, to.pixel);
        let mut pulled = by + pull;
        match to.shift {
            true if by.x.abs() > by.y.abs() => (pulled.y, guides.y) = (0.0, None),
            true => (pulled.x, guides.x) = (0.0, None),
            false => {}
        }
        // A picture that lay between pixels would be blurred.
        (
            if self.has_picture {
                pulled.round()
            } else {
                pulled
            },
            guides,
        )
    }

    /// The scale that makes the held side or corner follow the pointer. Shift keeps proportions,
    /// and so does a picture's corner.
    fn scale(&self, across: i8, down: i8, to: Pointer) -> Transformation {
        let bounds = self.frame.bounds;
        let centre = self.frame.centre_of_mass;
        let held = Point::new(
            if across < 0 { bounds.x0 } else { bounds.x1 },
            if down < 0 { bounds.y0 } else { bounds.y1 },
        );
        let before = held - centre;
        let after = self.snap(held + (to.at - self.from)) - centre;
        let factor = |side: i8, before: f64, after: f64| {
            let factor = after / before;
            (side != 0).then(|| factor.abs().max(MIN_SCALE).copysign(factor))
        };
        let x = factor(across, before.x, after.x);
        let y = factor(down, before.y, after.y);
        if to.shift || (self.has_picture && across != 0 && down != 0) {
            let largest = x
                .into_iter()
                .chain(y)
                .map(f64::abs)
                .fold(MIN_SCALE, f64::max);
            let signed = |factor: Option<f64>| largest.copysign(factor.unwrap_or(1.0));
            return Transformation::Scale(signed(x), signed(y));
        }
        Transformation::Scale(x.unwrap_or(1.0), y.unwrap_or(1.0))
    }

    /// The rotation that makes the handle follow the pointer. Shift turns it by steps.
    fn rotation(&self, to: Pointer) -> Transformation {
        let bearing = |point: Point| (point - self.frame.centre_of_mass).atan2().to_degrees();
        let degrees = bearing(self.from) - bearing(to.at);
        let held = (degrees / ANGLE_STEP).round() * ANGLE_STEP;
        Transformation::Rotate(if to.shift { held } else { degrees })
    }

    /// The one selected shape with its vertex moved. Shift holds the angle from its neighbour.
    fn with_vertex(&self, index: usize, to: Pointer) -> Option<Arc<Shape>> {
        let vertices = &self.frame.vertices;
        let mut at = self.snap(*vertices.get(index)? + (to.at - self.from));
        if to.shift {
            at = grid::hold_angle(*vertices.get(index.checked_sub(1).unwrap_or(1))?, at);
        }
        let shape = self.shapes.first()?.with_vertex(index, at);
        shape.is_valid().then(|| Arc::new(shape))
    }

    /// What the drag makes of the shapes.
    fn work_out(&self) -> Preview {
        let changed = self.to.and_then(|to| {
            let transformation = match self.handle {
                None => Transformation::Translate(self.translation(to).0),
                Some(Handle::Scale(across, down)) => self.scale(across, down, to),
                Some(Handle::Rotate) => self.rotation(to),
                Some(Handle::Vertex(index)) => return Some(vec![self.with_vertex(index, to)?]),
            };
            transformation.apply(&self.shapes).ok()
        });
        changed.map_or(Preview::Nothing, |shapes| {
            Preview::Changed(self.ids.iter().copied().zip(shapes).collect())
        })
    }
}

impl Gesture for Drag {
    /// Follows the pointer, once it is clear that this is no click.
    fn motion(&mut self, pointer: Pointer) {
        if self
            .to
            .map_or(!pointer.is_near(self.from), |to| to != pointer)
        {
            self.to = Some(pointer);
            self.outcome.take();
        }
    }

    fn result(&self) -> Preview {
        self.outcome.get_or_init(|| self.work_out()).clone()
    }

    fn holds_shapes(&self) -> bool {
        true
    }

    fn guides(&self) -> Guides {
        let to = self.to.filter(|_| self.handle.is_none());
        to.map(|to| self.translation(to).1).unwrap_or_default()
    }

    fn prompt(&self) -> Option<Prompt> {
        Some(if self.to.is_some() {
            Prompt::Dragging
        } else {
            Prompt::Selected
        })
    }
}
