//! Branch and bound on the counts, for a map on which no box moves.

use super::limits::Impossible;
use super::relaxation::Relaxation;
use super::search::{AttemptOutcome, Search};
use super::{faults, trail};
use crate::maze::model::Direction;

/// The effort allowed for ordering one set of crossings, even past the deadline.
const TRAIL_EFFORT: u64 = 400;
/// The blame that a count takes for each half of a split that is a dead end.
const BLAME_FOR_HALF: f32 = 1.0;
/// The blame that it takes besides when both are.
const BLAME_FOR_BOTH: f32 = 4.0;

/// Looks among the routes of `root` for ones that score `target` or more, with some `effort`.
///
/// They follow the moves of `prefix`. One that the game refuses, because a box that the limits
/// leave out is in its way, ends the attempt.
pub(super) fn explore(
    search: &mut Search,
    root: Relaxation,
    prefix: &[Direction],
    target: i32,
    effort: u64,
) -> AttemptOutcome {
    let deadline = search.after(effort);
    let mut outcome = AttemptOutcome::Exhausted;
    // Each relaxation comes with the target that it was settled for, which a better route outdates.
    let mut pending = vec![(root, None)];
    // The count that failed both ways is tried first again, until the cause has been undone.
    let mut culprit = None;
    while let Some((mut relaxation, settled_for)) = pending.pop() {
        let target = target.max(search.wanted());
        if relaxation.ceiling < target
            || (settled_for != Some(target) && relaxation.settle(search, target).is_err())
        {
            continue;
        }
        if search.is_past(deadline) {
            return AttemptOutcome::Open;
        }
        let mut suspects = faults::find(search.graph, &relaxation);
        if suspects.is_empty() {
            let deadline = deadline.max(search.after(TRAIL_EFFORT));
            match trail::find(search, &relaxation.limits, &relaxation.flow.units, deadline) {
                Ok(Some(moves)) => {
                    search.offer([prefix, &moves].concat());
                    if search.wanted() <= relaxation.ceiling {
                        return AttemptOutcome::Blocked(relaxation.flow.units);
                    }
                    continue;
                }
                Ok(None) => {}
                Err(trail::GaveUp) => outcome = AttemptOutcome::Open,
            }
            suspects = faults::loose_edges(search.graph, &relaxation);
        }
        let retry = culprit.filter(|&count| !relaxation.limits.is_fixed(count));
        let Some(count) = retry.or_else(|| most_blamed(search, &suspects)) else {
            continue;
        };
        let children = split(search, relaxation, count, target);
        match children.len() {
            0 => culprit = Some(count),
            _ if retry.is_some() => culprit = None,
            _ => {}
        }
        pending.extend(children.into_iter().map(|child| (child, Some(target))));
    }
    outcome
}

/// The halves of `relaxation` on each side of a `count` that may reach `target`, the likelier last.
fn split(
    search: &mut Search,
    relaxation: Relaxation,
    count: usize,
    target: i32,
) -> Vec<Relaxation> {
    let graph = search.graph;
    let (least, most) = (
        relaxation.limits.least[count],
        relaxation.limits.most[count],
    );
    let value = relaxation.flow.units[count] / graph.units_each(count);
    let cut = value.min(most - 1);
    let mut ranges = [(least, cut), (cut + 1, most)];
    if graph.is_node(count) {
        ranges.reverse();
    }
    let mut children = Vec::new();
    for (mut child, (least, most)) in [relaxation.clone(), relaxation].into_iter().zip(ranges) {
        let narrowed = child.limits.narrow(graph, count, least, most);
        match narrowed.and_then(|()| child.settle(search, target)) {
            Ok(()) => children.push(child),
            Err(Impossible) => search.blame[count] += BLAME_FOR_HALF,
        }
    }
    if children.is_empty() {
        search.blame[count] += BLAME_FOR_BOTH;
    }
    children.sort_by_key(|child| child.ceiling);
    children
}

/// The one of the `suspects` that has led to most dead ends. Nodes have a head start on edges.
fn most_blamed(search: &mut Search, suspects: &[usize]) -> Option<usize> {
    let mut best = (f32::MIN, None);
    for &count in suspects {
        let is_node = search.graph.is_node(count);
        let blame = search.blame[count] + search.noise() + f32::from(is_node);
        if blame > best.0 {
            best = (blame, Some(count));
        }
    }
    best.1
}
