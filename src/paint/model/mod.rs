//! The drawing: its shapes, their geometry, and the tools that edit them.
//!
//! Coordinates are page pixels, with y growing downwards. A [`drawing::Drawing`] never changes
//! once made, and shares all it can with the one before, so undo is a list of them.
//! A [`stack::ShapeId`] means the same shape in each.

pub(crate) mod answers;
pub(crate) mod arranging;
pub(crate) mod arrowhead;
pub(crate) mod brush;
pub(crate) mod bucket;
pub(crate) mod caption;
pub(crate) mod changes;
pub(crate) mod construction;
pub(crate) mod drawing;
pub(crate) mod editor;
pub(crate) mod figure;
pub(crate) mod gap;
pub(crate) mod grid;
mod groups;
pub(crate) mod input_error;
mod lifting;
pub(crate) mod limits;
pub(crate) mod mark_draft;
pub(crate) mod mark_layout;
pub(crate) mod marks;
mod mass;
pub(crate) mod mosaic;
pub(crate) mod names;
pub(crate) mod notation;
pub(crate) mod number;
pub(crate) mod page;
pub(crate) mod page_setup;
pub(crate) mod paper;
mod picking;
pub(crate) mod picture;
pub(crate) mod plane;
pub(crate) mod plane_layout;
pub(crate) mod plane_setup;
pub(crate) mod polygon;
pub(crate) mod presets;
pub(crate) mod print_layout;
pub(crate) mod resizing;
pub(crate) mod ruler;
pub(crate) mod selection_frame;
pub(crate) mod shape;
mod sheet_heading;
mod side_by_side;
pub(crate) mod snap;
mod spans;
pub(crate) mod stack;
mod stencil;
pub(crate) mod stroke_measure;
pub(crate) mod style;
mod sweep;
pub(crate) mod tags;
pub(crate) mod text;
pub(crate) mod text_cursor;
pub(crate) mod tool_size;
pub(crate) mod tools;
pub(crate) mod transform;
mod typed_points;
pub(crate) mod view;

#[cfg(test)]
pub(crate) mod testing;
