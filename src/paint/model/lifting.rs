//! Takes a part of a picture out as a shape of its own.

use std::sync::Arc;

use kurbo::{BezPath, Shape as _};

use super::drawing::Drawing;
use super::gap::ErasedArea;
use super::polygon::Area;
use super::shape::Shape;
use super::spans::Spans;
use super::stack::{ShapeId, ShapeIds};

/// The most points of a shape that are tried, in telling whether an outline goes around it.
const MAX_PROBES: usize = 32;

/// What an outline on the page takes hold of.
pub(super) struct Catch {
    /// The shapes that it goes around.
    pub(super) shapes: ShapeIds,
    /// The drawing with the part of the picture under them lifted, and that part's id.
    pub(super) lifted: Option<(Drawing, ShapeId)>,
}

/// What `outline`, which may cross itself, takes hold of in `drawing`.
///
/// The part comes from the topmost picture under the outline's middle, and leaves a gap there.
pub(super) fn catch(drawing: &Drawing, outline: &BezPath) -> Catch {
    let (inside, bounds) = (Spans::of(outline), outline.bounding_box());
    let is_inside = |shape: &Shape| {
        bounds.contains_rect(shape.bounds())
            && shape.parts().all(|(path, _)| {
                let stride = path.elements().len().div_ceil(MAX_PROBES).max(1);
                let mut ends = path
                    .iter()
                    .step_by(stride)
                    .filter_map(|step| step.end_point());
                ends.all(|end| inside.around(end).is_some())
            })
    };
    let source = drawing.topmost(|shape| {
        shape.figure().picture().is_some()
            && !shape.tags().is_locked
            && shape.encloses(bounds.center())
            && !is_inside(shape)
    });
    let above = drawing.shapes.skip(source.map_or(0, |index| index + 1));
    let shapes =
        ShapeIds::from_iter(above.ids_where(|shape| !shape.tags().is_locked && is_inside(shape)));
    Catch {
        lifted: lift(drawing, outline, source, &shapes),
        shapes,
    }
}

/// `drawing` with `outline` cut out of the picture at `source`, or else out of the page's own, and
/// the id of that part. It goes under its `riders`, or else on top.
fn lift(
    drawing: &Drawing,
    outline: &BezPath,
    source: Option<usize>,
    riders: &ShapeIds,
) -> Option<(Drawing, ShapeId)> {
    let page = Area::of_path(&drawing.size.rect().to_path(0.0));
    let outline = Area::of_path(outline).within(&page).to_path();
    let picture = source.map_or(drawing.backdrop.as_ref(), |index| drawing.shapes.get(index))?;
    let part = picture.cut_to(&outline)?;
    let rest = Arc::new(picture.erased(Arc::new(ErasedArea::new(outline))));
    let mut lifted = drawing.clone();
    match source {
        Some(index) => lifted.shapes.set(index, rest),
        None => lifted.backdrop = Some(rest),
    }
    let lowest = drawing.shapes.indices_of(riders).first().copied();
    let id = lifted
        .shapes
        .insert(lowest.unwrap_or(usize::MAX), Arc::new(part));
    Some((lifted, id))
}
