//! What a shape is to the user, beyond how it looks.

use std::sync::Arc;

use super::marks::Marks;

/// The shapes of a drawing that have the same number are one group.
pub(crate) type GroupNumber = u32;

/// A shape's part in the drawing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tags {
    pub(crate) group: Option<GroupNumber>,
    /// Whether no tool can select or change it.
    pub(crate) is_locked: bool,
    /// Whether it is left off the pupils' sheet.
    pub(crate) is_answer: bool,
    /// Whether it is a picture that the stamp left, which the bucket's paint goes behind.
    pub(crate) is_stamp: bool,
    pub(crate) marks: Option<Arc<Marks>>,
}
