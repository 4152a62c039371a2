//! Branch and bound on the counts, for a board on which no box moves.

use super::board::Board;
use super::limits::Impossible;
use super::relaxation::Relaxation;
use super::search::{Search, Verdict};
use super::{reach, trail};
use crate::maze::Direction;

/// The effort allowed for ordering one set of crossings, even past the deadline.
const TRAIL_EFFORT: u64 = 400;

/// Looks among the routes of `root` for ones that score `target` or more, until a `deadline`.
///
/// They follow the moves of `prefix`. One that the game refuses, because a box that the limits
/// leave out is in its way, ends the attempt.
pub(super) fn explore(
    search: &mut Search,
    root: Relaxation,
    prefix: &[Direction],
    target: i32,
    deadline: u64,
) -> Verdict {
    let mut verdict = Verdict::Exhausted;
    let mut pending = vec![(root, None)];
    // The count that failed both ways is tried first again, until the cause has been undone.
    let mut culprit = None;
    while let Some((mut node, settled_for)) = pending.pop() {
        let target = target.max(search.wanted());
        if node.ceiling < target
            || (settled_for != Some(target) && node.settle(search, target).is_err())
        {
            continue;
        }
        if search.is_past(deadline) {
            return Verdict::Open;
        }
        let mut suspects = faults(search.board, &node);
        if suspects.is_empty() {
            let deadline = deadline.max(search.after(TRAIL_EFFORT));
            match trail::find(search, &node.limits, &node.flow.units, deadline) {
                Ok(Some(moves)) => {
                    search.offer([prefix, &moves].concat());
                    if search.wanted() <= node.ceiling {
                        return Verdict::Blocked(node.flow.units);
                    }
                    continue;
                }
                Ok(None) => {}
                Err(trail::GaveUp) => verdict = Verdict::Open,
            }
            suspects = loose_edges(search.board, &node);
        }
        let retry = culprit.filter(|&count| !node.limits.is_fixed(count));
        let Some(count) = retry.or_else(|| most_blamed(search, &suspects)) else {
            continue;
        };
        let children = split(search, node, count, target);
        match children.len() {
            0 => culprit = Some(count),
            _ if retry.is_some() => culprit = None,
            _ => {}
        }
        pending.extend(children.into_iter().map(|child| (child, Some(target))));
    }
    verdict
}

/// The halves of `node` on each side of a `count` that may reach `target`, the likelier last.
fn split(search: &mut Search, node: Relaxation, count: usize, target: i32) -> Vec<Relaxation> {
    let board = search.board;
    let (least, most) = (node.limits.least[count], node.limits.most[count]);
    let is_cell = count < board.hub();
    let value = node.flow.units[count] / if is_cell { 2 } else { 1 };
    let cut = value.min(most - 1);
    let mut ranges = [(least, cut), (cut + 1, most)];
    if is_cell {
        ranges.reverse();
    }
    let mut children = Vec::new();
    for (mut child, (least, most)) in [node.clone(), node].into_iter().zip(ranges) {
        let narrowed = child.limits.narrow(board, count, least, most);
        match narrowed.and_then(|()| child.settle(search, target)) {
            Ok(()) => children.push(child),
            Err(Impossible) => search.blame[count] += 1.0,
        }
    }
    if children.is_empty() {
        search.blame[count] += 4.0;
    }
    children.sort_by_key(|child| child.ceiling);
    children
}

/// The one of the `suspects` that has led to most dead ends.
fn most_blamed(search: &mut Search, suspects: &[usize]) -> Option<usize> {
    let mut best = (f32::MIN, None);
    for &count in suspects {
        let is_cell = count < search.board.hub();
        let blame = search.blame[count] + search.noise() + f32::from(is_cell);
        if blame > best.0 {
            best = (blame, Some(count));
        }
    }
    best.1
}

/// The counts to split on so as to mend what keeps the flow from being a route.
fn faults(board: &Board, node: &Relaxation) -> Vec<usize> {
    let (limits, units) = (&node.limits, &node.flow.units);
    let mut faults: Vec<_> = (0..board.hub())
        .filter(|&cell| units[cell] % 2 == 1)
        .collect();
    let mut pieces = vec![0; board.hub()];
    let mut count = 0;
    for cell in 0..board.hub() {
        if pieces[cell] == 0 && units[cell] + limits.ends[cell] > 0 {
            count += 1;
            reach::flood(board, limits, units, cell, &mut pieces, count);
        }
    }
    let open_edges = || {
        (board.hub()..board.arcs.len()).filter(|&edge| units[edge] == 0 && limits.most[edge] > 0)
    };
    if count > 1 {
        // Some edge has to join each island to the rest.
        let is_island = |piece| piece != 0 && piece != pieces[limits.hero];
        faults.extend(open_edges().filter(|&edge| {
            let (dark, light) = board.arcs[edge];
            pieces[dark] != pieces[light] && (is_island(pieces[dark]) || is_island(pieces[light]))
        }));
        if faults.is_empty() {
            return loose_edges(board, node);
        }
    }
    if faults.is_empty()
        && let Some(key) = limits.key
    {
        let sides = reach::before_locks(board, limits, units, limits.hero);
        if sides[key] == 0 {
            // Some edge has to lead round the locks.
            faults.extend(
                open_edges()
                    .filter(|&edge| sides[board.arcs[edge].0] + sides[board.arcs[edge].1] == 1),
            );
        }
    }
    if !faults.is_empty() {
        // Once these are fixed, half of all scores are out of the question.
        let even = (0..board.hub())
            .filter(|&cell| board.cells[cell].points % 2 == 0 && !limits.is_fixed(cell));
        let even: Vec<_> = even.collect();
        if (1..=3).contains(&even.len()) {
            return even;
        }
    }
    faults
}

/// The edges that are not fixed: those that the flow uses, if there are any.
fn loose_edges(board: &Board, node: &Relaxation) -> Vec<usize> {
    let loose = (board.hub()..board.arcs.len()).filter(|&edge| !node.limits.is_fixed(edge));
    let (used, unused): (Vec<_>, _) = loose.partition(|&edge| node.flow.units[edge] > 0);
    if used.is_empty() { unused } else { used }
}
