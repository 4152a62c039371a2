//! A picture that moves about, at whatever size, for little work in each frame.

use std::iter;
use std::rc::Rc;

use cairo::ImageSurface;
use kurbo::{Point, Size};

use super::{Pen, render_picture};

/// No copy is halved once its longer side is this short.
const MIN_SIDE: f64 = 64.0;

/// A picture, followed by copies of half its size, a quarter, and so on. It is cheap to clone.
#[derive(Clone)]
pub(crate) struct Sprite(Rc<[ImageSurface]>);

impl Sprite {
    /// The sprite of `picture`.
    pub(crate) fn new(picture: ImageSurface) -> Self {
        Self(iter::successors(Some(picture), halved).collect())
    }

    /// Draws it as large as fits a square of this `side`, standing on the point `feet`.
    pub(crate) fn draw(&self, pen: Pen, feet: Point, side: f64) {
        let context = pen.context();
        let (across, down) = context
            .user_to_device_distance(side, 0.0)
            .unwrap_or_default();
        // Twice as many, as GTK hides the screen's density from the context.
        let pixels = 2.0 * across.hypot(down);
        let is_sharp = |copy: &&ImageSurface| size_of(copy).max_side() >= pixels;
        let Some(copy) = self.0.iter().rfind(is_sharp).or(self.0.first()) else {
            return;
        };
        let size = size_of(copy);
        pen.transformed(feet, side / size.max_side(), || {
            let _ = context.set_source_surface(copy, -size.width / 2.0, -size.height);
            let _ = context.paint();
        });
    }
}

/// The size of `picture`, in pixels.
fn size_of(picture: &ImageSurface) -> Size {
    Size::new(picture.width().into(), picture.height().into())
}

/// `picture` at half its size, unless it is small enough.
fn halved(picture: &ImageSurface) -> Option<ImageSurface> {
    let size = Some(size_of(picture)).filter(|size| size.max_side() > MIN_SIDE)?;
    let half = render_picture((size / 2.0).ceil(), |pen| {
        pen.transformed(Point::ZERO, 0.5, || {
            let _ = pen.context().set_source_surface(picture, 0.0, 0.0);
            let _ = pen.context().paint();
        });
    });
    half.ok()
}
