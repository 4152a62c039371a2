//! The clicks of the bucket that are still being poured, and what has been drawn since.
//!
//! Pouring takes a worker a while. When its paint lands, the later strokes are taken back and made
//! again, so that the drawing and its undo steps are as if it had landed at once.

use std::sync::Arc;

use kurbo::Point;

use crate::paint::model::drawing::Drawing;
use crate::paint::model::shape::Shape;
use crate::paint::model::style::Style;
use crate::paint::model::tools::EraserPass;

/// Something that the user did.
pub(super) enum Operation {
    Fill(Point, Style),
    Add(Vec<Arc<Shape>>),
    Erase(Vec<Point>, EraserPass),
}

/// An operation, and the drawing that it was done to.
pub(super) struct Entry {
    pub(super) operation: Operation,
    pub(super) before: Arc<Drawing>,
}

/// Operations in their order. The first, if there is any, is a fill.
#[derive(Default)]
pub(super) struct Backlog {
    entries: Vec<Entry>,
    /// The drawing after the last of them.
    after: Option<Arc<Drawing>>,
}

impl Backlog {
    /// Whether no fill is waiting.
    pub(super) fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// Notes that `entry` led to the drawing `after`, if that matters to any fill.
    pub(super) fn push(&mut self, entry: Entry, after: &Arc<Drawing>) {
        self.catch_up(&entry.before);
        if !self.is_empty() || matches!(entry.operation, Operation::Fill(..)) {
            self.entries.push(entry);
            self.after = Some(after.clone());
        }
    }

    /// The oldest fill, now that the drawing is `present`.
    pub(super) fn first(&mut self, present: &Arc<Drawing>) -> Option<&Entry> {
        self.catch_up(present);
        self.entries.first()
    }

    /// Forgets the latest operation, now that the drawing is `present`, and gives it.
    pub(super) fn pop(&mut self, present: &Arc<Drawing>) -> Option<Entry> {
        self.catch_up(present);
        let entry = self.entries.pop()?;
        self.after = (!self.is_empty()).then(|| entry.before.clone());
        Some(entry)
    }

    /// All the operations, from the oldest.
    pub(super) fn into_entries(self) -> Vec<Entry> {
        self.entries
    }

    /// If an edit that cannot be made again has led to `present`, has the fills come after that.
    fn catch_up(&mut self, present: &Arc<Drawing>) {
        if let Some(after) = self
            .after
            .as_mut()
            .filter(|after| !Arc::ptr_eq(after, present))
        {
            *after = present.clone();
            self.entries.retain_mut(|entry| {
                entry.before = present.clone();
                matches!(entry.operation, Operation::Fill(..))
            });
        }
    }
}
