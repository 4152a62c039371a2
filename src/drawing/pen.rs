//! A Cairo context with short, chainable calls.

use cairo::Context;
use kurbo::Point;

/// At or below this scale nothing is drawn, since a scale of zero would kill the context.
pub(super) const MIN_SCALE: f64 = 1e-3;

/// Builds a path with the shape calls, and uses it up with a fill or a stroke.
///
/// Cairo keeps its first error and draws nothing after it, so no single call needs checking:
/// [`Context::status`] tells afterwards.
#[derive(Clone, Copy)]
pub(crate) struct Pen<'a>(&'a Context);

impl<'a> Pen<'a> {
    /// A pen that draws on `context`.
    pub(crate) fn new(context: &'a Context) -> Self {
        Self(context)
    }

    /// The context, for what the pen has no call for.
    pub(crate) fn context(self) -> &'a Context {
        self.0
    }

    /// Runs `draw` with the origin moved to a point, and everything scaled by `scale`.
    pub(crate) fn transformed(self, origin: impl Into<Point>, scale: f64, draw: impl FnOnce()) {
        if scale > MIN_SCALE {
            let (origin, outer) = (origin.into(), self.0.matrix());
            self.0.translate(origin.x, origin.y);
            self.0.scale(scale, scale);
            draw();
            self.0.set_matrix(outer);
        }
    }

    /// Turns what follows clockwise, until the [`Self::transformed`] around it ends.
    pub(crate) fn rotate(self, radians: f64) {
        self.0.rotate(radians);
    }

    /// Runs `draw`, and shows its result as a whole with this `opacity`.
    pub(crate) fn with_opacity(self, opacity: f64, draw: impl FnOnce()) {
        if opacity >= 1.0 {
            draw();
        } else if opacity > 0.0 {
            self.0.push_group();
            draw();
            let _ = self.0.pop_group_to_source();
            let _ = self.0.paint_with_alpha(opacity);
        }
    }
}
