//! What the window shows of the page.

use kurbo::Rect;

use super::image::Scale;

/// A part of the zoomed page.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Viewport {
    pub(crate) scale: Scale,
    /// In screen pixels from the page's top left corner. It may reach beyond the page.
    pub(crate) area: Rect,
}
