//! A page with shapes on top.

use std::sync::Arc;

use kurbo::{Affine, Point, Rect, Vec2};

use super::figure::Figure;
use super::picture::Picture;
use super::shape::Shape;
use super::stack::{ShapeIds, ShapeStack};
use crate::base::pixel_size::PixelSize;

/// The picture that a page shows under its shapes.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Backdrop {
    pub(crate) picture: Arc<Picture>,
    /// Where its top left corner is on the page. Cropping moves it out past the edge.
    pub(crate) origin: Vec2,
}

/// A whole drawing. A clone shares the picture and the shapes, so it costs next to nothing.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Drawing {
    pub(crate) size: PixelSize,
    pub(crate) backdrop: Option<Backdrop>,
    pub(crate) shapes: ShapeStack,
}

impl Default for Drawing {
    fn default() -> Self {
        Self {
            size: PixelSize::BLANK_PAGE,
            backdrop: None,
            shapes: ShapeStack::default(),
        }
    }
}

impl Drawing {
    /// A page that is `picture`.
    pub(crate) fn of_picture(picture: Arc<Picture>) -> Self {
        Self {
            size: picture.size,
            backdrop: Some(Backdrop {
                picture,
                origin: Vec2::ZERO,
            }),
            ..Self::default()
        }
    }

    /// Whether it is a white page with nothing on it.
    pub(crate) fn is_blank(&self) -> bool {
        self.backdrop.is_none() && self.shapes.is_empty()
    }

    /// The backdrop's picture and those of the shapes. One that is used twice comes twice.
    pub(crate) fn pictures(&self) -> impl Iterator<Item = &Arc<Picture>> {
        let of_shapes = self
            .shapes
            .iter()
            .flat_map(|shape| shape.figure().pictures());
        self.backdrop
            .iter()
            .map(|backdrop| &backdrop.picture)
            .chain(of_shapes)
    }

    /// Whether the page is a picture, or has one pasted on it. An emoji is none.
    pub(crate) fn has_picture(&self) -> bool {
        let is_picture = |shape: &Shape| matches!(shape.figure(), Figure::Picture(_));
        self.backdrop.is_some() || self.topmost(is_picture).is_some()
    }

    /// The index of the topmost shape that passes `test`.
    pub(crate) fn topmost(&self, test: impl Fn(&Shape) -> bool) -> Option<usize> {
        self.shapes.iter().rposition(|shape| test(shape))
    }

    /// The index of the shape that a click at `point` means: the topmost with paint or text within
    /// `reach`, or else the smallest around it.
    pub(super) fn shape_at(&self, point: Point, reach: f64) -> Option<usize> {
        let is_text = |shape: &Shape| matches!(shape.figure(), Figure::Text(_));
        self.topmost(|shape| {
            shape.is_painted_at(point, reach) || (is_text(shape) && shape.encloses(point))
        })
        .or_else(|| {
            let around = self
                .shapes
                .iter()
                .enumerate()
                .filter(|(_, shape)| shape.encloses(point));
            let smallest =
                around.min_by(|a, b| a.1.bounds().area().total_cmp(&b.1.bounds().area()));
            smallest.map(|(index, _)| index)
        })
    }

    /// This drawing without the shapes that have these `ids`.
    pub(crate) fn without(&self, ids: &ShapeIds) -> Self {
        let mut drawing = self.clone();
        drawing.shapes.remove(ids);
        drawing
    }

    /// The part of this drawing within `rect`, to the nearest pixel; `None` if that is empty.
    pub(crate) fn cropped(&self, rect: Rect) -> Option<Self> {
        let rect = rect.abs().round().intersect(self.size.rect());
        let shift = -rect.origin().to_vec2();
        let moved = |shape: &Arc<Shape>| Arc::new(shape.transformed(Affine::translate(shift)));
        Some(Self {
            size: PixelSize::new(rect.width() as u32, rect.height() as u32)?,
            backdrop: self.backdrop.clone().map(|backdrop| Backdrop {
                origin: backdrop.origin + shift,
                ..backdrop
            }),
            shapes: self.shapes.map(moved),
        })
    }

    /// Whether `other` has the same page and picture under its shapes.
    pub(crate) fn has_page_of(&self, other: &Self) -> bool {
        let [own, other] = [self, other].map(|drawing| {
            let backdrop = drawing.backdrop.as_ref();
            (
                drawing.size,
                backdrop.map(|backdrop| (Arc::as_ptr(&backdrop.picture), backdrop.origin)),
            )
        });
        own == other
    }

    /// How far its content has moved, if it is `before` on a page that was cropped or resized.
    pub(crate) fn shift_since(&self, before: &Self) -> Option<Vec2> {
        match (&self.backdrop, &before.backdrop) {
            (Some(now), Some(then)) if Arc::ptr_eq(&now.picture, &then.picture) => {
                Some(now.origin - then.origin)
            }
            (None, None) => {
                let movement = self.shapes.get(0)?.movement_since(before.shapes.get(0)?)?;
                Some(movement.translation())
            }
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::paint::model::testing::{drawing, square};

    #[test]
    fn a_click_means_the_paint_under_it_or_else_the_smallest_shape_around_it() {
        let drawing = drawing([square(40., 40., 20.), square(0., 0., 100.)]);
        assert_eq!(drawing.shape_at((50., 50.).into(), 3.), Some(0));
        assert_eq!(drawing.shape_at((102., 50.).into(), 3.), Some(1));
        assert_eq!(drawing.shape_at((120., 50.).into(), 3.), None);
    }

    #[test]
    fn cropping_keeps_shapes_where_they_were_on_what_is_left() {
        let cropped = drawing([square(40., 40., 20.)]).cropped(Rect::new(30.2, -9., 80., 70.));
        let cropped = cropped.unwrap();
        assert_eq!(cropped.size, PixelSize::new(50, 70).unwrap());
        assert_eq!(cropped.shapes[0].bounds(), Rect::new(10., 40., 30., 60.));
        assert_eq!(cropped.cropped(Rect::new(60., 0., 90., 10.)), None);
    }
}
