//! Which pictures have to be decoded to draw some shapes, how finely, and how many at a time.

use std::collections::HashSet;
use std::sync::Arc;

use kurbo::{Affine, Point, Rect};

use super::levels::{self, Level};
use super::rasters::{BUDGET, Loan, Rasters};
use crate::codec::DecodeError;
use crate::paint::model::drawing::Drawing;
use crate::paint::model::figure::Figure;
use crate::paint::model::picture::Picture;
use crate::paint::model::polygon::corners;
use crate::paint::model::shape::{Shape, stretches};

/// How many of the topmost pictures are tried for hiding those below.
const MAX_COVERS: usize = 64;

/// A picture, and the level of it that is needed.
pub(super) type Need<'a> = (&'a Arc<Picture>, Level);

/// What the page's own picture needs at `scale` device pixels for each of the page's.
pub(super) fn of_backdrop(drawing: &Drawing, scale: f64) -> Option<Need<'_>> {
    of_shape(drawing.backdrop.as_ref()?, scale).next()
}

/// What the pictures and emoji of `shape` need at `scale`.
pub(super) fn of_shape(shape: &Shape, scale: f64) -> impl Iterator<Item = Need<'_>> {
    let (own, emoji) = match shape.figure() {
        Figure::Text(text) => (None, &text.emoji[..]),
        figure => (figure.picture().zip(Some(Affine::IDENTITY)), &[][..]),
    };
    let emoji = emoji.iter().map(|emoji| (&emoji.picture, emoji.placing()));
    own.into_iter().chain(emoji).map(move |(picture, placing)| {
        let scale = scale * stretches(shape.transform() * placing).0;
        (picture, levels::level_for(picture.size, scale))
    })
}

/// Decodes whatever of `needs` is missing. It all stays in `rasters` while the loans are held.
pub(super) fn load<'a>(
    rasters: &Rasters,
    needs: impl IntoIterator<Item = Need<'a>>,
) -> Result<Vec<Loan>, DecodeError> {
    let loans = needs
        .into_iter()
        .map(|(picture, level)| rasters.load(picture, level));
    loans.collect()
}

/// `shapes` cut into runs, the pictures of each of which fit in memory together at `scale`.
/// There is always at least one.
pub(super) fn batches(shapes: &[Arc<Shape>], scale: f64) -> Vec<&[Arc<Shape>]> {
    let (mut batches, mut start) = (Vec::new(), 0);
    let (mut counted, mut bytes) = (HashSet::new(), 0);
    for (index, shape) in shapes.iter().enumerate() {
        for (picture, level) in of_shape(shape, scale) {
            if counted.insert((Arc::as_ptr(picture), level)) {
                let size = levels::bytes_of(picture.size, level);
                if bytes + size > BUDGET && index > start {
                    batches.push(&shapes[start..index]);
                    (start, bytes) = (index, 0);
                    counted = HashSet::from([(Arc::as_ptr(picture), level)]);
                }
                bytes += size;
            }
        }
    }
    batches.push(&shapes[start..]);
    batches
}

/// Those of `shapes` that may show within the page's `area` at `scale`, from the bottom: all that
/// reach into it, but for pictures that another picture hides.
pub(super) fn shown<'a>(
    shapes: impl DoubleEndedIterator<Item = &'a Arc<Shape>>,
    area: Rect,
    scale: f64,
    rasters: &Rasters,
) -> Vec<Arc<Shape>> {
    // Edges are soft, so what is this near to the area has a part in its pixels.
    let area = area.inflate(2.0 / scale, 2.0 / scale);
    let mut covers: Vec<(Affine, Rect)> = Vec::new();
    let mut shown = Vec::new();
    for shape in shapes
        .rev()
        .filter(|shape| shape.painted_bounds().overlaps(area))
    {
        if let Figure::Picture(picture) = shape.figure() {
            let whole = picture.size.rect();
            let own = corners(whole).map(|corner| shape.transform() * corner);
            let within_area = corners(shape.bounds().intersect(area));
            let hides = |&(to_cover, cover): &(Affine, Rect)| {
                let is_under = |corner: &Point| cover.contains(to_cover * *corner);
                own.iter().all(is_under) || within_area.iter().all(is_under)
            };
            if covers.iter().any(hides) {
                continue;
            }
            let is_whole = shape.style().opacity >= 1.0
                && !shape.style().has_clear_white
                && shape.gaps().is_empty();
            if is_whole && covers.len() < MAX_COVERS && !rasters.has_alpha(picture) {
                // A hair wider, or rounding would keep it from hiding one in the very same place.
                covers.push((shape.transform().inverse(), whole.inflate(1e-6, 1e-6)));
            }
        }
        shown.push(shape.clone());
    }
    shown.reverse();
    shown
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::pixel_size::PixelSize;
    use crate::codec::Pixels;
    use crate::paint::model::style::Restyle;
    use crate::paint::model::testing::{shape, square};

    /// A 100×100 picture at `x`, which `rasters` knows.
    fn picture_at(x: f64, has_alpha: bool, rasters: &Rasters) -> Shape {
        let data = vec![0; 100 * 100 * (3 + usize::from(has_alpha))];
        let pixels = Pixels::new(100, 100, has_alpha, data).unwrap();
        let picture = rasters
            .open_as_png(pixels.into(), &Default::default())
            .unwrap();
        shape(Figure::Picture(picture)).transformed(Affine::translate((x, 0.)))
    }

    #[test]
    fn a_picture_is_left_out_only_where_an_opaque_one_hides_it() {
        let rasters = Rasters::default();
        let count_under = |top: Shape, area: Rect| {
            let shapes = [picture_at(0., false, &rasters), top].map(Arc::new);
            shown(shapes.iter(), area, 1., &rasters).len() - 1
        };
        let (all, middle) = (Rect::new(0., 0., 200., 200.), Rect::new(40., 40., 60., 60.));
        let opaque = |x| picture_at(x, false, &rasters);
        assert_eq!(count_under(opaque(0.), all), 0);
        assert_eq!(count_under(opaque(20.), all), 1);
        assert_eq!(count_under(opaque(20.), middle), 0);
        assert_eq!(count_under(picture_at(0., true, &rasters), middle), 1);
        assert_eq!(
            count_under(opaque(0.).restyled(Restyle::Opacity(0.9)), middle),
            1
        );
    }

    #[test]
    fn photos_are_drawn_a_few_at_a_time_unless_they_show_small() {
        let size = PixelSize::new(4000, 3000).unwrap();
        let photo = || {
            shape(Figure::Picture(Arc::new(Picture {
                bytes: Vec::new(),
                size,
            })))
        };
        let shapes = [
            photo(),
            photo(),
            square(0., 0., 9.),
            photo(),
            photo(),
            photo(),
        ]
        .map(Arc::new);
        let lengths = |scale| Vec::from_iter(batches(&shapes, scale).iter().map(|run| run.len()));
        assert_eq!(lengths(1.), [3, 2, 1]);
        assert_eq!(lengths(0.2), [6]);
    }
}
