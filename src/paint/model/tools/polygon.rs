//! The polygon: a click for each vertex.

use kurbo::Point;

use super::{Gesture, GestureStatus, Pointer, Preview, Prompt};
use crate::paint::model::figure::Figure;
use crate::paint::model::grid::{self, SnapGrid};

/// How near to the first vertex, in screen pixels, a click closes the polygon.
const CLOSING_REACH: f64 = 8.0;

/// A polygon in the making.
pub(crate) struct Polygon {
    vertices: Vec<Point>,
    /// Where the next vertex would go.
    next: Point,
    /// Where the pointer really was for the last vertex, which snapping or Shift may have moved.
    last_click: Point,
    grid: Option<SnapGrid>,
}

impl Polygon {
    /// Sets the first vertex.
    pub(crate) fn new(pointer: Pointer, grid: Option<SnapGrid>) -> Self {
        let first = pointer.snapped(grid);
        Self {
            vertices: vec![first],
            next: first,
            last_click: pointer.at,
            grid,
        }
    }

    /// Whether it has enough vertices to be closed.
    fn can_close(&self) -> bool {
        self.vertices.len() >= 3
    }
}

impl Gesture for Polygon {
    /// Aims the next vertex, which jumps to the first when near it.
    fn motion(&mut self, pointer: Pointer) {
        let at = pointer.snapped(self.grid);
        self.next = match (self.vertices.first(), self.vertices.last()) {
            (Some(&first), _) if first.distance(pointer.at) <= CLOSING_REACH * pointer.pixel => {
                first
            }
            (_, Some(&last)) if pointer.shift => grid::hold_angle(last, at),
            _ => at,
        };
    }

    /// Adds a vertex, or closes on the first or on the last, which is what a double click hits.
    fn release(&mut self, pointer: Pointer) -> GestureStatus {
        let ends = [self.vertices.first(), self.vertices.last()];
        if !pointer.is_near(self.last_click) && !ends.contains(&Some(&self.next)) {
            self.vertices.push(self.next);
            self.last_click = pointer.at;
        } else if self.can_close() {
            return GestureStatus::Done;
        }
        GestureStatus::Going
    }

    /// The polygon as it would be with the next vertex.
    fn preview(&self) -> Preview {
        let mut vertices = self.vertices.clone();
        vertices.push(self.next);
        Preview::New(Figure::Polygon(vertices))
    }

    /// The polygon of the vertices clicked so far.
    fn result(&self) -> Preview {
        match self.vertices[..] {
            [from, to] => Preview::New(Figure::Line([from, to])),
            _ if self.can_close() => Preview::New(Figure::Polygon(self.vertices.clone())),
            _ => Preview::Nothing,
        }
    }

    /// Asks for a vertex, and says how to close once that is possible.
    fn prompt(&self) -> Option<Prompt> {
        Some(if self.can_close() {
            Prompt::ClosePolygon
        } else {
            Prompt::NextVertex
        })
    }
}
