//! The four sizes that a child picks by picture, for a brush or a stamp.

/// How large a brush or a stamp is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum ToolSize {
    Small,
    #[default]
    Medium,
    Large,
    Huge,
}

impl ToolSize {
    pub(crate) const ALL: [Self; 4] = [Self::Small, Self::Medium, Self::Large, Self::Huge];

    /// Its own among `lengths`, which go from the smallest to the largest.
    pub(crate) fn of(self, lengths: [f64; 4]) -> f64 {
        lengths[self as usize]
    }
}
