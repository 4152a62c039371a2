//! The format's errors.

use crate::paint::model::limits::Limit;

/// Why a drawing cannot be read or written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum FormatError {
    #[error("not a drawing")]
    NotADrawing,
    #[error("cut short or damaged")]
    Damaged,
    #[error("a page or a picture of {width} by {height}")]
    TooLarge { width: u32, height: u32 },
    #[error("over the limit on {0:?}")]
    OverLimit(Limit),
    #[error("written in the newer format {0}")]
    Newer(u32),
}

impl From<Limit> for FormatError {
    fn from(limit: Limit) -> Self {
        Self::OverLimit(limit)
    }
}
