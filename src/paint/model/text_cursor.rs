//! Where the user is typing on the page.

use kurbo::{Affine, Point, Rect};

use super::selection_frame::HANDLE_REACH;
use super::shape::mean_stretch;
use super::tools::Pointer;

/// How far the box stands off the text, in screen pixels.
const MARGIN: f64 = 6.0;

/// What a press on a text that is being typed takes hold of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TextGrab {
    Letters,
    /// The handle that sets where the lines break.
    Width,
}

/// The box, the caret and the selection of a text that is being typed, in the text's own coordinates.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TextCursor {
    /// From those to the page.
    pub(crate) transform: Affine,
    /// The box around its lines.
    pub(crate) lines: Rect,
    /// It has no width.
    pub(crate) caret: Rect,
    /// The box of each selected letter.
    pub(crate) selection: Vec<Rect>,
}

impl TextCursor {
    /// The box that is drawn, when a screen pixel spans `pixel` of the page.
    pub(crate) fn outline(&self, pixel: f64) -> Rect {
        let margin = MARGIN * pixel / mean_stretch(self.transform);
        self.lines.inflate(margin, margin)
    }

    /// The upright box around that on the page.
    pub(crate) fn bounds(&self, pixel: f64) -> Rect {
        self.transform.transform_rect_bbox(self.outline(pixel))
    }

    /// Where the handle of its width is on the page.
    pub(crate) fn handle(&self, pixel: f64) -> Point {
        let outline = self.outline(pixel);
        self.transform * Point::new(outline.x1, outline.center().y)
    }

    /// What a press at `pointer` would take hold of.
    pub(crate) fn grab_at(&self, pointer: Pointer) -> Option<TextGrab> {
        let at = self.transform.inverse() * pointer.at;
        let is_inside = self.outline(pointer.pixel).contains(at);
        // Within the lines, the handle would keep a click from the end of the last word.
        let is_on_lines = self.lines.contains(at);
        if !is_on_lines
            && self.handle(pointer.pixel).distance(pointer.at) <= HANDLE_REACH * pointer.pixel
        {
            Some(TextGrab::Width)
        } else {
            is_inside.then_some(TextGrab::Letters)
        }
    }
}
