//! Puts crossings in order: an Euler trail from the hero to the finish, key before locks.

use super::frontier::Candidate;
use super::graph::{Edge, Graph};
use super::limits::Limits;
use super::plan::Push;
use super::reach::{self, REACHED, UNREACHED};
use super::search::Search;
use crate::maze::model::Direction;

/// The effort for ordering one set of crossings round a plan of pushes.
const REORDER_EFFORT: u64 = 150;

/// A trail in the making.
#[derive(Clone)]
struct Walk {
    node: usize,
    /// The crossings still to be made.
    left: Vec<i16>,
    moves: Vec<Direction>,
}

/// The deadline passed before a trail was found or ruled out.
pub(super) struct GaveUp;

/// The moves that make all the `crossings`, which must be joined up and even at each node.
pub(super) fn find(
    search: &mut Search,
    limits: &Limits,
    crossings: &[i16],
    deadline: u64,
) -> Result<Option<Vec<Direction>>, GaveUp> {
    let graph = search.graph;
    let start = Walk {
        node: limits.hero,
        left: crossings.to_vec(),
        moves: Vec::new(),
    };
    let opens_locks = graph.locks.iter().any(|&lock| crossings[lock] > 0);
    let Some(key) = limits.key.filter(|_| opens_locks) else {
        return Ok(Some(start.complete(graph, limits)));
    };
    // Only the way to the key needs a search: any order will do for the rest.
    let mut pending = vec![start];
    while let Some(walk) = pending.pop() {
        if walk.node == key {
            if walk.is_whole(graph, limits) {
                return Ok(Some(walk.complete(graph, limits)));
            }
            continue;
        }
        if walk.ways(graph).count() > 1 {
            search.spend();
            if search.is_past(deadline) {
                return Err(GaveUp);
            }
            if reach::is_key_cut_off(graph, limits, &walk.left, walk.node)
                || !walk.is_whole(graph, limits)
            {
                continue;
            }
        }
        for edge in walk
            .ways(graph)
            .filter(|edge| !graph.locks.contains(&edge.to))
        {
            pending.push(walk.along(graph, limits, edge));
        }
    }
    Ok(None)
}

/// Tries a few orders of the `crossings` after a `candidate` for one that makes just these `pushes`.
pub(super) fn reorder(
    search: &mut Search,
    candidate: &Candidate,
    limits: &Limits,
    crossings: Vec<i16>,
    pushes: &[Push],
) {
    let graph = search.graph;
    let deadline = search.after(REORDER_EFFORT);
    let start = Walk {
        node: limits.hero,
        left: crossings,
        moves: candidate.moves.clone(),
    };
    let mut pending = vec![(start, candidate.game.clone(), pushes)];
    while let Some((walk, game, pushes)) = pending.pop() {
        if walk.node == graph.finish && walk.is_whole(graph, limits) {
            return search.offer(walk.moves);
        }
        if walk.ways(graph).count() > 1 {
            search.spend();
            if search.is_past(deadline) {
                return;
            }
            if !walk.is_whole(graph, limits) {
                continue;
            }
        }
        for edge in walk.ways(graph) {
            let mut game = game.clone();
            let Some(step) = game.step(edge.direction) else {
                continue;
            };
            let pushes = match (step.slide.last(), pushes) {
                (None, _) => pushes,
                (Some(&at), [push, rest @ ..]) if at == graph.nodes[push.stop].at => rest,
                _ => continue,
            };
            let next = walk.along(graph, limits, edge);
            if pushes
                .iter()
                .all(|push| push.is_possible(graph, &game, &next.left))
            {
                pending.push((next, game, pushes));
            }
        }
    }
}

impl Walk {
    /// The edges from its node that are still to be crossed.
    fn ways<'a>(&self, graph: &'a Graph) -> impl Iterator<Item = &'a Edge> {
        let edges = graph.nodes[self.node].edges.iter();
        edges.filter(|edge| self.left[edge.index] > 0)
    }

    /// The walk after one more move, along an `edge`.
    fn along(&self, graph: &Graph, limits: &Limits, edge: &Edge) -> Self {
        let mut next = self.clone();
        next.left[edge.index] -= 1;
        next.moves.push(edge.direction);
        next.node = limits.jump(graph, edge.to).unwrap_or(edge.to);
        next
    }

    /// Whether every crossing that is left can still be got to.
    fn is_whole(&self, graph: &Graph, limits: &Limits) -> bool {
        let mut labels = vec![UNREACHED; graph.hub()];
        reach::flood(graph, limits, &self.left, self.node, &mut labels, REACHED);
        graph
            .edges()
            .all(|edge| self.left[edge] == 0 || labels[graph.arcs[edge].0] == REACHED)
    }

    /// Makes the crossings that are left in any order that works, by Hierholzer's method.
    fn complete(mut self, graph: &Graph, limits: &Limits) -> Vec<Direction> {
        let mut path = vec![(self.node, None)];
        let mut backwards = Vec::new();
        while let Some(&(node, arrival)) = path.last() {
            let edges = &graph.nodes[node].edges;
            if let Some(edge) = edges.iter().find(|edge| self.left[edge.index] > 0) {
                self.left[edge.index] -= 1;
                path.push((
                    limits.jump(graph, edge.to).unwrap_or(edge.to),
                    Some(edge.direction),
                ));
            } else {
                backwards.extend(arrival);
                path.pop();
            }
        }
        self.moves.extend(backwards.into_iter().rev());
        self.moves
    }
}
