//! What undo brings back.

use std::sync::Arc;

use crate::paint::model::drawing::{Drawing, Indices};

/// A drawing, and what is selected in it.
#[derive(Clone, Debug)]
pub(super) struct EditorState {
    pub(super) drawing: Arc<Drawing>,
    pub(super) selection: Indices,
}
