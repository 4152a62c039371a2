//! Rules out the nodes that a route cannot get to, or cannot get back from.

use super::graph::Graph;
use super::limits::{Impossible, Limits};

/// The label of a node that no [`flood`] has come to.
pub(super) const UNREACHED: usize = 0;
/// The label of a lone [`flood`].
pub(super) const REACHED: usize = 1;
/// The label of a lock in [`before_locks`].
const LOCKED: usize = 2;

/// A node on the path of the depth-first walk.
struct WalkStep {
    node: usize,
    /// The edge that it was reached by, unless that was a jump.
    edge: Option<usize>,
    /// How many of its edges have been tried.
    tried: usize,
    /// The earliest node that it or those after it touch.
    earliest: usize,
}

impl WalkStep {
    /// The next node to try from this one, with the edge to it unless it is a jump.
    fn next_way(
        &mut self,
        graph: &Graph,
        limits: &Limits,
        rank: &[usize],
    ) -> Option<(usize, Option<usize>)> {
        let edges = &graph.nodes[self.node].edges;
        while let Some(edge) = edges.get(self.tried) {
            self.tried += 1;
            if limits.most[edge.index] > 0 && self.edge != Some(edge.index) {
                return Some((edge.to, Some(edge.index)));
            }
        }
        // After the edges comes the jump, once.
        let twin = limits
            .jump(graph, self.node)
            .filter(|_| self.tried == edges.len())?;
        self.tried += 1;
        // The way back through the jump that led here is not a second way out.
        let is_way_back = rank[twin] != 0 && self.edge.is_none();
        (!is_way_back).then_some((twin, None))
    }
}

/// Closes what is cut off, and each pocket behind a node or an edge that bears one passage.
///
/// This is Tarjan's search for cut vertices, with the finish taken to touch the hero.
pub(super) fn prune(graph: &Graph, limits: &mut Limits) -> Result<(), Impossible> {
    // The order in which the nodes are reached, from 1.
    let mut rank = vec![0; graph.hub()];
    let mut kept = vec![limits.hero];
    let mut ranked = 1;
    rank[limits.hero] = ranked;
    let mut path = vec![WalkStep {
        node: limits.hero,
        edge: None,
        tried: 0,
        earliest: ranked,
    }];
    while let Some(step) = path.last_mut() {
        let Some((to, edge)) = step.next_way(graph, limits, &rank) else {
            retreat(graph, limits, &mut path, &rank, &mut kept)?;
            continue;
        };
        if rank[to] == 0 {
            ranked += 1;
            rank[to] = ranked;
            kept.push(to);
            let earliest = if to == graph.finish { 0 } else { ranked };
            path.push(WalkStep {
                node: to,
                edge,
                tried: 0,
                earliest,
            });
        } else if rank[to] < step.earliest {
            step.earliest = rank[to];
        }
    }
    for (node, &rank) in rank.iter().enumerate() {
        if rank == 0 {
            close(graph, limits, node)?;
        }
    }
    Ok(())
}

/// Steps back from the last node of the `path`, and closes what lies beyond if it is a trap.
fn retreat(
    graph: &Graph,
    limits: &mut Limits,
    path: &mut Vec<WalkStep>,
    rank: &[usize],
    kept: &mut Vec<usize>,
) -> Result<(), Impossible> {
    let (Some(left), Some(parent)) = (path.pop(), path.last_mut()) else {
        return Ok(());
    };
    if left.earliest < rank[parent.node] {
        parent.earliest = parent.earliest.min(left.earliest);
        return Ok(());
    }
    let is_bridge = left.earliest > rank[parent.node];
    if limits.most[parent.node] + limits.ends[parent.node] < 2
        || (is_bridge && left.edge.is_none_or(|edge| limits.most[edge] < 2))
    {
        while let Some(node) = kept.pop_if(|node| rank[*node] >= rank[left.node]) {
            close(graph, limits, node)?;
        }
    }
    Ok(())
}

/// Keeps the route out of a `node`.
fn close(graph: &Graph, limits: &mut Limits, node: usize) -> Result<(), Impossible> {
    if limits.ends[node] > 0 {
        return Err(Impossible);
    }
    limits.narrow(graph, node, 0, 0)
}

/// Gives `label` to each unlabelled node joined to `start` by edges whose `crossings` are not 0.
pub(super) fn flood(
    graph: &Graph,
    limits: &Limits,
    crossings: &[i16],
    start: usize,
    labels: &mut [usize],
    label: usize,
) {
    let mut pending = vec![start];
    labels[start] = label;
    while let Some(node) = pending.pop() {
        for edge in &graph.nodes[node].edges {
            if crossings[edge.index] > 0 && labels[edge.to] == UNREACHED {
                labels[edge.to] = label;
                pending.push(edge.to);
            }
        }
        if let Some(twin) = limits.jump(graph, node)
            && labels[twin] == UNREACHED
        {
            labels[twin] = label;
            pending.push(twin);
        }
    }
}

/// Labels as [`REACHED`] what is joined to `start` by `crossings` without passing a lock.
pub(super) fn before_locks(
    graph: &Graph,
    limits: &Limits,
    crossings: &[i16],
    start: usize,
) -> Vec<usize> {
    let mut labels = vec![UNREACHED; graph.hub()];
    for &lock in &graph.locks {
        labels[lock] = LOCKED;
    }
    flood(graph, limits, crossings, start, &mut labels, REACHED);
    labels
}

/// Whether the key is yet to be taken, and no `crossings` lead to it from `start` without a lock.
pub(super) fn is_key_cut_off(
    graph: &Graph,
    limits: &Limits,
    crossings: &[i16],
    start: usize,
) -> bool {
    limits
        .key
        .is_some_and(|key| before_locks(graph, limits, crossings, start)[key] == UNREACHED)
}
