//! A page with shapes on top.

use std::collections::HashSet;
use std::ptr;
use std::sync::Arc;

use kurbo::{Affine, Point, Vec2};

use super::figure::Figure;
use super::picture::Picture;
use super::plane::Plane;
use super::ruler::LengthUnit;
use super::shape::Shape;
use super::stack::{ShapeIds, ShapeStack};
use super::style::Style;
use crate::base::density::Density;
use crate::base::pixel_size::PixelSize;

/// A whole drawing. A clone shares the picture and the shapes, so it costs next to nothing.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Drawing {
    pub(crate) size: PixelSize,
    /// The density that the user chose, or else that of the opened picture.
    pub(crate) density: Option<Density>,
    /// What lengths are shown and typed in.
    pub(crate) unit: LengthUnit,
    /// The picture under the shapes. It is turned, scaled and erased as they are, but is never
    /// selected. Cropping moves it out past the page's edge.
    pub(crate) backdrop: Option<Arc<Shape>>,
    /// The squares that are printed over the page's picture and under its shapes.
    pub(crate) plane: Option<Plane>,
    pub(crate) shapes: ShapeStack,
    /// The picture over all but the stamps, which no tool touches: the lines of a colouring page, or a frame.
    pub(crate) stencil: Option<Arc<Shape>>,
    /// While the answers are hidden, those shapes, from the bottom, each with its height in the stack.
    pub(crate) hidden_answers: Option<HiddenAnswers>,
}

/// Shapes that are out of the stack, each with the index to put it back at.
pub(crate) type HiddenAnswers = Arc<[(usize, Arc<Shape>)]>;

impl Default for Drawing {
    fn default() -> Self {
        Self {
            size: PixelSize::BLANK_PAGE,
            density: None,
            unit: LengthUnit::default(),
            backdrop: None,
            plane: None,
            shapes: ShapeStack::default(),
            stencil: None,
            hidden_answers: None,
        }
    }
}

impl Drawing {
    /// A page that is `picture`.
    pub(crate) fn of_picture(picture: Arc<Picture>) -> Self {
        Self {
            size: picture.size,
            backdrop: Some(Arc::new(Shape::new(
                Figure::Picture(picture),
                Style::default(),
            ))),
            ..Self::default()
        }
    }

    /// Whether it has no picture, shape or stencil. It may have squares.
    pub(crate) fn is_blank(&self) -> bool {
        self.all_shapes().next().is_none()
    }

    /// Whether it is a white page with nothing on it, not even squares.
    pub(crate) fn is_plain_white(&self) -> bool {
        self.is_blank() && self.plane.is_none()
    }

    /// The file of the page's own picture.
    pub(crate) fn page_picture(&self) -> Option<&Arc<Picture>> {
        self.backdrop.as_ref()?.figure().picture()
    }

    /// The backdrop, the shapes from the bottom, and the stencil.
    pub(crate) fn layers(&self) -> impl Iterator<Item = &Arc<Shape>> {
        self.backdrop
            .iter()
            .chain(self.shapes.iter())
            .chain(&self.stencil)
    }

    /// The [layers](Self::layers), and then the hidden answers.
    pub(crate) fn all_shapes(&self) -> impl Iterator<Item = &Arc<Shape>> {
        let hidden = self.hidden_answers.iter().flat_map(|hidden| hidden.iter());
        self.layers().chain(hidden.map(|(_, shape)| shape))
    }

    /// This drawing with each shape as `change` makes it, hidden ones too. Its picture stays as it is.
    pub(crate) fn map_shapes(&self, change: impl Fn(&Arc<Shape>) -> Arc<Shape>) -> Self {
        let changed = |hidden: &HiddenAnswers| {
            hidden
                .iter()
                .map(|(index, shape)| (*index, change(shape)))
                .collect()
        };
        Self {
            hidden_answers: self.hidden_answers.as_ref().map(changed),
            shapes: self.shapes.map(&change),
            ..self.clone()
        }
    }

    /// This drawing with no marks on its shapes.
    pub(crate) fn without_marks(&self) -> Self {
        self.map_shapes(|shape| match shape.marks() {
            Some(_) => Arc::new(shape.tagged(|tags| tags.marks = None)),
            None => shape.clone(),
        })
    }

