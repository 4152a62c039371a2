//! The kinds of ground, and the rules that depend on nothing else.

/// The ground of one cell. The hero and the boxes stand on it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Tile {
    #[default]
    Nothing,
    Wall,
    Ice,
    DoubleIce,
    Water,
    Coin,
    Key,
    Lock,
    /// Where a box belongs.
    EmptyBlock,
    Teleport,
    SpentTeleport,
    InvisibleWall,
    Secret,
    Finish,
}

impl Tile {
    /// The ground that an upper-case `symbol` of a level file stands for.
    pub(super) fn from_symbol(symbol: char) -> Option<Self> {
        Some(match symbol {
            ' ' | '-' => Self::Nothing,
            'W' => Self::Wall,
            '.' | 'S' | 'Y' => Self::Ice,
            'B' => Self::DoubleIce,
            'C' => Self::Coin,
            'K' => Self::Key,
            'L' => Self::Lock,
            'F' => Self::EmptyBlock,
            'T' => Self::Teleport,
            'I' => Self::InvisibleWall,
            'Q' => Self::Secret,
            'D' => Self::Finish,
            _ => return None,
        })
    }

    /// The points for entering it, or `None` if it blocks the hero.
    pub(super) fn points(self) -> Option<u32> {
        match self {
            Self::Nothing | Self::Wall | Self::Water | Self::Lock | Self::SpentTeleport => None,
            Self::EmptyBlock => Some(0),
            Self::Coin => Some(10),
            Self::Ice
            | Self::DoubleIce
            | Self::Key
            | Self::Teleport
            | Self::InvisibleWall
            | Self::Secret
            | Self::Finish => Some(1),
        }
    }

    /// What it becomes when the hero leaves it.
    pub(super) fn after_leaving(self) -> Self {
        match self {
            Self::Ice | Self::InvisibleWall => Self::Water,
            Self::DoubleIce => Self::Ice,
            other => other,
        }
    }

    /// Whether a sliding box can enter it.
    pub(super) fn carries_box(self) -> bool {
        self.points().is_some() && !matches!(self, Self::InvisibleWall | Self::Secret)
    }

    /// How many blocks of ice there are to melt in it.
    pub(super) fn blocks(self) -> u32 {
        match self {
            Self::Ice | Self::Coin | Self::Key | Self::Lock => 1,
            Self::DoubleIce => 2,
            _ => 0,
        }
    }
}
