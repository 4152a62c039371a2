//! Changes to the whole page, which its picture and its shapes go along with.
//!
//! None of them touches a pixel: the picture is only placed anew.

use std::sync::Arc;

use kurbo::{Affine, Rect, Shape as _};

use super::drawing::Drawing;
use super::figure::Figure;
use super::shape::{Shape, mean_stretch};
use super::style::Restyle;
use super::transform::Transformation;
use crate::base::density::Density;
use crate::base::pixel_size::PixelSize;

/// How far rounding may leave an edge from where it was meant to be, in page pixels.
const HAIR: f64 = 1e-3;

/// A way to turn or mirror the whole page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PageTurn {
    Left,
    Right,
    Half,
    /// Left becomes right.
    Mirror,
    /// Top becomes bottom.
    Flip,
}

impl PageTurn {
    pub(crate) const ALL: [Self; 5] = [
        Self::Left,
        Self::Right,
        Self::Half,
        Self::Mirror,
        Self::Flip,
    ];

    /// The turn by `degrees` counter-clockwise, if that is one, two or three quarters.
    pub(crate) fn of_angle(degrees: f64) -> Option<Self> {
        match degrees.rem_euclid(360.0) {
            90.0 => Some(Self::Left),
            180.0 => Some(Self::Half),
            270.0 => Some(Self::Right),
            _ => None,
        }
    }

    /// From `page` to the page after it. The numbers are whole, so four quarters change nothing.
    fn transform(self, page: Rect) -> Affine {
        Affine::new(match self {
            Self::Left => [0., -1., 1., 0., 0., page.x1],
            Self::Right => [0., 1., -1., 0., page.y1, 0.],
            Self::Half => [-1., 0., 0., -1., page.x1, page.y1],
            Self::Mirror => [-1., 0., 0., 1., page.x1, 0.],
            Self::Flip => [1., 0., 0., -1., 0., page.y1],
        })
    }
}

impl From<PageTurn> for Transformation {
    fn from(turn: PageTurn) -> Self {
        match turn {
            PageTurn::Left => Self::Rotate(90.0),
            PageTurn::Right => Self::Rotate(-90.0),
            PageTurn::Half => Self::Rotate(180.0),
            PageTurn::Mirror => Self::Scale(-1.0, 1.0),
            PageTurn::Flip => Self::Scale(1.0, -1.0),
        }
    }
}

impl Drawing {
    /// This drawing after `turn`.
    pub(crate) fn turned(&self, turn: PageTurn) -> Option<Self> {
        let transform = turn.transform(self.size.rect());
        let size = PixelSize::of(transform.transform_rect_bbox(self.size.rect()).size())?;
        let mut turned = self.placed(size, transform)?;
        if let (PageTurn::Left | PageTurn::Right, Some(Density { x, y, .. })) =
            (turn, &mut turned.density)
        {
            std::mem::swap(x, y);
        }
        Some(turned)
    }

    /// This drawing stretched to `size`.
    pub(crate) fn resized(&self, size: PixelSize) -> Option<Self> {
        let (old, new) = (self.size.rect(), size.rect());
        self.placed(
            size,
            Affine::scale_non_uniform(new.x1 / old.x1, new.y1 / old.y1),
        )
    }

    /// The part of this drawing within `rect`, to the nearest pixel; `None` if that is empty.
    pub(crate) fn cropped(&self, rect: Rect) -> Option<Self> {
        let rect = rect.abs().round().intersect(self.size.rect());
        self.placed(
            PixelSize::of(rect.size())?,
            Affine::translate(-rect.origin().to_vec2()),
        )
    }

    /// This drawing with all of its picture showing again, on a page that has room for it.
    pub(crate) fn with_whole_picture(&self) -> Option<Self> {
        let picture = Figure::Picture(self.page_picture()?.clone());
        let whole = self.backdrop.as_ref()?.with_figure(picture).unretouched();
        let page = whole.bounds().round().union(self.size.rect());
        let restored = Self {
            backdrop: Some(Arc::new(whole)),
            ..self.clone()
        };
        restored.moved(
            PixelSize::of(page.size())?,
            Affine::translate(-page.origin().to_vec2()),
        )
    }

    /// Whether some of its picture has been erased, hidden, moved or cropped away.
    pub(crate) fn has_hidden_picture(&self) -> bool {
        self.is_cropped()
            || self
                .backdrop
                .as_ref()
                .is_some_and(|shape| shape.is_retouched())
    }

    /// Whether some of its picture has been cropped away.
    pub(crate) fn is_cropped(&self) -> bool {
        self.backdrop.as_ref().is_some_and(|shape| {
            matches!(shape.figure(), Figure::Cutout(_)) || !holds(self.size.rect(), shape.bounds())
        })
    }

    /// Whether its picture reaches all four edges of the page.
    pub(crate) fn is_filled_by_picture(&self) -> bool {
        self.backdrop
            .as_ref()
            .is_some_and(|shape| holds(shape.bounds(), self.size.rect()))
    }

    /// Its content after `transform`, on a page of `size`; `None` if anything would get too large
    /// or too small. What was cropped off its picture stays off a larger page too.
    pub(super) fn placed(&self, size: PixelSize, transform: Affine) -> Option<Self> {
        let page = self.size.rect();
        let is_larger = !holds(transform.transform_rect_bbox(page), size.rect());
        let mut drawing = self.clone();
        if is_larger {
            drawing.backdrop = drawing.take_backdrop();
        }
        drawing.moved(size, transform)
    }

    /// Takes out its picture, and gives as much of that as was on the page.
    pub(super) fn take_backdrop(&mut self) -> Option<Arc<Shape>> {
        let (page, backdrop) = (self.size.rect(), self.backdrop.take()?);
        if holds(page, backdrop.bounds()) {
            Some(backdrop)
        } else {
            backdrop.cut_to(&page.to_path(0.0)).map(Arc::new)
        }
    }

    /// Like [`placed`](Self::placed), with whatever lay off the page as well.
    fn moved(&self, size: PixelSize, transform: Affine) -> Option<Self> {
        let moved = |shape: &Arc<Shape>| Arc::new(carried(shape, transform));
        let drawing = Self {
            size,
            backdrop: self.backdrop.as_ref().map(moved),
            stencil: self.stencil.as_ref().map(moved),
            plane: self.plane.map(|plane| plane.carried(transform)),
            ..self.map_shapes(moved)
        };
        drawing.is_valid().then_some(drawing)
    }
}

/// `shape` as it goes along with a picture under `transform`: its line scales too.
pub(crate) fn carried(shape: &Shape, transform: Affine) -> Shape {
    let width = shape.style().width * mean_stretch(transform);
    shape.transformed(transform).restyled(Restyle::Width(width))
}

/// Whether all of `inner` is within `outer`, but for rounding.
pub(super) fn holds(outer: Rect, inner: Rect) -> bool {
    outer.inflate(HAIR, HAIR).contains_rect(inner)
}
