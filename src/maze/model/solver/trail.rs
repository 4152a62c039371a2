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
    cell: usize,
    /// The crossings still to be made.
    left: Vec<i16>,
    moves: Vec<Direction>,
}

/// The deadline passed before a trail was found or ruled out.
pub(super) struct GaveUp;

/// The moves that make all the `crossings`, which must be joined up and even at each cell.
pub(super) fn find(
    search: &mut Search,
    limits: &Limits,
    crossings: &[i16],
    deadline: u64,
) -> Result<Option<Vec<Direction>>, GaveUp> {
    let board = search.board;
    let start = Walk {
        cell: limits.hero,
        left: crossings.to_vec(),
        moves: Vec::new(),
    };
    let opens_locks = board.locks.iter().any(|&lock| crossings[lock] > 0);
    let Some(key) = limits.key.filter(|_| opens_locks) else {
        return Ok(Some(start.complete(board, limits)));
    };
    // Only the way to the key needs a search: any order will do for the rest.
    let mut pending = vec![start];
    while let Some(walk) = pending.pop() {
        if walk.cell == key {
            if walk.is_whole(board, limits) {
                return Ok(Some(walk.complete(board, limits)));
            }
            continue;
        }
        if walk.ways(board).count() > 1 {
            search.spend();
            if search.is_past(deadline) {
                return Err(GaveUp);
            }
            if reach::is_key_cut_off(board, limits, &walk.left, walk.cell)
                || !walk.is_whole(board, limits)
            {
                continue;
            }
        }
        for link in walk
            .ways(board)
            .filter(|link| !board.locks.contains(&link.to))
        {
            pending.push(walk.along(board, limits, link));
        }
    }
    Ok(None)
}

/// Tries a few orders of the `crossings` after a `lead` for one that makes just these `pushes`.
pub(super) fn reorder(
    search: &mut Search,
    lead: &Candidate,
    limits: &Limits,
    crossings: Vec<i16>,
    pushes: &[Push],
) {
    let board = search.board;
    let deadline = search.after(REORDER_EFFORT);
    let start = Walk {
        cell: limits.hero,
        left: crossings,
        moves: lead.moves.clone(),
    };
    let mut pending = vec![(start, lead.game.clone(), pushes)];
    while let Some((walk, game, pushes)) = pending.pop() {
        if walk.cell == board.finish && walk.is_whole(board, limits) {
            return search.offer(walk.moves);
        }
        if walk.ways(board).count() > 1 {
            search.spend();
            if search.is_past(deadline) {
                return;
            }
            if !walk.is_whole(board, limits) {
                continue;
            }
        }
        for link in walk.ways(board) {
            let mut game = game.clone();
            let Some(step) = game.step(link.direction) else {
                continue;
            };
            let pushes = match (step.slide.last(), pushes) {
                (None, _) => pushes,
                (Some(&at), [push, rest @ ..]) if at == board.cells[push.stop].at => rest,
                _ => continue,
            };
            let next = walk.along(board, limits, link);
            if pushes
                .iter()
                .all(|push| push.is_possible(board, &game, &next.left))
            {
                pending.push((next, game, pushes));
            }
        }
    }
}

impl Walk {
    /// The links from its cell that are still to be crossed.
    fn ways<'a>(&self, board: &'a Graph) -> impl Iterator<Item = &'a Edge> {
        let links = board.cells[self.cell].links.iter();
        links.filter(|link| self.left[link.edge] > 0)
    }

    /// The walk after one more move, along a `link`.
    fn along(&self, board: &Graph, limits: &Limits, link: &Edge) -> Self {
        let mut next = self.clone();
        next.left[link.edge] -= 1;
        next.moves.push(link.direction);
        next.cell = limits.jump(board, link.to).unwrap_or(link.to);
        next
    }

    /// Whether every crossing that is left can still be got to.
    fn is_whole(&self, board: &Graph, limits: &Limits) -> bool {
        let mut labels = vec![UNREACHED; board.hub()];
        reach::flood(board, limits, &self.left, self.cell, &mut labels, REACHED);
        board
            .edges()
            .all(|edge| self.left[edge] == 0 || labels[board.arcs[edge].0] == REACHED)
    }

    /// Makes the crossings that are left in any order that works, by Hierholzer's method.
    fn complete(mut self, board: &Graph, limits: &Limits) -> Vec<Direction> {
        let mut path = vec![(self.cell, None)];
        let mut backwards = Vec::new();
        while let Some(&(cell, arrival)) = path.last() {
            let links = &board.cells[cell].links;
            if let Some(link) = links.iter().find(|link| self.left[link.edge] > 0) {
                self.left[link.edge] -= 1;
                path.push((
                    limits.jump(board, link.to).unwrap_or(link.to),
                    Some(link.direction),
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
