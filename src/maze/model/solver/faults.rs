//! What keeps a flow from being one route, as the counts to split on so as to mend it.

use super::graph::Graph;
use super::reach::{self, REACHED, UNREACHED};
use super::relaxation::Relaxation;

/// The most cells of even points that are worth fixing ahead of the faults themselves.
const FEW_EVEN_CELLS: usize = 3;

/// The counts that could mend the flow of `node`; none if it has no fault.
pub(super) fn find(board: &Graph, node: &Relaxation) -> Vec<usize> {
    let is_half_visited = |&cell: &usize| node.flow.units[cell] % 2 == 1;
    let mut faults: Vec<_> = (0..board.hub()).filter(is_half_visited).collect();
    if let Some(bridges) = bridges(board, node) {
        faults.extend(bridges);
        if faults.is_empty() {
            return loose_edges(board, node);
        }
    }
    if faults.is_empty() {
        faults = detours(board, node);
    }
    if faults.is_empty() {
        return faults;
    }
    // Once these are fixed, half of all scores are out of the question.
    let is_even = |&cell: &usize| board.cells[cell].points % 2 == 0 && !node.limits.is_fixed(cell);
    let even: Vec<_> = (0..board.hub()).filter(is_even).collect();
    if (1..=FEW_EVEN_CELLS).contains(&even.len()) {
        even
    } else {
        faults
    }
}

/// The edges that are not fixed: those that the flow uses, if there are any.
pub(super) fn loose_edges(board: &Graph, node: &Relaxation) -> Vec<usize> {
    let loose = board.edges().filter(|&edge| !node.limits.is_fixed(edge));
    let (used, unused): (Vec<_>, _) = loose.partition(|&edge| node.flow.units[edge] > 0);
    if used.is_empty() { unused } else { used }
}

/// The edges that could join an island of the flow to the rest, unless it is all in one piece.
fn bridges(board: &Graph, node: &Relaxation) -> Option<Vec<usize>> {
    let (limits, units) = (&node.limits, &node.flow.units);
    let mut pieces = vec![UNREACHED; board.hub()];
    let mut count = 0;
    for cell in 0..board.hub() {
        if pieces[cell] == UNREACHED && units[cell] + limits.ends[cell] > 0 {
            count += 1;
            reach::flood(board, limits, units, cell, &mut pieces, count);
        }
    }
    let is_island = |piece| piece != UNREACHED && piece != pieces[limits.hero];
    let is_shore = |one, other| one != other && (is_island(one) || is_island(other));
    (count > 1).then(|| {
        spare_edges(board, node, |dark, light| {
            is_shore(pieces[dark], pieces[light])
        })
    })
}

/// The edges that could lead round the locks, if the flow gets to the key only through one.
fn detours(board: &Graph, node: &Relaxation) -> Vec<usize> {
    let limits = &node.limits;
    let Some(key) = limits.key else {
        return Vec::new();
    };
    let sides = reach::before_locks(board, limits, &node.flow.units, limits.hero);
    if sides[key] != UNREACHED {
        return Vec::new();
    }
    spare_edges(board, node, |dark, light| {
        matches!(
            (sides[dark], sides[light]),
            (REACHED, UNREACHED) | (UNREACHED, REACHED)
        )
    })
}

/// The edges that the flow could use but does not, and whose two cells it `suits` to join.
fn spare_edges(
    board: &Graph,
    node: &Relaxation,
    suits: impl Fn(usize, usize) -> bool,
) -> Vec<usize> {
    let is_wanted = |&edge: &usize| {
        let (dark, light) = board.arcs[edge];
        node.flow.units[edge] == 0 && node.limits.most[edge] > 0 && suits(dark, light)
    };
    board.edges().filter(is_wanted).collect()
}
