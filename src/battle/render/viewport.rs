//! The size of the picture that the meadow fills.

use kurbo::Point;

/// The size of a picture. Places in it are given as fractions, and sizes as fractions of its height.
#[derive(Clone, Copy)]
pub(super) struct Viewport {
    pub(super) width: f64,
    pub(super) height: f64,
}

impl Viewport {
    /// The viewport of this size, unless it is empty: a zero scale would end the Cairo context.
    pub(super) fn new((width, height): (i32, i32)) -> Option<Self> {
        (width > 0 && height > 0).then(|| Self {
            width: width.into(),
            height: height.into(),
        })
    }

    /// The point at fractions `x` of the width and `y` of the height.
    pub(super) fn at(self, x: f64, y: f64) -> Point {
        Point::new(x * self.width, y * self.height)
    }
}
