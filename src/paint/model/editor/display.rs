//! Works out the [`Scene`] from the drawing and the change in the making.

use std::sync::Arc;

use super::Editor;
use super::scene::Scene;
use crate::paint::model::brush::Symmetry;
use crate::paint::model::selection_frame::SelectionFrame;
use crate::paint::model::shape::Shape;
use crate::paint::model::snap::Guides;
use crate::paint::model::stack::ShapeIds;
use crate::paint::model::stroke_measure::StrokeMeasure;
use crate::paint::model::tools::{Preview, Tool};

impl Editor {
    /// What to show now.
    pub(crate) fn scene(&mut self) -> Scene {
        let preview = self.gesture.as_ref().map_or_else(
            || self.proposal.preview.clone(),
            |gesture| gesture.preview(),
        );
        let (live, lifted) = match &preview {
            Preview::New(figure) => (
                vec![Arc::new(Shape::new(figure.clone(), self.pen))],
                ShapeIds::new(),
            ),
            Preview::Changed(shapes) => (
                shapes.iter().map(|(_, shape)| shape.clone()).collect(),
                shapes.iter().map(|&(id, _)| id).collect(),
            ),
            Preview::Added { added, changed } => (
                added
                    .iter()
                    .chain(changed.iter().map(|(_, shape)| shape))
                    .cloned()
                    .collect(),
                changed.iter().map(|&(id, _)| id).collect(),
            ),
            Preview::Removed(ids) => (Vec::new(), ids.clone()),
            _ => Default::default(),
        };
        let subject = match &preview {
            // Finding a long text's centre of mass at every key would slow the typing.
            _ if self.proposal.is_typing => Vec::new(),
            Preview::Changed(_) => live.clone(),
            Preview::Added { added, .. } => added.clone(),
            _ if !self.working_tool().shows_selection() => Vec::new(),
            Preview::New(_) => live.clone(),
            Preview::Removed(_) => Vec::new(),
            _ => self.selected(),
        };
        let frame = match preview {
            _ if subject.is_empty() => None,
            Preview::New(_) | Preview::Added { .. } => None,
            Preview::Changed(_) => SelectionFrame::around(&subject),
            _ => self.selection_frame().cloned(),
        };
        // A part of a picture leaves its gap only once it moves.
        let whole = if lifted.is_empty() {
            self.drawing()
        } else {
            self.edited_drawing()
        };
        Scene {
            still: self.still.without(whole.clone(), lifted),
            guides: self.guides(),
            frame,
            has_handles: self.tool == Tool::Select && matches!(preview, Preview::Nothing),
            grid: self.grid().filter(|grid| grid.origin.is_none()),
            stroke: match &preview {
                Preview::New(figure) => StrokeMeasure::of(figure),
                _ => None,
            },
            transformation: self.proposal.source.as_ref().map(|((shown, _), _)| *shown),
            pen: if self.tool == Tool::Brush {
                self.brush_style()
            } else {
                self.pen
            },
            live: live.into(),
            preview,
            subject,
        }
    }

    /// The lines that the brush is mirrored in, or that dragged shapes have snapped to.
    fn guides(&self) -> Guides {
        let (middle, symmetry) = (self.drawing().size.rect().center(), self.brush.symmetry);
        match (self.tool, &self.gesture) {
            (Tool::Brush, _) => Guides {
                x: (symmetry != Symmetry::Single).then_some(middle.x),
                y: (symmetry == Symmetry::Kaleidoscope).then_some(middle.y),
            },
            (_, Some(gesture)) => gesture.guides(),
            (_, None) => Guides::default(),
        }
    }
}
