//! The brushes, and the strokes that they leave.

mod dabs;
mod kind;
mod stroke;
mod symmetry;
#[cfg(test)]
mod tests;

pub(crate) use self::kind::Brush;
pub(crate) use self::stroke::{BrushStroke, Sample, WIDTHS};
pub(crate) use self::symmetry::Symmetry;
use super::tool_size::ToolSize;

/// How the brush in hand is set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct BrushSetting {
    pub(crate) brush: Brush,
    pub(crate) size: ToolSize,
    pub(crate) symmetry: Symmetry,
}
