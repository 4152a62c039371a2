//! A valid level: its map, its settings, and what follows from them.

use std::collections::BTreeMap;

use super::grid::Grid;
use super::{Direction, Position, Tile};

/// The version of the file format that this program reads and writes.
pub(super) const FORMAT_VERSION: &str = "1";

/// A text of a level file, in the languages that the file gives.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct TranslatedText(BTreeMap<String, String>);

impl TranslatedText {
    /// Keeps `text` for `language`, which is empty for the text that serves any language.
    pub(super) fn insert(&mut self, language: &str, text: &str) {
        let language = language.replace('-', "_").to_ascii_lowercase();
        self.0.insert(language, text.to_owned());
    }

    /// Each language, in lower case, with its text.
    pub(super) fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0
            .iter()
            .map(|(language, text)| (language.as_str(), text.as_str()))
    }

    /// The best text for a `language` such as `pt_BR`: its own, that of `pt`, or else any.
    pub(crate) fn get(&self, language: &str) -> Option<&str> {
        self.0.get(self.best(language)).map(String::as_str)
    }

    /// Changes the text that [`Self::get`] gives for `language`.
    pub(super) fn replace(&mut self, language: &str, text: &str) {
        if self.get(language).unwrap_or_default() != text {
            self.0
                .insert(self.best(language).to_owned(), text.to_owned());
        }
    }

    /// Which of the file's languages serves `language` best.
    fn best(&self, language: &str) -> &str {
        let language = language.to_ascii_lowercase();
        let family = language.split('_').next().unwrap_or_default();
        let own = self
            .0
            .get_key_value(&language)
            .or_else(|| self.0.get_key_value(family));
        // The text with no language sorts first.
        own.or_else(|| self.0.first_key_value())
            .map_or("", |(language, _)| language)
    }
}

/// What the `;` lines of a level file say.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct LevelSettings {
    pub(crate) title: TranslatedText,
    pub(crate) tip: TranslatedText,
    /// The name of the file, beside this one, that the secret leads to.
    pub(crate) bonus: Option<String>,
}

/// A level as it is before the first move. [`Level::read`] makes one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Level {
    pub(crate) settings: LevelSettings,
    pub(super) tiles: Grid<Tile>,
    pub(super) start: Position,
    pub(super) boxes: Vec<Position>,
    teleports: Vec<Position>,
    /// The cells within reach without the secret passage. Only their ice is counted.
    open: Grid<bool>,
    /// The cells that only the secret passage leads to.
    hidden: Grid<bool>,
    blocks: u32,
}

impl Level {
    /// The level of a map that the reader has found valid.
    pub(super) fn new(
        settings: LevelSettings,
        tiles: Grid<Tile>,
        start: Position,
        boxes: Vec<Position>,
    ) -> Self {
        let is = |tile: Tile, at: Position| tiles.get(at) == tile;
        let mut level = Self {
            settings,
            start,
            boxes,
            teleports: tiles
                .positions()
                .filter(|&at| is(Tile::Teleport, at))
                .collect(),
            open: Grid::new(tiles.size()),
            hidden: Grid::new(tiles.size()),
            blocks: 0,
            tiles: tiles.clone(),
        };
        let (plain, all) = (level.reach(false), level.reach(true));
        // A passage that is the only way to the finish is part of the level, not a secret.
        let is_secret = tiles
            .positions()
            .any(|at| is(Tile::Finish, at) && plain.get(at));
        level.open = if is_secret { plain } else { all.clone() };
        for at in tiles.positions() {
            if level.open.get(at) {
                level.blocks += tiles.get(at).blocks();
            } else {
                level.hidden.set(at, all.get(at));
            }
        }
        level
    }

    /// The width and the height, in tiles.
    pub(crate) fn size(&self) -> (u8, u8) {
        self.tiles.size()
    }

    /// How many blocks can be melted, secret passages aside. Double ice is two.
    pub(crate) fn blocks(&self) -> u32 {
        self.blocks
    }

    /// Whether it has a secret to find.
    pub(crate) fn has_secret(&self) -> bool {
        self.tiles
            .positions()
            .any(|at| self.tiles.get(at) == Tile::Secret)
    }

    /// Whether the ice `at` a position is among [`Self::blocks`].
    pub(super) fn counts(&self, at: Position) -> bool {
        self.open.get(at)
    }

    /// Whether only the secret passage leads to the cell `at` a position.
    pub(super) fn hides(&self, at: Position) -> bool {
        self.hidden.get(at)
    }

    /// The other end of the teleport `at` a position.
    pub(super) fn other_teleport(&self, at: Position) -> Position {
        self.teleports
            .iter()
            .copied()
            .find(|&end| end != at)
            .unwrap_or(at)
    }

    /// The cells joined to the start, as if the locks were open and no ice melted.
    fn reach(&self, through_walls: bool) -> Grid<bool> {
        let mut reached = Grid::new(self.size());
        let mut pending = vec![self.start];
        while let Some(at) = pending.pop() {
            let tile = self.tiles.get(at);
            let blocks = match tile {
                Tile::Nothing | Tile::Wall => true,
                Tile::InvisibleWall => !through_walls,
                _ => false,
            };
            if blocks || reached.get(at) {
                continue;
            }
            reached.set(at, true);
            let from = match tile {
                Tile::Finish | Tile::Secret => continue,
                Tile::Teleport => self.other_teleport(at),
                _ => at,
            };
            pending.extend(Direction::ALL.map(|direction| from.towards(direction)));
        }
        reached
    }
}
