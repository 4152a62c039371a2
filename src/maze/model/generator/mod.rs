//! Makes levels from a seed, each built around a route that clears it.
//!
//! Players share and store seeds, so the level of a seed must never change. Everything here is
//! integers drawn from [`Dice`] in a fixed order.

mod island;
mod map;
#[cfg(test)]
mod tests;
mod walk;

use serde::{Deserialize, Serialize};

use super::{Direction, Level};
use crate::base::dice::Dice;
use island::{Island, IslandSpec};
use map::{GeneratedMap, WalkedIsland};

/// How many walks are tried over the same islands.
const WALKS: u32 = 8;

/// How hard a generated level is to clear.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Difficulty {
    Easy,
    Normal,
    Hard,
}

/// What a level will hold. It is drawn once, so that what is hard to fit is no rarer for it.
struct LevelSpec {
    islands: Vec<IslandSpec>,
    has_lock: bool,
    has_box: bool,
}

/// The level of a `seed`. It can be cleared of every block and coin.
pub(crate) fn generate(seed: u64, difficulty: Difficulty) -> Level {
    with_route(seed, difficulty).0
}

/// The level of a `seed`, and a route that clears it.
fn with_route(seed: u64, difficulty: Difficulty) -> (Level, Vec<Direction>) {
    let mut dice = Dice::new(seed, difficulty as u64);
    let spec = LevelSpec::random(difficulty, &mut dice);
    loop {
        if let Some(made) = spec.attempt(&mut dice) {
            return made;
        }
    }
}

impl LevelSpec {
    /// Chooses the mechanics of a level, and the sizes of its islands.
    fn random(difficulty: Difficulty, dice: &mut Dice) -> Self {
        let island = |width, height, area, [pillars, doubles, coins]: [u8; 3]| IslandSpec {
            width,
            height,
            area,
            pillars,
            doubles,
            coins,
        };
        let islet = || island(4..=6, 4..=5, 14..=24, [0, 0, 1]);
        let (islands, has_lock, has_box) = match difficulty {
            Difficulty::Easy => {
                let pond = |doubles| island(8..=11, 4..=6, 30..=44, [1, doubles, 2]);
                match dice.roll(0..=3) {
                    0 => (vec![pond(1)], false, false),
                    1 => (vec![pond(0)], true, false),
                    2 => (vec![pond(0)], false, true),
                    _ => (
                        vec![islet(), island(6..=8, 4..=6, 22..=32, [1, 0, 2])],
                        false,
                        false,
                    ),
                }
            }
            Difficulty::Normal => {
                let lake = island(11..=14, 6..=7, 54..=72, [2, 2, 2]);
                let pond = island(8..=10, 6..=7, 40..=54, [2, 2, 2]);
                match dice.roll(0..=3) {
                    0 => (vec![lake], true, false),
                    1 => (vec![lake], dice.flip(), true),
                    2 => (vec![pond, islet()], true, false),
                    _ => (vec![islet(), pond], false, true),
                }
            }
            Difficulty::Hard => {
                let sea = island(14..=18, 7..=9, 88..=112, [5, 4, 3]);
                let lake = island(11..=14, 7..=9, 70..=88, [4, 4, 2]);
                let islands = match dice.roll(0..=3) {
                    0 => vec![lake, islet()],
                    1 => vec![islet(), lake],
                    _ => vec![sea],
                };
                (islands, true, true)
            }
        };
        Self {
            islands,
            has_lock,
            has_box,
        }
    }

    /// Draws islands, and tries a few walks over them for one that suits the lock and the box.
    fn attempt(&self, dice: &mut Dice) -> Option<(Level, Vec<Direction>)> {
        let islands = self.islands.iter().map(|spec| walked_island(spec, dice));
        let mut islands: Vec<_> = islands.collect();
        (0..WALKS).find_map(|_| {
            for (tiles, steps) in &mut islands {
                if let Some(other) = walk::vary(tiles, steps.clone(), dice) {
                    *steps = other;
                }
            }
            self.add_box_and_lock(GeneratedMap::new(&islands)?, dice)
        })
    }

    /// Adds the box and the lock to a `map`, if there is a place for them.
    fn add_box_and_lock(
        &self,
        mut map: GeneratedMap,
        dice: &mut Dice,
    ) -> Option<(Level, Vec<Direction>)> {
        if self.has_lock {
            map.add_lock(dice)?;
        }
        if self.has_box {
            map.add_box(dice)?;
        }
        map.finish()
    }
}

/// Draws islands of a `spec` until one can be walked.
fn walked_island(spec: &IslandSpec, dice: &mut Dice) -> WalkedIsland {
    loop {
        if let Some(island) = Island::random(spec, dice)
            && let Some(walk) = walk::find(&island.tiles, dice)
        {
            return (island.tiles, walk);
        }
    }
}
