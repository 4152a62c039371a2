//! What the canvas asks of the page around it.

use gtk::glib;
use kurbo::{Point, Rect};

use crate::paint::model::editor::Notice;

/// Something that the canvas cannot do by itself.
#[derive(Clone, Copy, Debug, glib::Boxed)]
#[boxed_type(name = "RecreioCanvasRequest")]
pub(crate) enum Request {
    /// Let the user type the selected text, or else a new one at this point of the page.
    Type {
        at: Option<Point>,
        box_width: Option<f64>,
    },
    /// Do this to the text being typed, at this point of the page.
    PointAtText(TextAction, Point),
    /// Open the context menu at this point of the canvas.
    ContextMenu(Point),
    Pixelate(Rect),
    /// Let the user type the vertices of the selected shape.
    EditVertices,
    Tell(Notice),
}

/// What the pointer does to a text that is being typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TextAction {
    PlaceCaret,
    ExtendSelection,
    SelectWord,
    SetWidth,
}
