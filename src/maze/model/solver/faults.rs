//! What keeps a flow from being one route, as the counts to split on so as to mend it.

use super::graph::Graph;
use super::reach::{self, REACHED, UNREACHED};
use super::relaxation::Relaxation;

/// The most nodes of even points that are worth fixing ahead of the faults themselves.
const FEW_EVEN_NODES: usize = 3;

/// The counts that could mend the flow of `relaxation`; none if it has no fault.
pub(super) fn find(graph: &Graph, relaxation: &Relaxation) -> Vec<usize> {
    let is_half_visited = |&node: &usize| relaxation.flow.units[node] % 2 == 1;
    let mut faults: Vec<_> = (0..graph.hub()).filter(is_half_visited).collect();
    if let Some(bridges) = bridges(graph, relaxation) {
        faults.extend(bridges);
        if faults.is_empty() {
            return loose_edges(graph, relaxation);
        }
    }
    if faults.is_empty() {
        faults = detours(graph, relaxation);
    }
    if faults.is_empty() {
        return faults;
    }
    // Once these are fixed, half of all scores are out of the question.
    let is_even =
        |&node: &usize| graph.nodes[node].points % 2 == 0 && !relaxation.limits.is_fixed(node);
    let even: Vec<_> = (0..graph.hub()).filter(is_even).collect();
    if (1..=FEW_EVEN_NODES).contains(&even.len()) {
        even
    } else {
        faults
    }
}

/// The edges that are not fixed: those that the flow uses, if there are any.
pub(super) fn loose_edges(graph: &Graph, relaxation: &Relaxation) -> Vec<usize> {
    let loose = graph
        .edges()
        .filter(|&edge| !relaxation.limits.is_fixed(edge));
    let (used, unused): (Vec<_>, _) = loose.partition(|&edge| relaxation.flow.units[edge] > 0);
    if used.is_empty() { unused } else { used }
}

/// The edges that could join an island of the flow to the rest, unless it is all in one piece.
fn bridges(graph: &Graph, relaxation: &Relaxation) -> Option<Vec<usize>> {
    let (limits, units) = (&relaxation.limits, &relaxation.flow.units);
    let mut pieces = vec![UNREACHED; graph.hub()];
    let mut count = 0;
    for node in 0..graph.hub() {
        if pieces[node] == UNREACHED && units[node] + limits.ends[node] > 0 {
            count += 1;
            reach::flood(graph, limits, units, node, &mut pieces, count);
        }
    }
    let is_island = |piece| piece != UNREACHED && piece != pieces[limits.hero];
    let is_shore = |one, other| one != other && (is_island(one) || is_island(other));
    (count > 1).then(|| {
        spare_edges(graph, relaxation, |dark, light| {
            is_shore(pieces[dark], pieces[light])
        })
    })
}

/// The edges that could lead round the locks, if the flow gets to the key only through one.
fn detours(graph: &Graph, relaxation: &Relaxation) -> Vec<usize> {
    let limits = &relaxation.limits;
    let Some(key) = limits.key else {
        return Vec::new();
    };
    let sides = reach::before_locks(graph, limits, &relaxation.flow.units, limits.hero);
    if sides[key] != UNREACHED {
        return Vec::new();
    }
    spare_edges(graph, relaxation, |dark, light| {
        matches!(
            (sides[dark], sides[light]),
            (REACHED, UNREACHED) | (UNREACHED, REACHED)
        )
    })
}

/// The edges that the flow could use but does not, and whose two nodes it `suits` to join.
fn spare_edges(
    graph: &Graph,
    relaxation: &Relaxation,
    suits: impl Fn(usize, usize) -> bool,
) -> Vec<usize> {
    let is_wanted = |&edge: &usize| {
        let (dark, light) = graph.arcs[edge];
        relaxation.flow.units[edge] == 0 && relaxation.limits.most[edge] > 0 && suits(dark, light)
    };
    graph.edges().filter(is_wanted).collect()
}
