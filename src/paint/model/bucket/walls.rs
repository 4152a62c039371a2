//! Which shapes hold the bucket's paint in.

use kurbo::{Point, Shape as _};

use crate::paint::model::drawing::{Drawing, Indices};
use crate::paint::model::figure::Figure;
use crate::paint::model::polygon;
use crate::paint::model::shape::Shape;

/// `drawing` as the bucket is to see it for a click at `point`, which is without:
///
/// - the fills that are being painted over, since a dark one would hide the lines around it;
/// - the texts that the paint can go behind, or the holes of their letters would stay bare.
pub(crate) fn walls(drawing: &Drawing, point: Point) -> Drawing {
    let beneath = drawing.topmost(|shape| shape.is_painted_at(point, 0.0));
    let is_refill = beneath.is_some_and(|index| is_fill(&drawing.shapes[index]));
    let left_out = drawing.shapes.iter().enumerate().filter(|&(index, shape)| {
        let is_old_fill = is_refill && is_fill(shape) && shape.is_painted_at(point, 0.0);
        is_old_fill || (Some(index) > beneath && is_text_beside(shape, point))
    });
    drawing.without(&left_out.map(|(index, _)| index).collect::<Indices>())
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
