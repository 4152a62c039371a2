//! Which shapes hold the bucket's paint in.

use std::sync::Arc;

use kurbo::{Point, Shape as _};

use crate::paint::model::brush::{Brush, BrushStroke};
use crate::paint::model::drawing::Drawing;
use crate::paint::model::figure::{Figure, FigureKind};
use crate::paint::model::polygon;
use crate::paint::model::shape::Shape;

/// `drawing` as the bucket is to see it for a click at `point`, which is without:
///
/// - the fills that are being painted over, since a dark one would hide the lines around it;
/// - the texts that the paint can go behind, or the holes of their letters would stay bare;
/// - stamps, spray and stars, which it goes behind too, and the grain of a crayon, which would leak;
/// - the marks; and within a closed shape, which is then what the click means, the page's squares.
pub(crate) fn walls(drawing: &Drawing, point: Point) -> Drawing {
    let beneath = wall_at(drawing, point);
    let is_refill = beneath
        .and_then(|index| drawing.shapes.get(index))
        .is_some_and(|shape| is_fill(shape));
    let left_out = drawing
        .shapes
        .entries()
        .enumerate()
        .filter(|&(index, (_, shape))| {
            let is_old_fill = is_refill && is_fill(shape) && shape.is_painted_at(point, 0.0);
            is_old_fill
                || is_loose(shape)
                || (Some(index) > beneath && is_text_beside(shape, point))
        });
    let is_outline =
        |shape: &Shape| shape.figure().kind() == FigureKind::Closed && shape.encloses(point);
    Drawing {
        plane: drawing
            .plane
            .filter(|_| drawing.topmost(is_outline).is_none()),
        ..drawing
            .without(&left_out.map(|(_, &(id, _))| id).collect())
            .without_marks()
            .map_shapes(without_grain)
    }
}

/// The index of the topmost shape with paint at `point` that the bucket's does not go behind.
pub(super) fn wall_at(drawing: &Drawing, point: Point) -> Option<usize> {
    drawing.topmost(|shape| !is_loose(shape) && shape.is_painted_at(point, 0.0))
}

/// Whether `shape` is strewn over the page, and bounds no area.
pub(super) fn is_loose(shape: &Shape) -> bool {
    shape.tags().is_stamp
        || matches!(shape.figure(), Figure::Brushed(stroke) if stroke.brush.scatters())
}

/// `shape`, or if a crayon left it, a solid line along its middle.
fn without_grain(shape: &Arc<Shape>) -> Arc<Shape> {
    match shape.figure() {
        Figure::Brushed(stroke) if stroke.brush == Brush::Crayon => {
            Arc::new(shape.with_figure(Figure::Brushed(BrushStroke {
                brush: Brush::Pen,
                width: stroke.width / 2.0,
                ..stroke.clone()
            })))
        }
        _ => shape.clone(),
    }
}

/// Whether the bucket made `shape`.
pub(super) fn is_fill(shape: &Shape) -> bool {
    matches!(shape.figure(), Figure::Region(_))
}

/// Whether `shape` is a text, and `point` is in none of its letters, nor in a hole of one.
fn is_text_beside(shape: &Shape, point: Point) -> bool {
    let Figure::Text(text) = shape.figure() else {
        return false;
    };
    let point = shape.transform().inverse() * point;
    polygon::subpaths(&text.outline).all(|contour| contour.winding(point) == 0)
}
