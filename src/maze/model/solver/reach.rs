//! Rules out the cells that a route cannot get to, or cannot get back from.

use super::graph::Graph;
use super::limits::{Impossible, Limits};

/// The label of a cell that no [`flood`] has come to.
pub(super) const UNREACHED: usize = 0;
/// The label of a lone [`flood`].
pub(super) const REACHED: usize = 1;
/// The label of a lock in [`before_locks`].
const LOCKED: usize = 2;

/// A cell on the path of the depth-first walk.
struct WalkStep {
    cell: usize,
    /// The edge that it was reached by, unless that was a jump.
    edge: Option<usize>,
    /// How many of its links have been tried.
    tried: usize,
    /// The earliest cell that it or those after it touch.
    earliest: usize,
}

impl WalkStep {
    /// The next cell to try from this one, with the edge to it unless it is a jump.
    fn next_way(
        &mut self,
        board: &Graph,
        limits: &Limits,
        rank: &[usize],
    ) -> Option<(usize, Option<usize>)> {
        let links = &board.cells[self.cell].links;
        while let Some(link) = links.get(self.tried) {
            self.tried += 1;
            if limits.most[link.edge] > 0 && self.edge != Some(link.edge) {
                return Some((link.to, Some(link.edge)));
            }
        }
        // After the links comes the jump, once.
        let twin = limits
            .jump(board, self.cell)
            .filter(|_| self.tried == links.len())?;
        self.tried += 1;
        // The way back through the jump that led here is not a second way out.
        let is_way_back = rank[twin] != 0 && self.edge.is_none();
        (!is_way_back).then_some((twin, None))
    }
}

/// Closes what is cut off, and each pocket behind a cell or an edge that bears one passage.
///
/// This is Tarjan's search for cut vertices, with the finish taken to touch the hero.
pub(super) fn prune(board: &Graph, limits: &mut Limits) -> Result<(), Impossible> {
    // The order in which the cells are reached, from 1.
    let mut rank = vec![0; board.hub()];
    let mut kept = vec![limits.hero];
    let mut ranked = 1;
    rank[limits.hero] = ranked;
    let mut path = vec![WalkStep {
        cell: limits.hero,
        edge: None,
        tried: 0,
        earliest: ranked,
    }];
    while let Some(frame) = path.last_mut() {
        let Some((to, edge)) = frame.next_way(board, limits, &rank) else {
            retreat(board, limits, &mut path, &rank, &mut kept)?;
            continue;
        };
        if rank[to] == 0 {
            ranked += 1;
            rank[to] = ranked;
            kept.push(to);
            let earliest = if to == board.finish { 0 } else { ranked };
            path.push(WalkStep {
                cell: to,
                edge,
                tried: 0,
                earliest,
            });
        } else if rank[to] < frame.earliest {
            frame.earliest = rank[to];
        }
    }
    for (cell, &rank) in rank.iter().enumerate() {
        if rank == 0 {
            close(board, limits, cell)?;
        }
    }
    Ok(())
}

/// Steps back from the last cell of the `path`, and closes what lies beyond if it is a trap.
fn retreat(
    board: &Graph,
    limits: &mut Limits,
    path: &mut Vec<WalkStep>,
    rank: &[usize],
    kept: &mut Vec<usize>,
) -> Result<(), Impossible> {
    let (Some(left), Some(parent)) = (path.pop(), path.last_mut()) else {
        return Ok(());
    };
    if left.earliest < rank[parent.cell] {
        parent.earliest = parent.earliest.min(left.earliest);
        return Ok(());
    }
    let is_bridge = left.earliest > rank[parent.cell];
    if limits.most[parent.cell] + limits.ends[parent.cell] < 2
        || (is_bridge && left.edge.is_none_or(|edge| limits.most[edge] < 2))
    {
        while let Some(cell) = kept.pop_if(|cell| rank[*cell] >= rank[left.cell]) {
            close(board, limits, cell)?;
        }
    }
    Ok(())
}

/// Keeps the route out of a `cell`.
fn close(board: &Graph, limits: &mut Limits, cell: usize) -> Result<(), Impossible> {
    if limits.ends[cell] > 0 {
        return Err(Impossible);
    }
    limits.narrow(board, cell, 0, 0)
}

/// Gives `label` to each unlabelled cell joined to `start` by edges whose `crossings` are not 0.
pub(super) fn flood(
    board: &Graph,
    limits: &Limits,
    crossings: &[i16],
    start: usize,
    labels: &mut [usize],
    label: usize,
) {
    let mut pending = vec![start];
    labels[start] = label;
    while let Some(cell) = pending.pop() {
        for link in &board.cells[cell].links {
            if crossings[link.edge] > 0 && labels[link.to] == UNREACHED {
                labels[link.to] = label;
                pending.push(link.to);
            }
        }
        if let Some(twin) = limits.jump(board, cell)
            && labels[twin] == UNREACHED
        {
            labels[twin] = label;
            pending.push(twin);
        }
    }
}

/// Labels as [`REACHED`] what is joined to `start` by `crossings` without passing a lock.
pub(super) fn before_locks(
    board: &Graph,
    limits: &Limits,
    crossings: &[i16],
    start: usize,
) -> Vec<usize> {
    let mut labels = vec![UNREACHED; board.hub()];
    for &lock in &board.locks {
        labels[lock] = LOCKED;
    }
    flood(board, limits, crossings, start, &mut labels, REACHED);
    labels
}

/// Whether the key is yet to be taken, and no `crossings` lead to it from `start` without a lock.
pub(super) fn is_key_cut_off(
    board: &Graph,
    limits: &Limits,
    crossings: &[i16],
    start: usize,
) -> bool {
    limits
        .key
        .is_some_and(|key| before_locks(board, limits, crossings, start)[key] == UNREACHED)
}
