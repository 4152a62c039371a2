//! What a shape has that can be marked.

use std::sync::Arc;

use kurbo::{Affine, Line, Point, Vec2};

use super::{Shape, stretches};
use crate::paint::model::figure::{Figure, FigureKind};
use crate::paint::model::marks::{MarkKind, Marks};

/// By how much of its length one radius may differ from another, in what counts as a circle.
const ROUNDNESS: f64 = 1e-6;

impl Shape {
    /// Its marks, if it has any.
    pub(crate) fn marks(&self) -> Option<&Marks> {
        self.tags.marks.as_deref()
    }

    /// This shape with its marks as `change` makes them.
    pub(crate) fn marked(&self, change: impl FnOnce(Marks) -> Marks) -> Self {
        let marks = change(self.marks().cloned().unwrap_or_default());
        self.tagged(|tags| tags.marks = (marks != Marks::default()).then(|| Arc::new(marks)))
    }

    /// What its vertices are called, if they have names.
    pub(crate) fn names(&self) -> &[String] {
        self.marks().map_or(&[], |marks| &marks.names)
    }

    /// The points that can have a name: the vertices of a straight figure, or an ellipse's centre.
    pub(crate) fn nameable_points(&self) -> Vec<Point> {
        match self.figure() {
            Figure::Ellipse(rect) => vec![self.transform * rect.center()],
            Figure::Curve(_) => Vec::new(),
            _ => self.vertices().collect(),
        }
    }

    /// Its straight sides on the page, each from the vertex of its number.
    pub(crate) fn sides(&self) -> Vec<Line> {
        let count = match self.figure() {
            Figure::Line(_) => 1,
            Figure::Polygon(vertices) => vertices.len(),
            _ => 0,
        };
        let vertices = Vec::from_iter(self.vertices());
        let pairs = vertices.iter().zip(vertices.iter().cycle().skip(1));
        pairs
            .take(count)
            .map(|(&from, &to)| Line::new(from, to))
            .collect()
    }

    /// The radius that points to the right, if it is a circle.
    pub(crate) fn radius(&self) -> Option<Line> {
        let Figure::Ellipse(rect) = self.figure() else {
            return None;
        };
        let from_unit_circle = Affine::scale_non_uniform(rect.width() / 2.0, rect.height() / 2.0);
        let (longest, shortest) = stretches(self.transform * from_unit_circle);
        let centre = self.transform * rect.center();
        (longest - shortest <= ROUNDNESS * longest)
            .then(|| Line::new(centre, centre + Vec2::new(longest, 0.0)))
    }

    /// How many marks of `kind` it has room for.
    pub(crate) fn mark_count(&self, kind: MarkKind) -> usize {
        match (kind, self.figure()) {
            (MarkKind::Name | MarkKind::Coordinates, _) => self.nameable_points().len(),
            (MarkKind::Length | MarkKind::Angle, Figure::Polygon(vertices)) => vertices.len(),
            (MarkKind::Length, Figure::Line(_)) => 1,
            (MarkKind::Length, _) => self.radius().is_some().into(),
            (MarkKind::Area, Figure::Region(_)) => 1,
            (MarkKind::Area, figure) => (figure.kind() == FigureKind::Closed).into(),
            (MarkKind::Angle, _) | (MarkKind::Centre, Figure::Point(_)) => 0,
            (MarkKind::Centre, _) => 1,
        }
    }

    /// How many marks it shows.
    pub(crate) fn shown_mark_count(&self) -> usize {
        let shown = self.marks().into_iter().flat_map(|marks| &marks.shown);
        shown.map(|&kind| self.mark_count(kind)).sum()
    }
}
