//! What the solver gives back.

use crate::maze::model::Direction;

/// A way to the finish.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Route {
    pub(crate) moves: Vec<Direction>,
    /// The level's final score, with the points earned before the route.
    pub(crate) score: u32,
    /// Whether no route can score more.
    pub(crate) proven: bool,
}

/// What a search found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum SolverAnswer {
    Route(Route),
    /// It is proven that no route reaches the finish.
    Unreachable,
    /// The search was stopped before it had a route.
    Unknown,
}
