//! What lies under the pointer, for the selection tool.

use crate::paint::model::selection_frame::Handle;
use crate::paint::model::stack::ShapeId;

/// What a press with the selection tool would take hold of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Grab {
    Handle(Handle),
    Shape(ShapeId),
    /// The empty space within the selection's frame.
    Selection,
}
