//! Finds a random walk that melts all of an island.
//!
//! The walk grows at its head. When it cannot, it "bites back": the head joins a cell that it
//! touches, and the part after that cell is reversed, which gives a new head.

use crate::base::dice::Dice;
use crate::maze::model::grid::Grid;
use crate::maze::model::{Direction, Position, Tile};

/// How many moves are tried for each block before the island is given up.
const TRIES_PER_BLOCK: u32 = 4;

/// The fewest bites that make a walk count as another.
const SHUFFLES: usize = 8;

/// A walk over every block of `tiles`, with the ends that [`vary`] gives it.
pub(super) fn find(tiles: &Grid<Tile>, dice: &mut Dice) -> Option<Vec<Position>> {
    let mut left = Grid::new(tiles.size());
    let mut blocks = 0;
    for at in tiles.positions() {
        left.set(at, tiles.get(at).blocks());
        blocks += left.get(at);
    }
    let first = tiles.positions().find(|&at| left.get(at) > 0)?;
    left.set(first, left.get(first) - 1);
    let mut walk = vec![first];
    for _ in 0..blocks * TRIES_PER_BLOCK {
        if let Some(next) = tightest(&left, *walk.last()?) {
            left.set(next, left.get(next) - 1);
            walk.push(next);
        } else if walk.len() == blocks as usize {
            return vary(tiles, walk, dice);
        } else if dice.roll(0..=7) == 0 {
            walk.reverse();
        } else {
            backbite(&mut walk, dice);
        }
    }
    None
}

/// Another walk over the same cells, from left to right, whose ends are plain ice on the shore.
pub(super) fn vary(
    tiles: &Grid<Tile>,
    mut walk: Vec<Position>,
    dice: &mut Dice,
) -> Option<Vec<Position>> {
    for turn in 0..walk.len() {
        backbite(&mut walk, dice);
        let (tail, head) = (*walk.first()?, *walk.last()?);
        if !is_good_end(tiles, head) {
            continue;
        }
        let is_wide = head.x.abs_diff(tail.x) >= tiles.size().0 / 2;
        if turn >= SHUFFLES && is_wide && is_good_end(tiles, tail) {
            if head.x < tail.x {
                walk.reverse();
            }
            return Some(walk);
        }
        walk.reverse();
    }
    None
}

/// The four cells beside the one `at` a position.
pub(super) fn beside(at: Position) -> [Position; 4] {
    Direction::ALL.map(|way| at.towards(way))
}

/// The cell beside `head` that has ice `left` and the fewest ways on.
fn tightest(left: &Grid<u32>, head: Position) -> Option<Position> {
    let free = |at| beside(at).into_iter().filter(|&next| left.get(next) > 0);
    free(head).min_by_key(|&at| free(at).count())
}

/// Gives the `walk` a new head, over the same cells.
fn backbite(walk: &mut [Position], dice: &mut Dice) {
    let [body @ .., _neck, head] = &*walk else {
        return;
    };
    let touches = |&index: &usize| distance(body[index], *head) == 1;
    let joints: Vec<_> = (0..body.len()).filter(touches).collect();
    if let Some(joint) = dice.pick(&joints) {
        walk[joint + 1..].reverse();
    }
}

/// The number of steps between two cells on open ice.
pub(super) fn distance(from: Position, to: Position) -> u8 {
    from.x.abs_diff(to.x) + from.y.abs_diff(to.y)
}

/// Whether a start, a finish or a teleport looks at home `at` a position.
fn is_good_end(tiles: &Grid<Tile>, at: Position) -> bool {
    tiles.get(at) == Tile::Ice
        && beside(at)
            .iter()
            .any(|&near| tiles.get(near) == Tile::Nothing)
}
