//! The numbers by which one part of the description refers to another.

use crate::paint::files::format::error::FormatError;

/// The item of `list` that a file refers to by `index`.
pub(super) fn resolve<T: Clone>(list: &[T], index: usize) -> Result<T, FormatError> {
    list.get(index).cloned().ok_or(FormatError::Damaged)
}
