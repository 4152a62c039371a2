//! Finds good routes fast on a map of any size, by local search. It proves nothing.
//!
//! | Module | Job |
//! |---|---|
//! | [`improver`] | shares the effort between new routes and the best one |
//! | [`sketch`] | draws a thin random route to start from |
//! | [`anneal`] | changes a route over and over, and keeps the changes that lose little or nothing |
//! | [`chain`] | is one change: a cut in the route, whose ends wander until they meet |
//! | [`halves`], [`occupancy`] | are the order of a route that is cut, and what it takes up |
//! | [`replay`] | plays a route, to see where the boxes really go |
//! | [`terrain`] | is the map, in the form that these need |

mod anneal;
mod chain;
mod halves;
mod improver;
mod occupancy;
mod replay;
mod sketch;
mod terrain;
#[cfg(test)]
mod tests;

pub(super) use improver::Improver;
