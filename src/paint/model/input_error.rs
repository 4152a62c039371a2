//! What can be wrong with what is typed for a figure.

/// Why typed text makes no point, name or figure.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum InputError {
    /// Nothing is typed yet.
    Empty,
    /// This text is neither two numbers nor the name of a vertex.
    NotAPoint(String),
    /// A line was to go from a point to the same point.
    SamePoints,
    /// A polygon was to have all its vertices on one line.
    Collinear,
    /// The number of sides is not a whole one from three to this.
    SideCount(usize),
    /// A side or a radius is not a length over zero.
    NotALength,
    /// The figure would be too large or too small.
    OutOfRange,
    /// There are more vertices than this.
    TooManyVertices(usize),
    /// There have to be this many names.
    NameCount(usize),
    /// A name has more characters than this.
    LongName(usize),
    RepeatedName(String),
}