    /// Whether all of it can still be drawn and measured.
    pub(super) fn is_valid(&self) -> bool {
        self.plane.is_none_or(Plane::is_valid) && self.all_shapes().all(|shape| shape.is_valid())
    }

    /// Whether it has a plane, marks or answers, as a lesson in geometry does.
    pub(crate) fn has_geometry(&self) -> bool {
        let is_of_lesson = |shape: &Arc<Shape>| shape.marks().is_some() || shape.tags().is_answer;
        self.plane.is_some() || self.all_shapes().any(is_of_lesson)
    }

    /// The backdrop's picture and those of the shapes. One that is used twice comes twice.
    pub(crate) fn pictures(&self) -> impl Iterator<Item = &Arc<Picture>> {
        self.all_shapes()
            .flat_map(|shape| shape.figure().pictures())
    }

    /// Whether the page is a picture, or has one on it. An emoji, a stamp or a stencil is none.
    pub(crate) fn has_picture(&self) -> bool {
        self.backdrop.is_some() || self.topmost(Shape::is_inserted_picture).is_some()
    }

    /// Whether there are shapes on a picture, besides parts that were cut out of one.
    pub(crate) fn has_shapes_on_picture(&self) -> bool {
        let is_drawn = |shape: &Shape| !matches!(shape.figure(), Figure::Cutout(_));
        self.backdrop.is_some() && self.topmost(is_drawn).is_some()
    }

    /// The index of the topmost shape that passes `test`.
    pub(crate) fn topmost(&self, test: impl Fn(&Shape) -> bool) -> Option<usize> {
        self.shapes.iter().rposition(|shape| test(shape))
    }

    /// The index of the shape that a click at `point` means: the topmost with paint or text within
    /// `reach`, or else the smallest around it. A click goes through what is locked.
    pub(super) fn shape_at(&self, point: Point, reach: f64) -> Option<usize> {
        let is_text = |shape: &Shape| matches!(shape.figure(), Figure::Text(_));
        self.topmost(|shape| {
            !shape.tags().is_locked
                && (shape.is_painted_at(point, reach) || (is_text(shape) && shape.encloses(point)))
        })
        .or_else(|| {
            let around = self
                .shapes
                .iter()
                .enumerate()
                .filter(|(_, shape)| !shape.tags().is_locked && shape.encloses(point));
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

    /// Whether it is `earlier` taken further, rather than another drawing: most of that is still there.
    pub(crate) fn continues(&self, earlier: &Self) -> bool {
        let figures =
            HashSet::<_>::from_iter(self.layers().map(|shape| ptr::from_ref(shape.figure())));
        let is_left = |shape: &&Arc<Shape>| figures.contains(&ptr::from_ref(shape.figure()));
        2 * earlier.shapes.iter().filter(is_left).count() >= earlier.shapes.len()
            && (earlier.backdrop.iter().chain(&earlier.stencil)).all(|shape| is_left(&shape))
    }

    /// Whether `other` has the same page, with the same picture and the same squares in the same place.
    pub(crate) fn has_page_of(&self, other: &Self) -> bool {
        let [own, other] = [self, other].map(|drawing| {
            let placing = drawing.backdrop.as_ref().map(|shape| shape.transform());
            (
                drawing.size,
                drawing.plane,
                drawing.page_picture().map(Arc::as_ptr),
                placing,
            )
        });
        own == other
    }

    /// How its content has moved, if it is `before` on a page that was cropped, turned or resized.
    pub(crate) fn movement_since(&self, before: &Self) -> Option<Affine> {
        match (&self.backdrop, &before.backdrop) {
            (Some(now), Some(then)) => Arc::ptr_eq(self.page_picture()?, before.page_picture()?)
                .then(|| now.transform() * then.transform().inverse()),
            (None, None) => self.shapes.get(0)?.movement_since(before.shapes.get(0)?),
            _ => None,
        }
    }

    /// Like [`movement_since`](Self::movement_since), if the content was only shifted.
    pub(crate) fn shift_since(&self, before: &Self) -> Option<Vec2> {
        let movement = self.movement_since(before)?;
        let [a, b, c, d, ..] = movement.as_coeffs();
        let is_shift = [a - 1.0, b, c, d - 1.0]
            .iter()
            .all(|rest| rest.abs() < 1e-9);
        is_shift.then(|| movement.translation())
    }
}

#[cfg(test)]
mod tests {
    use kurbo::Rect;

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
