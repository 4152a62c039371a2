//! One attempt at a level. It is cheap to clone, and each move says what happened.

#[cfg(test)]
mod tests;

use std::sync::Arc;

use serde::Serialize;

use super::grid::Grid;
use super::{Direction, Level, Position, Tile};

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Outcome {
    Playing,
    Stuck,
    Finished,
    Secret,
}

/// What one move does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    pub(crate) direction: Direction,
    pub(crate) from: Position,
    /// Where the hero ends: the next cell, or the other end of a teleport there.
    pub(crate) to: Position,
    /// The tile at `from`, before it was left.
    pub(crate) left: Tile,
    /// The tile in the next cell, before it was entered.
    pub(crate) entered: Tile,
    pub(crate) points: u32,
    /// The cells of a pushed box, from its old place to its new one; empty if none was pushed.
    pub(crate) slide: Vec<Position>,
}

/// A level in mid-play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Game {
    level: Arc<Level>,
    tiles: Grid<Tile>,
    boxes: Vec<Position>,
    hero: Position,
    score: u32,
    melted: u32,
    passage_found: bool,
}

impl Game {
    /// The game before its first move.
    pub(crate) fn new(level: Arc<Level>) -> Self {
        Self {
            tiles: level.tiles.clone(),
            boxes: level.boxes.clone(),
            hero: level.start,
            score: 0,
            melted: 0,
            passage_found: false,
            level,
        }
    }

    /// The level being played.
    pub(crate) fn level(&self) -> &Arc<Level> {
        &self.level
    }

    /// Where the hero stands.
    pub(crate) fn hero(&self) -> Position {
        self.hero
    }

    /// Where the boxes stand.
    pub(crate) fn boxes(&self) -> &[Position] {
        &self.boxes
    }

    /// The points earned in this level.
    pub(crate) fn score(&self) -> u32 {
        self.score
    }

    /// How many of the level's blocks have melted.
    pub(crate) fn melted(&self) -> u32 {
        self.melted
    }

    /// Whether the game goes on, or how it ended.
    pub(crate) fn outcome(&self) -> Outcome {
        match self.tiles.get(self.hero) {
            Tile::Finish => Outcome::Finished,
            Tile::Secret => Outcome::Secret,
            _ if Direction::ALL.iter().any(|&way| self.can_step(way)) => Outcome::Playing,
            _ => Outcome::Stuck,
        }
    }

    /// The tile that the player sees `at` a position: secrets pass for walls.
    pub(crate) fn visible_tile(&self, at: Position) -> Tile {
        match self.tiles.get(at) {
            Tile::InvisibleWall if at == self.hero => Tile::Ice,
            Tile::InvisibleWall => Tile::Wall,
            _ if self.level.hides(at) && !self.passage_found => Tile::Wall,
            tile => tile,
        }
    }

    /// The tile that is really `at` a position.
    pub(super) fn tile(&self, at: Position) -> Tile {
        self.tiles.get(at)
    }

    /// The same game with its secret passage walled up, unless the hero is inside it.
    pub(super) fn without_secrets(&self) -> Self {
        let mut game = self.clone();
        if !self.level.hides(self.hero) {
            for at in self.tiles.positions() {
                if self.tile(at) == Tile::InvisibleWall && self.level.hides(at) {
                    game.tiles.set(at, Tile::Wall);
                }
            }
        }
        game
    }

    /// Every cell, row by row, as the player sees it.
    pub(crate) fn view(&self) -> impl Iterator<Item = (Position, Tile)> {
        self.tiles.positions().map(|at| (at, self.visible_tile(at)))
    }

    /// Whether a move in `direction` is allowed.
    pub(super) fn can_step(&self, direction: Direction) -> bool {
        self.plan(direction).is_some()
    }

    /// Makes a move and says what it did. A blocked move gives `None` and changes nothing.
    pub(crate) fn step(&mut self, direction: Direction) -> Option<Step> {
        let step = self.plan(direction)?;
        let next = step.from.towards(direction);
        if let Some(&rest) = step.slide.last()
            && let Some(pushed) = self.boxes.iter_mut().find(|at| **at == next)
        {
            *pushed = rest;
        }
        self.tiles.set(step.from, step.left.after_leaving());
        if step.left.blocks() > 0 && self.level.counts(step.from) {
            self.melted += 1;
        }
        match step.entered {
            Tile::Coin => self.tiles.set(next, Tile::Ice),
            Tile::Key => self.unlock(),
            Tile::Teleport => {
                self.tiles.set(next, Tile::SpentTeleport);
                self.tiles.set(step.to, Tile::SpentTeleport);
            }
            Tile::InvisibleWall => self.passage_found = true,
            _ => {}
        }
        self.hero = step.to;
        self.score += step.points;
        Some(step)
    }

    /// What a move would do, if it is allowed.
    fn plan(&self, direction: Direction) -> Option<Step> {
        let (from, next) = (self.hero, self.hero.towards(direction));
        let (left, entered) = (self.tiles.get(from), self.tiles.get(next));
        if matches!(left, Tile::Finish | Tile::Secret) {
            return None;
        }
        let points = entered.points()?;
        let slide = if self.boxes.contains(&next) {
            self.slide(next, direction)?
        } else {
            Vec::new()
        };
        let to = self.exit_of(next);
        if to != next && (self.boxes.contains(&to) || slide.last() == Some(&to)) {
            return None;
        }
        Some(Step {
            direction,
            from,
            to,
            left,
            entered,
            points,
            slide,
        })
    }

    /// The cells that the box at `start` would visit, unless it cannot move or would never stop.
    fn slide(&self, start: Position, direction: Direction) -> Option<Vec<Position>> {
        let is_taken = |at| at == self.hero || (at != start && self.boxes.contains(&at));
        let mut path = vec![start];
        let mut at = start;
        loop {
            let next = at.towards(direction);
            at = self.exit_of(next);
            if !self.tiles.get(next).carries_box() || is_taken(next) || is_taken(at) {
                return (path.len() > 1).then_some(path);
            }
            if at != next {
                // Coming out of the same teleport twice, it would go round for ever.
                if path.contains(&at) {
                    return None;
                }
                path.push(next);
            }
            path.push(at);
        }
    }

    /// Where whatever enters a `cell` ends up.
    fn exit_of(&self, cell: Position) -> Position {
        match self.tiles.get(cell) {
            Tile::Teleport => self.level.other_teleport(cell),
            _ => cell,
        }
    }

    /// Turns the key and every lock into ice.
    fn unlock(&mut self) {
        for at in self.tiles.positions() {
            if matches!(self.tiles.get(at), Tile::Key | Tile::Lock) {
                self.tiles.set(at, Tile::Ice);
            }
        }
    }
}

#[cfg(test)]
impl Game {
    /// The game after `moves`, written as letters.
    pub(super) fn after(mut self, moves: &str) -> Self {
        for letter in moves.chars() {
            self.step(Direction::from_letter(letter).unwrap());
        }
        self
    }
}
