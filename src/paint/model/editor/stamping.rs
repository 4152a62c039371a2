//! The stamp in hand, and the clicks that were made while it was still being loaded.

use std::sync::Arc;

use kurbo::Point;

use super::Editor;
use crate::paint::model::picture::Picture;
use crate::paint::model::shape::Shape;
use crate::paint::model::tool_size::ToolSize;
use crate::paint::model::tools::{CLICK_SLACK, Pointer, Tool};

impl Editor {
    /// Takes the stamp in hand, at this `size`.
    pub(crate) fn set_stamp_size(&mut self, size: ToolSize) {
        self.set_tool(Tool::Stamp);
        self.stamp.size = size;
    }

    /// Lets go of the stamp in hand. Clicks wait for the next, which is on its way.
    pub(crate) fn await_stamp(&mut self) {
        self.stamp.picture = None;
        self.early_stamps = Some(Vec::new());
    }

    /// Takes the stamp that was awaited, and leaves it wherever the page was clicked meanwhile.
    pub(crate) fn take_stamp(&mut self, picture: Option<Arc<Picture>>) {
        self.stamp.picture = picture;
        for pointer in self.early_stamps.take().into_iter().flatten() {
            let stamp = self.stamp_at(pointer.at);
            let stamp = stamp.filter(|stamp| !self.doubles_last_stamp(stamp, pointer));
            self.add(stamp.map(|stamp| self.sharing_picture(stamp)));
        }
    }

    /// Whether `stamp`, at `pointer`, would hide its twin, as the second half of a double click does.
    pub(super) fn doubles_last_stamp(&self, stamp: &Shape, pointer: Pointer) -> bool {
        self.drawing()
            .shapes
            .iter()
            .next_back()
            .is_some_and(|last| {
                let shift = last.bounds().origin().distance(stamp.bounds().origin());
                shift <= CLICK_SLACK * pointer.pixel && last.figure() == stamp.figure()
            })
    }

    /// What a click of the stamp at `point` would leave.
    pub(crate) fn stamp_at(&self, point: Point) -> Option<Shape> {
        self.stamp.shape(point, self.drawing().size.unit())
    }
}
