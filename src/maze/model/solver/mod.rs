//! Finds the best-scoring route to the finish, from any position.
//!
//! The map's open cells are the nodes of a graph. A route is seen as how often it enters each node
//! and crosses each edge: its *counts*.
//! `docs/maze-solver.md` tells the whole method. From the top down:
//!
//! | Modules | Job |
//! |---|---|
//! | [`rounds`], [`case`] | share the effort out, and choose the scores to aim at |
//! | [`pushes`], [`frontier`], [`boxes`] | play real moves while a box can move, since order matters then |
//! | [`planner`], [`plan`] | guess all the pushes, for such a search to keep to |
//! | [`branch`], [`faults`] | split a set of routes until its best counts are one route |
//! | [`trail`] | puts those counts in order |
//! | [`relaxation`] | is a set of routes with a ceiling on their score |
//! | [`limits`], [`reach`] | narrow the counts |
//! | [`flow`] | gives the best counts that are left, whether or not they join up |
//! | [`search`] | is shared by all of these, and gives the local search its turns |
//! | [`improve`] | is that local search: it finds the first route and good ones, but no proof |
//! | [`graph`], [`incumbent`], [`meter`] | are the map, the best route so far and the work done |
//! | [`answer`] | is what the caller gets |

mod answer;
mod boxes;
mod branch;
mod case;
mod faults;
mod flow;
mod frontier;
mod graph;
mod improve;
mod incumbent;
mod limits;
mod meter;
mod plan;
mod planner;
mod pushes;
mod reach;
mod relaxation;
mod rounds;
mod search;
#[cfg(test)]
mod tests;
mod trail;

pub(crate) use answer::{Route, SolverAnswer};

use super::{Game, Outcome};
use graph::Graph;
use search::Search;

/// Searches until it has a proof, or `keep_going`, asked every millisecond or so, says no.
pub(crate) fn solve(game: &Game, keep_going: &mut dyn FnMut() -> bool) -> SolverAnswer {
    match game.outcome() {
        Outcome::Playing => {}
        Outcome::Stuck | Outcome::Secret => return SolverAnswer::Unreachable,
        Outcome::Finished => {
            return SolverAnswer::Route(Route {
                moves: Vec::new(),
                score: game.score(),
                proven: true,
            });
        }
    }
    let graph = Graph::new(game);
    let mut search = Search::new(game, &graph, keep_going);
    let proven = rounds::run(&mut search);
    search.answer(proven)
}

/// As [`solve`], but keeps out of a secret passage unless the hero is inside it.
pub(crate) fn solve_without_secrets(
    game: &Game,
    keep_going: &mut dyn FnMut() -> bool,
) -> SolverAnswer {
    solve(&game.without_secrets(), keep_going)
}
