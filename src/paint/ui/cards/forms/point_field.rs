//! A field for a point, which is typed or clicked on the page.

use std::cell::RefCell;

use kurbo::Point;

use crate::paint::messages;
use crate::paint::model::construction::EDITED_DECIMALS;
use crate::paint::model::drawing::Drawing;
use crate::paint::model::editor::Editor;
use crate::paint::model::tools::Pointer;
use crate::paint::render::notation;
use crate::paint::ui::cards::fields::{Entry, Fields};

/// A point of the page.
pub(super) struct PointField {
    pub(super) entry: Entry,
    /// What was last written in it for a point, and that point, which is more exact.
    written: RefCell<Option<(String, Point)>>,
}

impl PointField {
    /// An empty field called `name`.
    pub(super) fn new(fields: &Fields, name: &str) -> Self {
        Self {
            entry: fields.entry(name, "").with_example("(x, y)"),
            written: RefCell::default(),
        }
    }

    /// Makes it hold the `point` of `drawing`.
    pub(super) fn set(&self, point: Point, drawing: &Drawing) {
        self.write(coordinates(point, drawing), point);
    }

    /// Makes it hold what a click at `pointer` means: a vertex, by its name if it has one, or else a place.
    pub(super) fn pick(&self, pointer: Pointer, editor: &Editor) {
        let drawing = editor.drawing();
        match drawing.vertex_near(pointer.at, pointer.pixel) {
            Some((vertex, Some(name))) => self.write(name.clone(), vertex),
            _ => self.set(editor.picked_point(pointer), drawing),
        }
    }

    /// Makes it hold `text`, which stands for `point`.
    fn write(&self, text: String, point: Point) {
        self.entry.set_text(&text);
        self.written.replace(Some((text, point)));
    }

    /// The point of `drawing` that it holds, or what is wrong with it.
    pub(super) fn read(&self, drawing: &Drawing) -> Result<Point, String> {
        match &*self.written.borrow() {
            Some((text, point)) if *text == self.entry.text() => Ok(*point),
            _ => drawing
                .parse_point(&self.entry.text())
                .map_err(messages::input_error),
        }
    }
}

/// The `point` of `drawing`, as the user would type it.
pub(super) fn coordinates(point: Point, drawing: &Drawing) -> String {
    notation().point(point, drawing.ruler(), EDITED_DECIMALS)
}
