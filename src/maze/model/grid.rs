//! Directions, positions, and a rectangle of cells.

use std::cmp::Ordering;
use std::iter;

/// One of the four ways to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    pub(crate) const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The direction that `U`, `D`, `L` or `R` stands for, in either case.
    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        match letter.to_ascii_uppercase() {
            'U' => Some(Self::Up),
            'D' => Some(Self::Down),
            'L' => Some(Self::Left),
            'R' => Some(Self::Right),
            _ => None,
        }
    }

    /// The letter that stands for it.
    pub(crate) fn letter(self) -> char {
        match self {
            Self::Up => 'U',
            Self::Down => 'D',
            Self::Left => 'L',
            Self::Right => 'R',
        }
    }

    /// The way back.
    pub(crate) fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// What one step adds to `x` and to `y`.
    pub(crate) fn offset(self) -> (i8, i8) {
        match self {
            Self::Up => (0, -1),
            Self::Down => (0, 1),
            Self::Left => (-1, 0),
            Self::Right => (1, 0),
        }
    }
}

/// A cell, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Position {
    pub(crate) x: u8,
    pub(crate) y: u8,
}

impl Position {
    /// The next cell. Past the top or left edge it wraps to 255, which is off every map.
    pub(crate) fn towards(self, direction: Direction) -> Self {
        let (x, y) = direction.offset();
        Self {
            x: self.x.wrapping_add_signed(x),
            y: self.y.wrapping_add_signed(y),
        }
    }

    /// How many steps away `other` is, with nothing in the way.
    pub(super) fn distance(self, other: Self) -> u16 {
        u16::from(self.x.abs_diff(other.x)) + u16::from(self.y.abs_diff(other.y))
    }

    /// The direction of `other`, if it is elsewhere in the same row or column.
    pub(super) fn direction_to(self, other: Self) -> Option<Direction> {
        match (other.x.cmp(&self.x), other.y.cmp(&self.y)) {
            (Ordering::Equal, Ordering::Less) => Some(Direction::Up),
            (Ordering::Equal, Ordering::Greater) => Some(Direction::Down),
            (Ordering::Less, Ordering::Equal) => Some(Direction::Left),
            (Ordering::Greater, Ordering::Equal) => Some(Direction::Right),
            _ => None,
        }
    }

    /// The cells from this one `to` another, each sharing a side with the last, so that a quick
    /// drag leaves a path that can be walked.
    pub(super) fn line_to(self, to: Self) -> impl Iterator<Item = Self> {
        let nearer = |from: u8, to: u8| if from < to { from + 1 } else { from - 1 };
        let left = move |at: Self| {
            (
                u32::from(at.x.abs_diff(to.x)),
                u32::from(at.y.abs_diff(to.y)),
            )
        };
        let (width, height) = left(self);
        iter::successors(Some(self), move |&at| match left(at) {
            (0, 0) => None,
            (across, down) if across > 0 && across * height >= down * width => Some(Self {
                x: nearer(at.x, to.x),
                ..at
            }),
            _ => Some(Self {
                y: nearer(at.y, to.y),
                ..at
            }),
        })
    }
}

/// A rectangle of cells, surrounded by endless default ones.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Grid<T> {
    width: u8,
    height: u8,
    cells: Vec<T>,
}

impl<T: Copy + Default> Grid<T> {
    /// A grid of default cells.
    pub(super) fn new((width, height): (u8, u8)) -> Self {
        let cells = vec![T::default(); usize::from(width) * usize::from(height)];
        Self {
            width,
            height,
            cells,
        }
    }

    /// The width and the height.
    pub(super) fn size(&self) -> (u8, u8) {
        (self.width, self.height)
    }

    /// Whether a position is on the grid.
    pub(super) fn contains(&self, at: Position) -> bool {
        self.index(at).is_some()
    }

    /// The cell `at` a position.
    pub(super) fn get(&self, at: Position) -> T {
        self.index(at)
            .map_or_else(T::default, |index| self.cells[index])
    }

    /// Changes the cell `at` a position, if that is on the grid.
    pub(super) fn set(&mut self, at: Position, cell: T) {
        if let Some(index) = self.index(at) {
            self.cells[index] = cell;
        }
    }

    /// Every position, row by row.
    pub(super) fn positions(&self) -> impl Iterator<Item = Position> + use<T> {
        let (width, height) = self.size();
        (0..height).flat_map(move |y| (0..width).map(move |x| Position { x, y }))
    }

    /// Where the cell `at` a position is kept.
    fn index(&self, at: Position) -> Option<usize> {
        (at.x < self.width && at.y < self.height)
            .then(|| usize::from(at.y) * usize::from(self.width) + usize::from(at.x))
    }
}
