//! Up and down among the shapes.

/// Which way shapes go in the stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stacking {
    Raise,
    Lower,
}
