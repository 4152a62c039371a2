//! Which shapes hold the bucket's paint in.

use kurbo::{Point, Shape as _};

use crate::paint::model::drawing::Drawing;
use crate::paint::model::figure::{Figure, FigureKind};
use crate::paint::model::polygon;
use crate::paint::model::shape::Shape;

/// `drawing` as the bucket is to see it for a click at `point`, which is without:
///
/// - the fills that are being painted over, since a dark one would hide the lines around it;
/// - the texts that the paint can go behind, or the holes of their letters would stay bare;
/// - the marks; and within a closed shape, which is then what the click means, the page's squares.
pub(crate) fn walls(drawing: &Drawing, point: Point) -> Drawing {
    let beneath = drawing.topmost(|shape| shape.is_painted_at(point, 0.0));
    let is_refill = beneath
        .and_then(|index| drawing.shapes.get(index))
        .is_some_and(|shape| is_fill(shape));
    let left_out = drawing
        .shapes
        .entries()
        .enumerate()
        .filter(|&(index, (_, shape))| {
            let is_old_fill = is_refill && is_fill(shape) && shape.is_painted_at(point, 0.0);
            is_old_fill || (Some(index) > beneath && is_text_beside(shape, point))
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
