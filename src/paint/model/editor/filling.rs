//! Hands out the clicks of the bucket to be poured, and takes their paint in at its place in time.

use std::mem;
use std::sync::Arc;

use kurbo::Point;

use super::Editor;
use super::backlog::{Entry, Operation};
use crate::paint::model::drawing::Drawing;
use crate::paint::model::style::Style;
use crate::paint::model::tools::{Gesture, Preview};

/// A click of the bucket, with the drawing to pour it into.
#[derive(Clone)]
pub(crate) struct Fill {
    pub(crate) drawing: Arc<Drawing>,
    pub(crate) point: Point,
    pub(crate) style: Style,
}

impl Editor {
    /// Notes a click of the bucket at `point`, for [`next_fill`](Self::next_fill).
    pub(crate) fn ask_for_fill(&mut self, point: Point, style: Style) {
        self.add_to_backlog(Operation::Fill(point, style), self.drawing().clone());
    }

    /// Whether any click of the bucket has yet to land.
    pub(crate) fn is_filling(&self) -> bool {
        !self.backlog.is_empty()
    }

    /// The oldest of them. It waits for a gesture that holds shapes, which would miss its paint, and
    /// for a card that holds any which may have to be made again.
    pub(crate) fn next_fill(&mut self) -> Option<Fill> {
        let present = self.history.present().drawing();
        let &Entry {
            operation: Operation::Fill(point, style),
            ref before,
        } = self.backlog.first(present)?
        else {
            return None;
        };
        let is_in_card = matches!(
            self.proposal.preview,
            Preview::Changed(_) | Preview::Added { .. } | Preview::Removed(_)
        );
        let is_held = self.gesture.as_deref().is_some_and(Gesture::holds_shapes)
            || (is_in_card && (self.floating.is_some() || !Arc::ptr_eq(before, present)));
        (!is_held).then(|| Fill {
            drawing: before.clone(),
            point,
            style,
        })
    }

    /// Takes what was `poured` for `fill`, unless that is no longer the next.
    pub(crate) fn finish_fill(&mut self, fill: &Fill, poured: Option<Drawing>) {
        let is_next = self.next_fill().is_some_and(|next| {
            Arc::ptr_eq(&next.drawing, &fill.drawing)
                && (next.point, next.style) == (fill.point, fill.style)
        });
        if !is_next {
            return;
        }
        self.put_part_back();
        let selection = self.selection().clone();
        while !Arc::ptr_eq(self.drawing(), &fill.drawing) && self.history.can_undo() {
            self.history.undo();
        }
        // The shapes that are made again get new ids, and select themselves.
        let is_older = fill.drawing.shapes.indices_of(&selection).len() == selection.len();
        let later = mem::take(&mut self.backlog)
            .into_entries()
            .into_iter()
            .skip(1);
        if let Some(poured) = poured.filter(|poured| poured.shapes != fill.drawing.shapes) {
            self.commit(poured, self.selection().clone(), None);
        }
        for Entry { operation, .. } in later {
            match operation {
                Operation::Fill(point, style) => self.ask_for_fill(point, style),
                Operation::Add(shapes) => self.add(shapes),
                Operation::Erase(points, pass) => self.erase(points, pass),
            }
        }
        if is_older {
            self.select(selection);
        }
    }
}
