//! What can be put in one cell of a draft.

use crate::maze::model::{Tile, writer};

/// One symbol of a level file: a tile, or something that stands on ice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Piece {
    Start,
    Box,
    Tile(Tile),
}

impl Default for Piece {
    fn default() -> Self {
        Self::NOTHING
    }
}

impl Piece {
    pub(crate) const NOTHING: Self = Self::Tile(Tile::Nothing);
    pub(crate) const WALL: Self = Self::Tile(Tile::Wall);
    pub(crate) const ICE: Self = Self::Tile(Tile::Ice);
    pub(super) const TELEPORT: Self = Self::Tile(Tile::Teleport);

    /// Every piece, with those that belong together in pairs.
    pub(crate) const ALL: [Self; 14] = [
        Self::WALL,
        Self::ICE,
        Self::Start,
        Self::Tile(Tile::Finish),
        Self::Tile(Tile::Coin),
        Self::Tile(Tile::DoubleIce),
        Self::Tile(Tile::Key),
        Self::Tile(Tile::Lock),
        Self::Box,
        Self::Tile(Tile::EmptyBlock),
        Self::Tile(Tile::InvisibleWall),
        Self::Tile(Tile::Secret),
        Self::TELEPORT,
        Self::NOTHING,
    ];

    /// The piece that a `symbol` of a level file stands for, in either case.
    pub(crate) fn from_symbol(symbol: char) -> Option<Self> {
        match symbol.to_ascii_uppercase() {
            'S' => Some(Self::Start),
            'Y' => Some(Self::Box),
            symbol => Tile::from_symbol(symbol).map(Self::Tile),
        }
    }

    /// Its symbol in a level file.
    pub(crate) fn symbol(self) -> char {
        match self {
            Self::Start => 'S',
            Self::Box => 'Y',
            Self::Tile(tile) => writer::symbol(tile),
        }
    }

    /// Whether a level has room for only one of it, or for one pair.
    pub(super) fn is_limited(self) -> bool {
        use Tile::{Finish, Key, Secret, Teleport};
        matches!(
            self,
            Self::Start | Self::Tile(Finish | Key | Secret | Teleport)
        )
    }

    /// The plain ground that it is a kind of, and that continues it when the map grows.
    pub(crate) fn ground(self) -> Self {
        match self {
            Self::Tile(Tile::Wall | Tile::InvisibleWall) => Self::WALL,
            Self::NOTHING => Self::NOTHING,
            _ => Self::ICE,
        }
    }
}
