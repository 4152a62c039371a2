//! What holds for every generated level.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::*;
use crate::maze::model::greedy::measure;
use crate::maze::model::{Game, Outcome, Tile};

const DIFFICULTIES: [Difficulty; 3] = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard];

#[test]
fn a_thousand_levels_are_valid_distinct_and_fully_clearable() {
    let mut texts = BTreeSet::new();
    for (seed, difficulty) in (0..1000).zip(DIFFICULTIES.into_iter().cycle()) {
        let (level, route) = with_route(seed, difficulty);
        let text = level.write();
        assert_eq!(Level::read(text.as_bytes()).as_ref(), Ok(&level), "{text}");
        let (width, height) = level.size();
        assert!(width <= 26 && height <= 13, "{text}");
        let mut game = Game::new(Arc::new(level));
        for way in route {
            game.step(way).expect(&text);
        }
        assert_eq!(game.outcome(), Outcome::Finished, "{text}");
        assert!(game.view().all(|(_, tile)| tile.blocks() == 0), "{text}");
        let is_home = |&at| game.visible_tile(at) == Tile::EmptyBlock;
        assert!(game.boxes().iter().all(is_home), "{text}");
        assert!(texts.insert(text), "{seed} repeats a level");
    }
}

#[test]
fn every_difficulty_uses_every_mechanic() {
    for difficulty in DIFFICULTIES {
        let levels = (0..16).map(|seed| generate(seed, difficulty).write());
        let text: String = levels.collect();
        for symbol in "BCKLTYF".chars() {
            assert!(text.contains(symbol), "{difficulty:?} {symbol}");
        }
    }
}

#[test]
fn each_difficulty_is_cleared_less_often_than_the_one_before() {
    let totals = DIFFICULTIES.map(|difficulty| {
        let levels = (0..30).map(|seed| Arc::new(generate(seed, difficulty)));
        levels.map(|level| measure(&level, 3).clears).sum::<u32>()
    });
    assert!(totals.is_sorted_by(|a, b| a > b), "{totals:?}");
}

#[test]
fn a_seed_gives_the_same_level_for_good() {
    let maps = DIFFICULTIES
        .into_iter()
        .flat_map(|difficulty| (0..12).map(move |seed| generate(seed, difficulty).write()));
    let text: String = maps.map(|map| map.replace("; format: 1\n", "")).collect();
    // FNV-1a, as the standard hasher may change between releases.
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    assert_eq!(
        text.bytes().fold(0xcbf2_9ce4_8422_2325, mix),
        0x1197_3dee_2479_2d55,
        "{text}"
    );
}
