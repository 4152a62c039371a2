//! The outline of a level: symmetric islands of rooms, with pillars and double ice.

use std::ops::RangeInclusive;

use crate::base::dice::Dice;
use crate::maze::model::grid::Grid;
use crate::maze::model::{Direction, Position, Tile};

/// How many cells are tried for a pillar, a coin or double ice.
const MAX_TRIES: u32 = 24;

/// What an island may be like. Pillars, double ice and coins are counted before mirroring.
pub(super) struct IslandSpec {
    pub(super) width: RangeInclusive<u8>,
    pub(super) height: RangeInclusive<u8>,
    /// The cells of its rooms, pillars included.
    pub(super) area: RangeInclusive<usize>,
    pub(super) pillars: u8,
    pub(super) doubles: u8,
    pub(super) coins: u8,
}

/// A piece of floor whose right half mirrors its left. Off the floor there is nothing.
pub(super) struct Island {
    pub(super) tiles: Grid<Tile>,
    /// Whether the bottom mirrors the top, too.
    fourfold: bool,
}

impl Island {
    /// Draws an island. It is `None` if it breaks the `spec`, or plainly cannot be cleared.
    pub(super) fn random(spec: &IslandSpec, dice: &mut Dice) -> Option<Self> {
        let width = dice.roll(spec.width.clone());
        let height = dice.roll(spec.height.clone());
        let mut island = Self {
            tiles: Grid::new((width, height)),
            fourfold: dice.flip(),
        };
        island.lay_rooms(dice);
        let area = island.floor().count();
        // A bare rectangle is dull.
        if !spec.area.contains(&area) || area == usize::from(width) * usize::from(height) {
            return None;
        }
        // Twice the mirrors make twice the copies.
        let share = if island.fourfold { 2 } else { 1 };
        for _ in 0..spec.pillars.div_ceil(share) {
            island.raise_pillar(dice);
        }
        for _ in 0..spec.doubles.div_ceil(share) {
            island.scatter(Tile::DoubleIce, 3, dice)?;
        }
        for _ in 0..spec.coins.div_ceil(share) {
            island.scatter(Tile::Coin, 2, dice)?;
        }
        island.is_valid().then_some(island)
    }

    /// Lays rooms side by side from the edge to the middle, of which one has the full height.
    fn lay_rooms(&mut self, dice: &mut Dice) {
        let (width, height) = self.tiles.size();
        let half = width.div_ceil(2);
        let tallest = dice.roll(0..=half - 1);
        let mut left = 0;
        while left < half {
            let right = left + dice.roll(2..=4);
            let mut inset = || dice.roll(0..=(height - 2) / 2);
            let (top, bottom) = match (inset(), inset()) {
                _ if (left..right).contains(&tallest) => (0, 0),
                (top, _) if self.fourfold => (top, top),
                insets => insets,
            };
            for x in left..right.min(half) {
                for y in top..height - bottom {
                    self.paint(Position { x, y }, Tile::Ice);
                }
            }
            left = right;
        }
        if height > 4 && dice.flip() {
            self.round_corners();
        }
    }

    /// Takes off each corner whose sides are long enough to leave no dead end.
    fn round_corners(&mut self) {
        let runs_on = |at: Position, way| self.is_floor(at.towards(way).towards(way));
        let is_corner = |&at: &Position| {
            let mut ways = self.exits(at);
            self.exits(at).count() == 2 && ways.all(|way| runs_on(at, way))
        };
        for at in self.floor().filter(is_corner).collect::<Vec<_>>() {
            self.paint(at, Tile::Nothing);
        }
    }

    /// Stands a pillar, or a short wall, where there is floor all around.
    fn raise_pillar(&mut self, dice: &mut Dice) {
        let is_clear = |at| around(at).all(|near| self.is_floor(near));
        let (Some(at), Some(way)) = (self.place(is_clear, dice), dice.pick(&Direction::ALL)) else {
            return;
        };
        let next = at.towards(way);
        if is_clear(next) && dice.flip() {
            self.paint(next, Tile::Nothing);
        }
        self.paint(at, Tile::Nothing);
    }

    /// Puts `tile` on plain ice that has at least so many `exits`.
    fn scatter(&mut self, tile: Tile, exits: usize, dice: &mut Dice) -> Option<()> {
        let fits = |at| self.tiles.get(at) == Tile::Ice && self.exits(at).count() >= exits;
        self.paint(self.place(fits, dice)?, tile);
        Some(())
    }

    /// A random cell that `fits`, if a few tries find one.
    fn place(&self, fits: impl Fn(Position) -> bool, dice: &mut Dice) -> Option<Position> {
        let (width, height) = self.tiles.size();
        let mut tries = (0..MAX_TRIES).map(|_| Position {
            x: dice.roll(0..=width - 1),
            y: dice.roll(0..=height - 1),
        });
        tries.find(|&at| fits(at))
    }

    /// Whether it passes the quick tests of a walk.
    fn is_valid(&self) -> bool {
        // A walk alternates between the colours of a chessboard.
        let mut colours = [0_u32; 2];
        for at in self.floor() {
            colours[usize::from((at.x + at.y) % 2)] += self.tiles.get(at).blocks();
        }
        colours[0].abs_diff(colours[1]) <= 1 && self.floor().all(|at| self.exits(at).count() >= 2)
    }

    /// Sets a cell and its mirror images.
    fn paint(&mut self, at: Position, tile: Tile) {
        let (width, height) = self.tiles.size();
        let other_y = if self.fourfold {
            height - 1 - at.y
        } else {
            at.y
        };
        for x in [at.x, width - 1 - at.x] {
            for y in [at.y, other_y] {
                self.tiles.set(Position { x, y }, tile);
            }
        }
    }

    /// Every cell of the floor.
    fn floor(&self) -> impl Iterator<Item = Position> {
        self.tiles.positions().filter(|&at| self.is_floor(at))
    }

    /// Whether there is floor `at` a position.
    fn is_floor(&self, at: Position) -> bool {
        self.tiles.get(at) != Tile::Nothing
    }

    /// The ways from a cell to more floor.
    fn exits(&self, at: Position) -> impl Iterator<Item = Direction> {
        let ways = Direction::ALL.into_iter();
        ways.filter(move |&way| self.is_floor(at.towards(way)))
    }
}

/// The cell `at` a position, and the eight that touch it.
pub(super) fn around(at: Position) -> impl Iterator<Item = Position> {
    let row = |at: Position| {
        [
            at.towards(Direction::Left),
            at,
            at.towards(Direction::Right),
        ]
    };
    let column = [at.towards(Direction::Up), at, at.towards(Direction::Down)];
    column.into_iter().flat_map(row)
}
