//! A first route, so that even a hurried caller is likely to get one.

use std::collections::{HashSet, VecDeque};

use super::search::Search;
use crate::maze::model::{Direction, Outcome, Tile};

/// Tries for any route at all, breadth first, entering each cell once before the key and once after.
pub(super) fn find(search: &mut Search) {
    let graph = search.graph;
    let mut seen = HashSet::new();
    let mut pending = VecDeque::from([(search.game.clone(), Vec::new())]);
    while let Some((game, moves)) = pending.pop_front() {
        if game.outcome() == Outcome::Finished {
            return search.offer(moves);
        }
        let is_locked = graph
            .key
            .is_some_and(|key| game.tile(graph.nodes[key].at) == Tile::Key);
        if !seen.insert((game.hero(), is_locked)) {
            continue;
        }
        for direction in Direction::ALL {
            let mut next = game.clone();
            if next.step(direction).is_some() {
                pending.push_back((next, [&moves[..], &[direction]].concat()));
            }
        }
    }
}
