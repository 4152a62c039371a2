//! The stamp in hand, and the clicks that were made while it was still being loaded.

use std::sync::Arc;

use kurbo::Point;

use super::Editor;
use crate::paint::model::picture::Picture;
use crate::paint::model::shape::Shape;
use crate::paint::model::tool_size::ToolSize;
use crate::paint::model::tools::Tool;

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
        for point in self.early_stamps.take().into_iter().flatten() {
            self.add(
                self.stamp_at(point)
                    .map(|stamp| self.sharing_picture(stamp)),
            );
        }
    }

    /// What a click of the stamp at `point` would leave.
    pub(crate) fn stamp_at(&self, point: Point) -> Option<Shape> {
        self.stamp.shape(point, self.drawing().size.unit())
    }
}
