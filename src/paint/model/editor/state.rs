//! What undo brings back.

use std::cell::OnceCell;
use std::sync::Arc;

use crate::paint::model::drawing::Drawing;
use crate::paint::model::selection_frame::SelectionFrame;
use crate::paint::model::stack::{ShapeEntry, ShapeId, ShapeIds};

/// A part of a picture that is selected, but has not been changed yet.
///
/// Until it is, the drawing is as it was: there is no step to undo, nothing unsaved, and no seam.
pub(super) struct Floating {
    /// The drawing with the part lifted out as a shape.
    pub(super) state: EditorState,
    pub(super) part: ShapeId,
}

/// A drawing, and what is selected in it.
#[derive(Clone, Debug)]
pub(super) struct EditorState {
    drawing: Arc<Drawing>,
    selection: ShapeIds,
    /// Where the selected shapes are, found once so that no frame has to search the drawing.
    indices: Vec<usize>,
    frame: OnceCell<Option<SelectionFrame>>,
    pictures: OnceCell<Vec<ShapeEntry>>,
}

impl EditorState {
    /// `drawing`, with those shapes of `selection` selected that it has.
    pub(super) fn new(drawing: Arc<Drawing>, selection: &ShapeIds) -> Self {
        let indices = drawing.shapes.indices_of(selection);
        let selection = indices
            .iter()
            .filter_map(|&index| drawing.shapes.id_at(index))
            .collect();
        Self {
            drawing,
            selection,
            indices,
            frame: OnceCell::new(),
            pictures: OnceCell::new(),
        }
    }

    /// The drawing.
    pub(super) fn drawing(&self) -> &Arc<Drawing> {
        &self.drawing
    }

    /// The ids of the selected shapes.
    pub(super) fn selection(&self) -> &ShapeIds {
        &self.selection
    }

    /// Where the selected shapes are in the stack, from the bottom.
    pub(super) fn selected_indices(&self) -> &[usize] {
        &self.indices
    }

    /// The frame around the selected shapes, worked out when first asked for.
    pub(super) fn frame(&self) -> Option<&SelectionFrame> {
        let shapes = || self.selected_entries().map(|(_, shape)| shape.clone());
        self.frame
            .get_or_init(|| SelectionFrame::around(&Vec::from_iter(shapes())))
            .as_ref()
    }

    /// The selected pictures and parts of pictures, found when first asked for.
    pub(super) fn selected_pictures(&self) -> &[ShapeEntry] {
        self.pictures.get_or_init(|| {
            let is_picture = |(_, shape): &&ShapeEntry| shape.figure().picture().is_some();
            self.selected_entries()
                .filter(is_picture)
                .cloned()
                .collect()
        })
    }

    /// The selected shapes with their ids, from the bottom.
    pub(super) fn selected_entries(&self) -> impl Iterator<Item = &ShapeEntry> {
        self.indices
            .iter()
            .filter_map(|&index| self.drawing.shapes.entry(index))
    }
}
