//! The levels that a game goes through: those inside the program, a pack's, or a single one.

use std::sync::Arc;

use super::Level;

/// Pairs each name with the contents of that file in `levels/`.
macro_rules! embed {
    ($($name:literal),* $(,)?) => {
        &[$(($name, include_str!(concat!("../../../levels/", $name))),)*]
    };
}

/// The campaign, in order.
const LEVELS: &[(&str, &str)] = embed![
    "01-first-steps.txt",
    "02-zigzag.txt",
    "03-frozen-heart.txt",
    "04-snail.txt",
    "05-glasses.txt",
    "06-wagon.txt",
    "07-flower.txt",
    "08-twin-islands.txt",
    "09-sailboat.txt",
    "10-little-fish.txt",
    "11-igloo.txt",
    "12-little-house.txt",
    "13-butterfly.txt",
    "14-snowflake.txt",
    "15-pine-tree.txt",
    "16-octopus.txt",
    "17-snowman.txt",
    "18-rocket.txt",
    "19-mushroom.txt",
    "20-big-key.txt",
    "21-whale.txt",
    "22-turtle.txt",
    "23-crown.txt",
    "24-cat.txt",
    "25-owl.txt",
    "26-train.txt",
    "27-truck.txt",
    "28-hockey.txt",
    "29-robot.txt",
    "30-ice-castle.txt",
];

/// The levels that only a secret leads to.
const BONUS_LEVELS: &[(&str, &str)] = embed!["bonus-treasure.txt"];

/// A level, and the bonus level that its secret leads to.
#[derive(Clone, Debug)]
pub(crate) struct CampaignLevel {
    pub(crate) level: Arc<Level>,
    pub(crate) bonus: Option<Arc<Level>>,
    /// What its record is kept under, which stays if the order changes.
    pub(super) name: Option<String>,
}

impl CampaignLevel {
    /// A campaign's entry for `level`. With no `bonus` of its own, its secret leads to a built-in one.
    pub(crate) fn new(level: Level, bonus: Option<Level>) -> Self {
        let built_in = || {
            let named = level.settings.bonus.as_deref().and_then(built_in_bonus);
            Level::read(named.or(Some(BONUS_LEVELS.first()?.1))?.as_bytes()).ok()
        };
        Self {
            bonus: bonus.or_else(built_in).map(Arc::new),
            level: Arc::new(level),
            name: None,
        }
    }
}

/// The text of the bonus level of this `name` inside the program.
pub(crate) fn built_in_bonus(name: &str) -> Option<&'static str> {
    BONUS_LEVELS
        .iter()
        .find_map(|&(known, text)| (known == name).then_some(text))
}

/// Levels to be played in order. Clones share them.
#[derive(Clone, Debug)]
pub(crate) struct Campaign {
    levels: Arc<[CampaignLevel]>,
    /// What its best total score is kept under.
    name: Option<String>,
}

impl Campaign {
    /// A campaign of these `levels`, which keeps no best total.
    pub(crate) fn new(levels: impl IntoIterator<Item = CampaignLevel>) -> Self {
        Self {
            levels: levels.into_iter().collect(),
            name: None,
        }
    }

    /// The same campaign, with its best total kept under `name`.
    pub(super) fn named(self, name: String) -> Self {
        let name = Some(name);
        Self { name, ..self }
    }

    /// The campaign inside the program. A test shows that all its files are valid.
    pub(crate) fn built_in() -> Self {
        Self::new(LEVELS.iter().filter_map(|(file, text)| {
            Some(CampaignLevel {
                name: file
                    .split_once('-')?
                    .1
                    .strip_suffix(".txt")
                    .map(String::from),
                ..CampaignLevel::new(Level::read(text.as_bytes()).ok()?, None)
            })
        }))
        .named("campaign".into())
    }

    /// What its best total score is kept under, if it is kept.
    pub(super) fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// The index of the level of this `name`.
    pub(super) fn position(&self, name: Option<&str>) -> Option<usize> {
        self.levels
            .iter()
            .position(|level| level.name.as_deref() == name)
    }

    /// The levels, in order.
    pub(crate) fn levels(&self) -> &[CampaignLevel] {
        &self.levels
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::maze::model::greedy::measure;
    use crate::maze::model::solver::{SolverAnswer, solve_without_secrets};
    use crate::maze::model::{Game, Outcome, Tile};

    /// Lets a search go on for many times what any level needs.
    fn patience() -> impl FnMut() -> bool {
        let mut asked = 0..100_000;
        move || asked.next().is_some()
    }

    /// Each embedded file's name and its level.
    fn levels() -> impl Iterator<Item = (&'static str, Level)> {
        let files = LEVELS.iter().chain(BONUS_LEVELS);
        files.map(|(name, text)| (*name, Level::read(text.as_bytes()).unwrap()))
    }

    #[test]
    fn the_folder_and_the_embedded_list_agree() {
        let folder = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/levels")).unwrap();
        let mut files: Vec<_> = folder.map(|entry| entry.unwrap().file_name()).collect();
        files.sort();
        assert_eq!(files, levels().map(|(name, _)| name).collect::<Vec<_>>());
        assert_eq!(Campaign::built_in().levels().len(), 30);
    }

    #[test]
    fn every_level_can_be_cleared_of_every_block_and_coin() {
        for (name, level) in levels() {
            let mut game = Game::new(Arc::new(level));
            let SolverAnswer::Route(route) = solve_without_secrets(&game, &mut patience()) else {
                panic!("{name} has no route");
            };
            assert!(route.proven, "{name}");
            for way in route.moves {
                game.step(way);
            }
            assert_eq!(game.outcome(), Outcome::Finished, "{name}");
            assert_eq!(game.melted(), game.level().blocks(), "{name}");
            assert!(game.view().all(|(_, tile)| tile.blocks() == 0), "{name}");
            assert!(
                game.boxes()
                    .iter()
                    .all(|&at| game.visible_tile(at) == Tile::EmptyBlock),
                "{name}"
            );
        }
    }

    #[test]
    fn each_fifth_of_the_campaign_is_cleared_less_often_than_the_one_before() {
        let clears = |entry: &CampaignLevel| measure(&entry.level, 30).clears;
        let campaign = Campaign::built_in();
        let fifths = campaign.levels().chunks(6);
        let totals: Vec<u32> = fifths.map(|part| part.iter().map(clears).sum()).collect();
        assert!(totals.is_sorted_by(|a, b| a > b), "{totals:?}");
    }

    #[test]
    fn every_level_has_a_title_and_a_tip_in_both_languages() {
        for (name, level) in levels() {
            for text in [level.settings.title, level.settings.tip] {
                assert_ne!(text.get("en"), text.get("pt_BR"), "{name}");
            }
        }
    }

    #[test]
    fn the_campaign_brings_in_the_tiles_one_at_a_time() {
        let mut unmet = vec!['C', 'B', 'K', 'T', 'Y', 'Q'];
        for (name, text) in LEVELS {
            let map: String = text.lines().filter(|line| !line.starts_with(';')).collect();
            let before = unmet.len();
            unmet.retain(|&symbol| !map.contains(symbol));
            assert!(before - unmet.len() <= 1, "{name}");
        }
        assert!(unmet.is_empty(), "{unmet:?}");
    }
}
