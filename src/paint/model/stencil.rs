//! The lines of a colouring page, or a frame: a picture that stays over all the shapes but stamps.

use std::sync::Arc;

use kurbo::Affine;

use super::drawing::Drawing;
use super::figure::Figure;
use super::picture::Picture;
use super::shape::Shape;
use super::stack::ShapeStack;
use super::style::Style;

impl Drawing {
    /// This drawing under `picture`, which is stretched over its page.
    pub(crate) fn under_stencil(&self, picture: Arc<Picture>) -> Self {
        let (own, page) = (picture.size.rect(), self.size.rect());
        let fitted = Affine::scale_non_uniform(page.x1 / own.x1, page.y1 / own.y1);
        let stencil = Shape::new(Figure::Picture(picture), Style::default()).transformed(fitted);
        Self {
            stencil: Some(Arc::new(stencil)),
            ..self.clone()
        }
    }

    /// The stencil, and then the stamps, which it gives way to; nothing if it has no stencil.
    pub(crate) fn stencil_and_stamps(&self) -> Vec<Arc<Shape>> {
        let stamps = || self.shapes.iter().filter(|shape| shape.tags().is_stamp);
        let all = self
            .stencil
            .iter()
            .flat_map(|stencil| [stencil].into_iter().chain(stamps()));
        all.cloned().collect()
    }

    /// The page with only its stencil on it, if it has one.
    pub(crate) fn bare_stencil(&self) -> Option<Self> {
        Some(Self {
            size: self.size,
            stencil: Some(self.stencil.clone()?),
            ..Self::default()
        })
    }

    /// Whether it has anything to make a colouring page of.
    pub(crate) fn has_line_art(&self) -> bool {
        self.backdrop.is_some() || !self.shapes.is_empty()
    }

    /// What becomes the lines when it is made a colouring page: its picture, or else all that was drawn.
    pub(crate) fn line_art(&self) -> Self {
        Self {
            shapes: if self.backdrop.is_some() {
                ShapeStack::default()
            } else {
                self.shapes.clone()
            },
            plane: None,
            ..self.clone()
        }
    }

    /// This drawing with its [`line_art`](Self::line_art) replaced by the stencil `lines`, which
    /// were traced from that a moment ago; `None` if the page has changed since.
    pub(crate) fn traced(&self, line_art: &Self, lines: Arc<Picture>) -> Option<Self> {
        let rest = Self {
            backdrop: None,
            ..self.without(&line_art.shapes.ids_where(|_| true).collect())
        };
        (self.size == line_art.size && self.backdrop == line_art.backdrop)
            .then(|| rest.under_stencil(lines))
    }
}
