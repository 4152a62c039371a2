//! What the solver makes of a draft.

use std::sync::Arc;

use crate::maze::model::solver::{self, SolverAnswer};
use crate::maze::model::{Game, Level, LevelFault, Step};

/// Whether a level can be finished, and how well.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Solvability {
    Invalid(LevelFault),
    /// It is proven that no route reaches the finish.
    Impossible,
    /// The search was stopped before it had a route.
    Unknown,
    Finishable {
        score: u32,
        /// Whether no route can score more.
        proven: bool,
        /// Whether the route melts every block.
        clears: bool,
        route: Vec<Step>,
    },
}

impl Solvability {
    /// Searches `level` until there is a proof, or `keep_going` says no.
    pub(crate) fn of(level: Arc<Level>, mut keep_going: impl FnMut() -> bool) -> Self {
        let mut game = Game::new(level);
        match solver::solve(&game, &mut keep_going) {
            SolverAnswer::Unreachable => Self::Impossible,
            SolverAnswer::Unknown => Self::Unknown,
            SolverAnswer::Route(best) => {
                let route = best
                    .moves
                    .iter()
                    .filter_map(|&way| game.step(way))
                    .collect();
                Self::Finishable {
                    score: best.score,
                    proven: best.proven,
                    clears: game.melted() >= game.level().blocks(),
                    route,
                }
            }
        }
    }

    /// Whether a longer search would say the same.
    pub(crate) fn is_final(&self) -> bool {
        !matches!(self, Self::Unknown | Self::Finishable { proven: false, .. })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn solvability_tells_a_full_clear_from_a_mere_finish() {
        let solve =
            |text: &str| match Solvability::of(Level::read(text.as_bytes()).unwrap().into(), || {
                true
            }) {
                Solvability::Finishable {
                    score,
                    clears,
                    route,
                    ..
                } => Ok((score, clears, route.len())),
                other => Err(other),
            };
        assert_eq!(solve("SCD"), Ok((11, true, 2)));
        assert_eq!(solve(".SCD"), Ok((11, false, 2)));
        assert_eq!(solve("SWD"), Err(Solvability::Impossible));
    }
}
