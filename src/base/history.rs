//! Undo and redo, as a list of whole drawings that share what they have in common.

use std::mem;
use std::sync::Arc;

use crate::paint::model::drawing::{Drawing, Indices};

/// A kind of change whose repeats, such as the steps of a held key, are undone as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EditKind {
    Nudge,
    Width,
    Opacity,
}

/// A drawing, and what is selected in it.
#[derive(Debug, Default)]
pub(crate) struct EditorState {
    pub(crate) drawing: Arc<Drawing>,
    pub(crate) selection: Indices,
}

/// The present state, with those before and after it.
#[derive(Debug, Default)]
pub(crate) struct History {
    past: Vec<EditorState>,
    present: EditorState,
    future: Vec<EditorState>,
    run: Option<EditKind>,
}

impl History {
    /// A history that starts at `drawing`.
    pub(crate) fn new(drawing: Arc<Drawing>) -> Self {
        Self {
            present: EditorState {
                drawing,
                selection: Indices::new(),
            },
            ..Self::default()
        }
    }

    /// The state as it is now.
    pub(crate) fn present(&self) -> &EditorState {
        &self.present
    }

    /// Changes the selection, which is no step of its own.
    pub(crate) fn select(&mut self, selection: Indices) {
        self.present.selection = selection;
        self.run = None;
    }

    /// Makes `state` the present, as a new step unless it goes on with the same `run`.
    pub(crate) fn commit(&mut self, state: EditorState, run: Option<EditKind>) {
        let before = mem::replace(&mut self.present, state);
        if run.is_none() || run != self.run {
            self.past.push(before);
        }
        self.run = run;
        self.future.clear();
    }

    /// Whether there is a step to undo.
    pub(crate) fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    /// Whether there is a step to redo.
    pub(crate) fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    /// Goes one step back, if there is one.
    pub(crate) fn undo(&mut self) {
        if let Some(state) = self.past.pop() {
            self.future.push(mem::replace(&mut self.present, state));
            self.run = None;
        }
    }

    /// Goes one step forward, if there is one.
    pub(crate) fn redo(&mut self) {
        if let Some(state) = self.future.pop() {
            self.past.push(mem::replace(&mut self.present, state));
        }
    }
}
