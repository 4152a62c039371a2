//! Where a box may yet go, and how far it is from a place where it would cost no points.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use super::board::Board;
use super::limits::{Limits, visits_left};
use crate::maze::{Direction, Game, Tile};

/// About how many moves it takes to get round a box and push it.
const PUSH: i32 = 6;
/// About how many more it takes to melt a cell first, for the box to stop at.
const BRAKE: i32 = 10;
/// The distance to a cell with no way to it at present.
const FAR: i32 = 60;

/// What may become of the boxes of a game. It errs only on the side of hope.
pub(super) struct Outlook<'a> {
    board: &'a Board,
    game: &'a Game,
    limits: &'a Limits,
    /// The hero's distance to each cell.
    walks: Vec<i32>,
}

impl<'a> Outlook<'a> {
    /// The outlook for the routes within `limits`.
    pub(super) fn new(board: &'a Board, game: &'a Game, limits: &'a Limits) -> Self {
        let mut walks = vec![FAR; board.hub()];
        walks[limits.hero] = 0;
        let mut pending = VecDeque::from([limits.hero]);
        while let Some(cell) = pending.pop_front() {
            for link in &board.cells[cell].links {
                let to = limits.jump(board, link.to).unwrap_or(link.to);
                if limits.most[link.edge] > 0
                    && walks[cell] + 1 < walks[to]
                    && !game.boxes().contains(&board.cells[to].at)
                {
                    walks[to] = walks[cell] + 1;
                    pending.push_back(to);
                }
            }
        }
        Self {
            board,
            game,
            limits,
            walks,
        }
    }

    /// Whether a box in a `cell` can never be moved.
    pub(super) fn is_jammed(&self, cell: usize) -> bool {
        self.pushes(cell)
            .all(|(_, direction)| self.slides_to(cell, direction).is_none())
    }

    /// Whether a box can stay in a `cell` for good: the route must not need all of its ice.
    pub(super) fn can_rest(&self, cell: usize) -> bool {
        match self.tile(cell) {
            Tile::Teleport => !self.limits.teleport,
            _ => self.limits.least[cell] < visits_left(self.board, self.game, cell),
        }
    }

    /// About how many moves it takes to push the box at `start` to somewhere it can rest.
    pub(super) fn distance_to_rest(&self, start: usize) -> Option<i32> {
        let mut distances = vec![i32::MAX; self.board.hub()];
        let mut pending = BinaryHeap::from([Reverse((0, start))]);
        while let Some(Reverse((distance, cell))) = pending.pop() {
            if distance > distances[cell] {
                continue;
            }
            if distance > 0 && self.can_rest(cell) {
                return Some(distance);
            }
            for (behind, direction) in self.pushes(cell) {
                let mut next = self.slides_to(cell, direction);
                // Through a teleport it could go round for ever, but not without repeating itself.
                for length in 1..=2 * i32::from(crate::maze::MAX_SIDE) {
                    let Some(stop) = next else { break };
                    next = self.slides_to(stop, direction);
                    let brake = next.filter(|&cell| self.tile(cell) != Tile::Lock);
                    let approach = match (distance, brake) {
                        (0, None) => self.walks[behind],
                        (0, Some(brake)) => self.walks[brake] + length + BRAKE,
                        (_, None) => 0,
                        (_, Some(_)) => 2 * BRAKE + length,
                    };
                    let chase = if self.can_rest(stop) { 0 } else { length };
                    let total = distance + approach + PUSH + chase;
                    if total < distances[stop] {
                        distances[stop] = total;
                        pending.push(Reverse((total, stop)));
                    }
                }
            }
        }
        None
    }

    /// The cells from which the hero may step into a `cell`, with the direction of the step.
    fn pushes(&self, cell: usize) -> impl Iterator<Item = (usize, Direction)> {
        let links = self.board.cells[cell].links.iter();
        let open =
            links.filter(|link| self.limits.most[link.edge] > 0 && link.to != self.board.finish);
        open.map(|link| (link.to, link.direction.opposite()))
    }

    /// The next cell of a box that slides from a `cell`, if the locks were open.
    fn slides_to(&self, cell: usize, direction: Direction) -> Option<usize> {
        let next = self.board.beside(cell, direction)?;
        match self.tile(next) {
            Tile::Teleport => self.board.twin_of(next),
            Tile::Lock => Some(next),
            tile => tile.carries_box().then_some(next),
        }
    }

    /// The tile in a `cell`.
    fn tile(&self, cell: usize) -> Tile {
        self.game.tile(self.board.cells[cell].at)
    }
}
