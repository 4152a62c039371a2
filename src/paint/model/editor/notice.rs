//! What the editor has to tell the user.

use crate::paint::model::limits::Limit;

/// Why what the user did had no effect, or none to be seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Notice {
    /// The change would have broken this limit.
    Full(Limit),
    /// The eraser met only the page's picture, which it was sparing.
    PictureSpared,
    /// An outline went around no shape and no picture.
    NothingCaught,
    /// There are not two pictures to lay side by side, or no room for them.
    NoRow,
    /// The page, or something on it, would have got too large or too small.
    OutOfRange,
    /// What was just locked, or just clicked, cannot be selected.
    Locked,
    NothingLocked,
    /// Nothing that is selected is in a group.
    NoGroup,
    /// Equal gaps take three shapes.
    TooFewToSpread,
    /// No shape or mark is an answer.
    NoAnswers,
    /// A new answer has joined the hidden ones.
    AnswerHidden,
}
