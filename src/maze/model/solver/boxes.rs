//! Where a box may yet go, and how far it is from a place where it would cost no points.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};
use std::iter::successors;

use super::graph::{Edge, Graph};
use super::limits::{Impossible, Limits, visits_left};
use crate::maze::model::{Direction, Game, MAX_SIDE, Tile};

/// About how many moves it takes to get round a box and push it.
const PUSH: i32 = 6;
/// About how many more it takes to melt a cell first, for the box to stop at.
const BRAKE: i32 = 10;
/// The distance to a cell with no way to it at present.
const FAR: i32 = 60;
/// The distance when no box has anywhere better to go, which puts a position after all others.
const LAST: i32 = 1000;

/// What may become of the boxes of a game. It errs only on the side of hope.
pub(super) struct BoxAnalysis<'a> {
    board: &'a Graph,
    game: &'a Game,
    limits: &'a Limits,
    /// The hero's distance to each cell.
    walks: Vec<Option<i32>>,
}

/// The hero's distance to each cell, going round the boxes and the cells that are `closed`.
pub(super) fn walks(
    board: &Graph,
    game: &Game,
    limits: &Limits,
    mut closed: Vec<bool>,
) -> Vec<Option<i32>> {
    for cell in cells(board, game) {
        closed[cell] = true;
    }
    let mut walks = vec![None; board.hub()];
    walks[limits.hero] = Some(0);
    let mut pending = VecDeque::from([(limits.hero, 0)]);
    while let Some((cell, walk)) = pending.pop_front() {
        for link in &board.cells[cell].links {
            let to = limits.jump(board, link.to).unwrap_or(link.to);
            if limits.most[link.edge] > 0 && walks[to].is_none() && !closed[to] {
                walks[to] = Some(walk + 1);
                pending.push_back((to, walk + 1));
            }
        }
    }
    walks
}

/// The cells that hold a box.
pub(super) fn cells(board: &Graph, game: &Game) -> impl Iterator<Item = usize> {
    game.boxes().iter().filter_map(|&at| board.cell_at(at))
}

impl<'a> BoxAnalysis<'a> {
    /// The outlook for the routes within `limits`.
    pub(super) fn new(board: &'a Graph, game: &'a Game, limits: &'a Limits) -> Self {
        let walks = walks(board, game, limits, vec![false; board.hub()]);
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
            .all(|behind| self.slides_to(cell, behind.direction.opposite()).is_none())
    }

    /// Whether a box can stay in a `cell` for good: the route must not need all of its ice.
    pub(super) fn can_rest(&self, cell: usize) -> bool {
        match self.tile(cell) {
            Tile::Teleport => !self.limits.teleport,
            _ => self.limits.least[cell] < visits_left(self.board, self.game, cell),
        }
    }

    /// About how many moves of pushing are worth doing next, and whether all boxes can stay put.
    pub(super) fn work_left(&self) -> Result<(i32, bool), Impossible> {
        let (mut needed, mut optional) = (0, None::<i32>);
        for cell in cells(self.board, self.game) {
            let distance = self.distance_to_rest(cell);
            if self.can_rest(cell) {
                optional = optional.into_iter().chain(distance).min();
            } else {
                needed += distance.ok_or(Impossible)?;
            }
        }
        Ok(match needed {
            0 => (optional.unwrap_or(LAST), true),
            _ => (needed, false),
        })
    }

    /// About how many moves it takes to push the box at `start` to somewhere it can rest.
    fn distance_to_rest(&self, start: usize) -> Option<i32> {
        let mut distances = vec![i32::MAX; self.board.hub()];
        let mut pending = BinaryHeap::from([Reverse((0, start))]);
        while let Some(Reverse((distance, cell))) = pending.pop() {
            if distance > distances[cell] {
                continue;
            }
            if distance > 0 && self.can_rest(cell) {
                return Some(distance);
            }
            for behind in self.pushes(cell) {
                let direction = behind.direction.opposite();
                for (length, stop) in (1..).zip(self.slide(cell, direction)) {
                    let next = self.slides_to(stop, direction);
                    let brake = next.filter(|&cell| self.tile(cell) != Tile::Lock);
                    // The hero's walk is known only for the first push.
                    let approach = match (distance, brake) {
                        (0, None) => self.walks[behind.to].unwrap_or(FAR),
                        (0, Some(brake)) => self.walks[brake].unwrap_or(FAR) + length + BRAKE,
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

    /// The links from a `cell` to those from which the hero may step into it.
    pub(super) fn pushes(&self, cell: usize) -> impl Iterator<Item = Edge> {
        let links = self.board.cells[cell].links.iter().copied();
        links.filter(|link| self.limits.most[link.edge] > 0 && link.to != self.board.finish)
    }

    /// The cells in which a box that is pushed from a `cell` may stop.
    pub(super) fn slide(&self, cell: usize, direction: Direction) -> impl Iterator<Item = usize> {
        let first = self.slides_to(cell, direction);
        // Through a teleport it could go round for ever, but only over the same cells.
        successors(first, move |&cell| self.slides_to(cell, direction))
            .take(2 * usize::from(MAX_SIDE))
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
