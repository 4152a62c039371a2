//! What the canvas shows: the shapes that stand still, and the few that move.

use std::sync::Arc;

use super::Editor;
use crate::paint::model::drawing::{Drawing, Indices};
use crate::paint::model::grid::SnapGrid;
use crate::paint::model::selection_frame::SelectionFrame;
use crate::paint::model::shape::Shape;
use crate::paint::model::tools::{Preview, Tool};

/// One moment of editing, split so that a frame need only draw what moves.
pub(crate) struct Scene {
    /// The drawing without the shapes in hand. It is the same `Arc` throughout a gesture.
    pub(crate) still: Arc<Drawing>,
    /// The shapes being drawn or dragged, which show above the rest.
    pub(crate) live: Vec<Arc<Shape>>,
    /// The change in the making, for an eraser's trail or a rubber band.
    pub(crate) draft: Preview,
    /// The shapes that are marked and measured: those selected, or in the making.
    pub(crate) subject: Vec<Arc<Shape>>,
    /// The frame around them.
    pub(crate) frame: Option<SelectionFrame>,
    /// Whether the frame has handles to drag.
    pub(crate) has_handles: bool,
    pub(crate) grid: Option<SnapGrid>,
}

/// A drawing with some shapes lifted off, kept while they stay lifted.
pub(super) struct StillLayer {
    from: Arc<Drawing>,
    indices: Indices,
    rest: Arc<Drawing>,
}

impl Editor {
    /// What to show now.
    pub(crate) fn scene(&mut self) -> Scene {
        let draft = self
            .gesture
            .as_ref()
            .map_or_else(|| self.proposal.draft.clone(), |gesture| gesture.preview());
        let (live, lifted) = match &draft {
            Preview::New(figure) => (
                vec![Arc::new(Shape::new(figure.clone(), self.pen))],
                Indices::new(),
            ),
            Preview::Changed(shapes) => (shapes.clone(), self.selection().clone()),
            Preview::Removed(indices) => (Vec::new(), indices.clone()),
            _ => Default::default(),
        };
        let subject = match &draft {
            // Finding a long text's centre of mass at every key would slow the typing.
            _ if self.proposal.is_typing => Vec::new(),
            Preview::Changed(_) => live.clone(),
            _ if !self.working_tool().shows_selection() => Vec::new(),
            Preview::New(_) => live.clone(),
            Preview::Removed(_) => Vec::new(),
            _ => self.selected(),
        };
        let is_drawing = matches!(draft, Preview::New(_));
        Scene {
            still: self.lift(lifted),
            frame: if is_drawing {
                None
            } else {
                SelectionFrame::around(&subject)
            },
            has_handles: self.tool == Tool::Select && matches!(draft, Preview::Nothing),
            grid: self.grid(),
            live,
            draft,
            subject,
        }
    }

    /// The drawing without the shapes at `indices`.
    fn lift(&mut self, indices: Indices) -> Arc<Drawing> {
        let from = self.drawing().clone();
        if indices.is_empty() {
            self.lifted = None;
            return from;
        }
        let kept = self
            .lifted
            .take()
            .filter(|kept| Arc::ptr_eq(&kept.from, &from) && kept.indices == indices);
        let lifted = kept.unwrap_or_else(|| StillLayer {
            rest: Arc::new(from.without(&indices)),
            from,
            indices,
        });
        self.lifted.insert(lifted).rest.clone()
    }
}
