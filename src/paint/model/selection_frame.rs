//! The frame around the selection, and the handles on it.

use std::sync::Arc;

use kurbo::{BezPath, Point, Rect, Vec2};

use super::figure::Figure;
use super::polygon;
use super::shape::{Shape, stretches};
use super::transform::centre_of_mass;

/// How far the frame stands off the shapes, in screen pixels, so its handles clear the vertices.
const MARGIN: f64 = 12.0;

/// Likewise around shapes with marks, which its handles would otherwise hide.
const MARGIN_FOR_MARKS: f64 = 38.0;

/// How far above the frame the rotation handle is, in screen pixels.
const ROTATE_HANDLE_OFFSET: f64 = 24.0;

/// How near to a handle a press takes hold of it, in screen pixels.
pub(super) const HANDLE_REACH: f64 = 8.0;

/// The least that a shape or a small letter measures, in screen pixels, to be seen around the
/// mark of the centre of mass.
const ROOM_FOR_MARK: f64 = 40.0;

/// The most vertices that get handles. More would lie on top of each other.
const MAX_VERTICES: usize = 2000;

/// Something on the frame to drag.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Handle {
    Vertex(usize),
    /// A side or a corner, as −1, 0 or 1 across and down.
    Scale(i8, i8),
    Rotate,
}

/// What is drawn around the selected shapes.
#[derive(Clone, Debug)]
pub(crate) struct SelectionFrame {
    /// The box around the figures.
    pub(crate) bounds: Rect,
    pub(crate) centre_of_mass: Point,
    /// The movable vertices, when one shape is selected.
    pub(crate) vertices: Vec<Point>,
    /// Whether the vertices are a curve's ends and bends.
    pub(crate) is_curve: bool,
    /// The edge of a part of a picture, which would not show against the rest.
    pub(crate) cut_edge: Option<BezPath>,
    /// How far their paint reaches beyond that box.
    overhang: f64,
    /// How far it stands off that, in screen pixels.
    margin: f64,
    /// The size of the smallest thing that the centre of mass lies on: a letter, or all the shapes.
    detail: f64,
}

impl SelectionFrame {
    /// The frame around `shapes`, if there are any.
    pub(crate) fn around(shapes: &[Arc<Shape>]) -> Option<Self> {
        let only = shapes.first().filter(|_| shapes.len() == 1);
        let bounds = polygon::around(shapes.iter().map(|shape| shape.bounds()))?;
        let centre = centre_of_mass(shapes);
        let letters = shapes.iter().filter_map(|shape| match shape.figure() {
            Figure::Text(text) if shape.bounds().contains(centre) => {
                Some(text.size / 2.0 * stretches(shape.transform()).1)
            }
            _ => None,
        });
        Some(Self {
            bounds,
            centre_of_mass: centre,
            margin: if shapes.iter().any(|shape| shape.marks().is_some()) {
                MARGIN_FOR_MARKS
            } else {
                MARGIN
            },
            detail: letters.fold(bounds.size().max_side(), f64::min),
            vertices: only
                .into_iter()
                .filter(|shape| shape.figure().vertices().len() <= MAX_VERTICES)
                .flat_map(|shape| shape.vertices())
                .collect(),
            is_curve: only.is_some_and(|shape| matches!(shape.figure(), Figure::Curve(_))),
            cut_edge: (shapes.first())
                .filter(|shape| matches!(shape.figure(), Figure::Cutout(_)))
                .map(|shape| shape.parts().flat_map(|(path, _)| path).collect()),
            overhang: shapes
                .iter()
                .map(|shape| shape.overhang())
                .fold(0.0, f64::max),
        })
    }

    /// The frame's rectangle, when a screen pixel spans `pixel` of the page.
    pub(crate) fn outline(&self, pixel: f64) -> Rect {
        let margin = self.overhang + self.margin * pixel;
        self.bounds.inflate(margin, margin)
    }

    /// Whether a mark on the centre of mass would hide what is there, as it would a small letter.
    pub(crate) fn is_too_small_for_mark(&self, pixel: f64) -> bool {
        self.detail < ROOM_FOR_MARK * pixel
    }

    /// Every handle, with its place on the page.
    pub(crate) fn handles(&self, pixel: f64) -> Vec<(Handle, Point)> {
        let outline = self.outline(pixel);
        let vertices = self.vertices.iter().enumerate();
        let mut handles: Vec<_> = vertices
            .map(|(index, &at)| (Handle::Vertex(index), at))
            .collect();
        // Nothing comes of stretching a level line upwards, so it gets no handle for that.
        let sides = |extent: f64| if extent > pixel { -1..=1 } else { 0..=0 };
        for across in sides(self.bounds.width()) {
            for down in sides(self.bounds.height()).filter(|&down| (across, down) != (0, 0)) {
                let reach = Vec2::new(
                    f64::from(across) * outline.width(),
                    f64::from(down) * outline.height(),
                );
                handles.push((Handle::Scale(across, down), outline.center() + reach / 2.0));
            }
        }
        handles.push((
            Handle::Rotate,
            Point::new(
                outline.center().x,
                outline.y0 - ROTATE_HANDLE_OFFSET * pixel,
            ),
        ));
        handles
    }

    /// The nearest handle within reach of `point`.
    pub(super) fn handle_at(&self, point: Point, pixel: f64) -> Option<Handle> {
        let distances = self
            .handles(pixel)
            .into_iter()
            .map(|(handle, at)| (handle, at.distance(point)));
        let within_reach = distances.filter(|(_, distance)| *distance <= HANDLE_REACH * pixel);
        within_reach
            .min_by(|a, b| a.1.total_cmp(&b.1))
            .map(|(handle, _)| handle)
    }
}

#[cfg(test)]
mod tests {
    use kurbo::Shape as _;

    use super::*;
    use crate::paint::model::style::{Arrows, Restyle};
    use crate::paint::model::testing::line;

    #[test]
    fn the_frame_goes_round_the_heads_of_a_thick_arrow() {
        for end in [(400., 0.), (400., 60.), (0., -400.)] {
            let arrow = line((0., 0.), end)
                .restyled(Restyle::Width(40.))
                .restyled(Restyle::Arrows(Arrows::Both));
            let heads = arrow.arrowheads().bounding_box().inflate(20., 20.);
            let frame = SelectionFrame::around(&[arrow.into()]).unwrap();
            assert!(frame.outline(1.).contains_rect(heads), "{end:?}");
        }
    }
}
