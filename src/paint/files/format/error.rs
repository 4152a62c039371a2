//! The format's errors.

/// Why a drawing cannot be read or written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum FormatError {
    #[error("not a drawing")]
    NotADrawing,
    #[error("cut short or damaged")]
    Damaged,
    #[error("over the size limits")]
    TooLarge,
    #[error("written in the newer format {0}")]
    Newer(u32),
}
