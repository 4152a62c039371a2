//! A rectangle dragged out: to select, to crop, to pixelate or to type in.

use kurbo::{Point, Rect, Shape as _};

use super::click_request::ClickRequest;
use super::{Gesture, GestureStatus, Pointer, Preview};
use crate::paint::model::grid::{self, SnapGrid};

/// The narrowest band that makes a box for a text, in screen pixels. Less is a click that slipped.
const MIN_TEXT_BOX: f64 = 30.0;

/// What a band is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum BandKind {
    Shapes,
    Part,
    Crop,
    Pixelate,
    Text,
}

/// A rubber band.
pub(crate) struct Band {
    kind: BandKind,
    grid: Option<SnapGrid>,
    from: Point,
    /// The opposite corner, while it is further than a click would go.
    to: Option<Point>,
}

impl Band {
    /// Sets the first corner.
    pub(crate) fn new(kind: BandKind, pointer: Pointer, grid: Option<SnapGrid>) -> Self {
        Self {
            kind,
            grid,
            from: pointer.snapped(grid),
            to: None,
        }
    }

    /// What it goes around.
    fn rect(&self) -> Option<Rect> {
        self.to.map(|to| Rect::from_points(self.from, to))
    }
}

impl Gesture for Band {
    fn motion(&mut self, pointer: Pointer) {
        let mut to = pointer.snapped(self.grid);
        // In selecting shapes, Shift adds instead.
        if pointer.shift && self.kind != BandKind::Shapes {
            to = grid::hold_square(self.from, to);
        }
        self.to = (!pointer.is_near(self.from)).then_some(to);
    }

    fn release(&mut self, pointer: Pointer) -> GestureStatus {
        GestureStatus::Asking(match (self.kind, self.rect()) {
            (BandKind::Pixelate, Some(rect)) => ClickRequest::Pixelate(rect),
            (BandKind::Text, Some(rect)) if rect.width() >= MIN_TEXT_BOX * pointer.pixel => {
                ClickRequest::TextBox(rect)
            }
            (BandKind::Text, _) => ClickRequest::Text(self.from),
            _ => return GestureStatus::Done,
        })
    }

    fn preview(&self) -> Preview {
        match self.kind {
            BandKind::Crop => self.result(),
            _ => self.rect().map_or(Preview::Nothing, Preview::Band),
        }
    }

    fn result(&self) -> Preview {
        match (self.kind, self.rect()) {
            (BandKind::Shapes, Some(rect)) => Preview::Band(rect),
            (BandKind::Part, Some(rect)) => Preview::Part(rect.round().to_path(0.0)),
            (BandKind::Crop, Some(rect)) => Preview::Crop(rect),
            _ => Preview::Nothing,
        }
    }
}
