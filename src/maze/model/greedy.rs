//! A sensible player who never looks ahead or undoes: the yardstick of a level's difficulty.
//!
//! It keeps the key and the finish within reach, then keeps as much ice as it can on the way to
//! the finish, then takes the cell with the fewest exits. Chance breaks ties.

use std::cmp::Reverse;
use std::sync::Arc;

use rand::{RngCore, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::grid::Grid;
use super::{Direction, Game, Level, Outcome, Position, Tile};

/// How the player did in some games of a level.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct GreedyScore {
    /// The games finished with every block melted.
    pub(crate) clears: u32,
    /// The blocks left unmelted, over all the games.
    pub(crate) missed: u32,
}

/// Plays so many `games` of a `level`, the same ones every time.
pub(crate) fn measure(level: &Arc<Level>, games: u32) -> GreedyScore {
    let mut random = ChaCha8Rng::seed_from_u64(0);
    let mut score = GreedyScore::default();
    for _ in 0..games {
        let game = play(Game::new(Arc::clone(level)), &mut random);
        let missed = level.blocks() - game.melted();
        score.missed += missed;
        score.clears += u32::from(missed == 0 && game.outcome() == Outcome::Finished);
    }
    score
}

/// Plays a `game` to its end.
fn play(mut game: Game, random: &mut ChaCha8Rng) -> Game {
    // Empty blocks never melt, so a walk among them needs a limit.
    for _ in 0..2 * game.level().blocks() + 2 {
        let choices = Direction::ALL.into_iter().filter_map(|way| {
            let mut next = game.clone();
            let is_in_sight = game.visible_tile(game.hero().towards(way)) != Tile::Wall;
            (is_in_sight && next.step(way).is_some()).then_some(next)
        });
        let appeal = |next: &Game| {
            let exits = beside(next.hero()).filter(|&at| next.visible_tile(at).blocks() > 0);
            (reachable(next), Reverse(exits.count()), random.next_u32())
        };
        match choices.max_by_key(appeal) {
            Some(next) => game = next,
            None => break,
        }
    }
    game
}

/// Whether the key is taken or within reach, and the blocks on the way to the finish, if any way.
fn reachable(game: &Game) -> (bool, Option<u32>) {
    let find = |wanted| game.view().find(|&(_, tile)| tile == wanted);
    let towards = |(goal, _)| DeadEndSearch::blocks_on_the_way(game, goal);
    (
        find(Tile::Key).is_none_or(|key| towards(key).is_some()),
        find(Tile::Finish).and_then(towards),
    )
}

/// A depth-first search for the ice behind a single cell, from which there is no way back.
struct DeadEndSearch<'a> {
    game: &'a Game,
    locks_block: bool,
    /// When each cell was reached, from 1 for the goal; 0 if it was not.
    reached_at: Grid<u32>,
    clock: u32,
}

impl<'a> DeadEndSearch<'a> {
    /// The blocks that lie on some walk from the hero to `goal`, unless there is none.
    fn blocks_on_the_way(game: &'a Game, goal: Position) -> Option<u32> {
        if game.hero() == goal {
            return Some(0);
        }
        let mut search = Self {
            game,
            locks_block: game.visible_tile(goal) == Tile::Key,
            reached_at: Grid::new(game.level().size()),
            clock: 1,
        };
        search.reached_at.set(goal, 1);
        let (earliest, blocks) = search.visit(game.hero());
        (earliest == 1).then_some(blocks)
    }

    /// The earliest cell touched from `at` onwards, and the blocks there that are not cut off.
    fn visit(&mut self, at: Position) -> (u32, u32) {
        self.clock += 1;
        let (own, tile) = (self.clock, self.game.visible_tile(at));
        let twin = (tile == Tile::Teleport).then(|| self.game.level().other_teleport(at));
        self.reached_at.set(at, own);
        let (mut earliest, mut blocks) = (own, tile.blocks());
        for next in beside(at).chain(twin) {
            let is_open = match self.game.visible_tile(next) {
                Tile::Lock => !self.locks_block,
                tile => tile.points().is_some(),
            };
            if self.reached_at.get(next) > 0 {
                earliest = earliest.min(self.reached_at.get(next));
            } else if is_open {
                let (touched, beyond) = self.visit(next);
                earliest = earliest.min(touched);
                if touched < own || matches!(tile, Tile::DoubleIce | Tile::EmptyBlock) {
                    blocks += beyond;
                }
            }
        }
        (earliest, blocks)
    }
}

/// The four cells beside the one `at` a position.
fn beside(at: Position) -> impl Iterator<Item = Position> {
    Direction::ALL.into_iter().map(move |way| at.towards(way))
}
