//! Finds the best-scoring route to the finish, from any position.
//!
//! A route is seen as how often it enters each cell and crosses each edge of the [`board`].
//! [`limits`] and [`reach`] narrow those counts, and a [`flow`] gives the best that are left,
//! whether or not they join up: together, a [`relaxation`]. [`branch`] splits it until they make a
//! [`trail`]. While [`boxes`] can move, order matters, so [`pushes`] plays real moves first,
//! freely or by a [`plan`]. [`rounds`] shares the effort out. `docs/maze-solver.md` tells the whole method.

mod board;
mod boxes;
mod branch;
mod flow;
mod frontier;
mod limits;
mod plan;
mod pushes;
mod reach;
mod relaxation;
mod rounds;
mod search;
#[cfg(test)]
mod tests;
mod trail;

use super::{Direction, Game, Outcome};
use board::Board;
use search::Search;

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
pub(crate) enum Answer {
    Route(Route),
    /// It is proven that no route reaches the finish.
    Unreachable,
    /// The search was stopped before it had a route.
    Unknown,
}

/// Searches until it has a proof, or `keep_going`, asked every millisecond or so, says no.
pub(crate) fn solve(game: &Game, keep_going: &mut dyn FnMut() -> bool) -> Answer {
    if game.outcome() != Outcome::Playing {
        return match game.outcome() {
            Outcome::Finished => Answer::Route(Route {
                moves: Vec::new(),
                score: game.score(),
                proven: true,
            }),
            _ => Answer::Unreachable,
        };
    }
    let board = Board::new(game);
    let mut search = Search::new(game, &board, keep_going);
    let proven = rounds::run(&mut search);
    search.answer(proven)
}

/// As [`solve`], but keeps out of a secret passage unless the hero is inside it.
pub(crate) fn solve_in_plain_sight(game: &Game, keep_going: &mut dyn FnMut() -> bool) -> Answer {
    solve(&game.in_plain_sight(), keep_going)
}
