//! A level in the making, and the route that clears it. What is added keeps that route open.

use std::ops::Range;
use std::sync::Arc;

use super::island::around;
use super::walk::{beside, distance};
use crate::base::dice::Dice;
use crate::maze::model::grid::Grid;
use crate::maze::model::level::LevelSettings;
use crate::maze::model::{Direction, Game, Level, Outcome, Position, Tile};

/// The room around an island: for a niche, and the wall behind it.
const MARGIN: u8 = 2;

/// The floor of an island, and a walk that melts all of it.
pub(super) type WalkedIsland = (Grid<Tile>, Vec<Position>);

/// A map with no walls yet.
pub(super) struct GeneratedMap {
    tiles: Grid<Tile>,
    /// The cells of the route, with both ends of the teleport.
    walk: Vec<Position>,
    /// The steps of the walk that are on the larger island.
    mainland: Range<usize>,
    boxes: Vec<Position>,
}

impl GeneratedMap {
    /// Sets one island, or two side by side with a teleport between them.
    pub(super) fn new(islands: &[WalkedIsland]) -> Option<Self> {
        let sizes = || islands.iter().map(|(tiles, _)| tiles.size());
        let width = sizes().map(|(width, _)| width + 2 * MARGIN).sum();
        let height = sizes().map(|(_, height)| height).max()? + 2 * MARGIN;
        let (mut tiles, mut walk) = (Grid::new((width, height)), Vec::new());
        let (mut left, mut mainland) = (MARGIN, 0..0);
        for (floor, steps) in islands {
            let top = (height - floor.size().1) / 2;
            let shift = |at: Position| Position {
                x: at.x + left,
                y: at.y + top,
            };
            for at in floor.positions() {
                tiles.set(shift(at), floor.get(at));
            }
            if let Some(&last) = walk.last() {
                tiles.set(last, Tile::Teleport);
                tiles.set(shift(*steps.first()?), Tile::Teleport);
            }
            if steps.len() > mainland.len() {
                mainland = walk.len()..walk.len() + steps.len();
            }
            walk.extend(steps.iter().copied().map(shift));
            // Two walls and the sea between them.
            left += floor.size().0 + 3;
        }
        tiles.set(*walk.last()?, Tile::Finish);
        Some(Self {
            tiles,
            walk,
            mainland,
            boxes: Vec::new(),
        })
    }

    /// Locks a narrow place late in the route, and leaves the key well away, earlier in it.
    pub(super) fn add_lock(&mut self, dice: &mut Dice) -> Option<()> {
        let (early, late) = self.walk.split_at(self.walk.len() * 3 / 5);
        let plain = |cells: &[Position]| -> Vec<Position> {
            let cells = cells.iter().copied();
            cells
                .filter(|&at| self.tiles.get(at) == Tile::Ice)
                .collect()
        };
        let is_wall = |at| self.tiles.get(at) == Tile::Nothing;
        let mut doors = plain(late);
        doors.retain(|&at| {
            let [up, down, left, right] = beside(at).map(is_wall);
            (up && down) || (left && right)
        });
        let before_finish = self.walk.iter().rev().nth(1).copied();
        let lock = dice.pick(&doors).or(before_finish)?;
        let start = *early.first()?;
        let mut nooks = plain(early);
        nooks.retain(|&at| distance(at, start) > 3 && distance(at, lock) > 3);
        let key = dice.pick(&nooks)?;
        (self.tiles.get(lock) == Tile::Ice).then(|| {
            self.tiles.set(lock, Tile::Lock);
            self.tiles.set(key, Tile::Key);
        })
    }

    /// Stands a box on the larger island, where the route will push it into a niche in the wall.
    pub(super) fn add_box(&mut self, dice: &mut Dice) -> Option<()> {
        let steps = self.mainland.clone().skip(2);
        let choices: Vec<_> = steps.filter_map(|step| self.box_and_niche(step)).collect();
        let (at, niche) = dice.pick(&choices)?;
        self.boxes.push(at);
        self.tiles.set(niche, Tile::EmptyBlock);
        Some(())
    }

    /// The cell of a `step` of the route, and the piece of wall that a box there would slide to.
    fn box_and_niche(&self, step: usize) -> Option<(Position, Position)> {
        let [before, start, ahead @ ..] = self.walk.get(step.checked_sub(1)?..)? else {
            return None;
        };
        let is_wall = |at| self.tiles.get(at) == Tile::Nothing;
        if self.tiles.get(*start) != Tile::Ice || beside(*start).into_iter().any(is_wall) {
            return None;
        }
        let (way, mut at) = (direction(*before, *start)?, *start);
        while !is_wall(at.towards(way)) {
            at = at.towards(way);
            let is_plain = !matches!(
                self.tiles.get(at),
                Tile::Lock | Tile::Teleport | Tile::Finish
            );
            if !is_plain || !ahead.contains(&at) {
                return None;
            }
        }
        let niche = at.towards(way);
        let is_closed = beside(niche)
            .into_iter()
            .all(|near| near == at || is_wall(near));
        is_closed.then_some((*start, niche))
    }

    /// The walled level, if playing the route by the game's own rules clears it.
    pub(super) fn finish(self) -> Option<(Level, Vec<Direction>)> {
        let is_floor = |&at: &Position| self.tiles.get(at) != Tile::Nothing;
        let floor: Vec<_> = self.tiles.positions().filter(is_floor).collect();
        let (xs, ys) = (floor.iter().map(|at| at.x), floor.iter().map(|at| at.y));
        let (left, top) = (xs.clone().min()? - 1, ys.clone().min()? - 1);
        let shift = |at: Position| Position {
            x: at.x - left,
            y: at.y - top,
        };
        let mut tiles = Grid::new((xs.max()? + 2 - left, ys.max()? + 2 - top));
        for near in floor.iter().flat_map(|&at| around(at)) {
            let tile = Some(near).filter(is_floor).map(|at| self.tiles.get(at));
            tiles.set(shift(near), tile.unwrap_or(Tile::Wall));
        }
        let boxes = self.boxes.iter().copied().map(shift).collect();
        let start = shift(*self.walk.first()?);
        let level = Level::new(LevelSettings::default(), tiles, start, boxes);
        // The jump between the teleports is no move.
        let steps = self.walk.windows(2);
        let route: Vec<_> = steps
            .filter_map(|pair| direction(pair[0], pair[1]))
            .collect();
        let mut game = Game::new(Arc::new(level.clone()));
        for &way in &route {
            game.step(way)?;
        }
        let is_clear = game.outcome() == Outcome::Finished && game.melted() == level.blocks();
        is_clear.then_some((level, route))
    }
}

/// The move between two cells, if they are side by side.
fn direction(from: Position, to: Position) -> Option<Direction> {
    Direction::ALL
        .into_iter()
        .find(|&way| from.towards(way) == to)
}
