//! The grid of pixels, or of marks on pixels, that the bucket works on.

use std::ops::{Index, IndexMut, Range};

/// A grid of cells, row by row.
#[derive(Clone)]
pub(crate) struct Bitmap<T = [u8; 3]> {
    width: usize,
    cells: Vec<T>,
}

impl<T: Copy> Bitmap<T> {
    /// The grid whose rows of `width` are in `cells`.
    pub(crate) fn new(width: usize, cells: Vec<T>) -> Self {
        Self {
            width: width.max(1),
            cells,
        }
    }

    /// The width and the height.
    pub(super) fn size(&self) -> (usize, usize) {
        (self.width, self.cells.len() / self.width)
    }

    /// Where each cell is kept.
    pub(super) fn places(&self) -> Range<usize> {
        0..self.cells.len()
    }

    /// The cell at (`x`, `y`), if that is on the grid.
    pub(super) fn get(&self, x: isize, y: isize) -> Option<T> {
        self.place(x, y).map(|index| self.cells[index])
    }

    /// Where the cell at (`x`, `y`) is kept, if that is on the grid.
    pub(super) fn place(&self, x: isize, y: isize) -> Option<usize> {
        let (x, y) = (usize::try_from(x).ok()?, usize::try_from(y).ok()?);
        let (width, height) = self.size();
        (x < width && y < height).then(|| y * width + x)
    }

    /// The cells beside, above and below the one at `index`.
    pub(super) fn neighbours(&self, index: usize) -> impl Iterator<Item = usize> + use<T> {
        let x = index % self.width;
        let below = index + self.width;
        let sides = [
            (x > 0).then(|| index - 1),
            (x + 1 < self.width).then_some(index + 1),
            index.checked_sub(self.width),
            (below < self.cells.len()).then_some(below),
        ];
        sides.into_iter().flatten()
    }

    /// The grid of what `change` makes of each cell.
    pub(super) fn map<U>(&self, change: impl Fn(T) -> U) -> Bitmap<U> {
        Bitmap {
            width: self.width,
            cells: self.cells.iter().map(|&cell| change(cell)).collect(),
        }
    }
}

impl<T> Index<usize> for Bitmap<T> {
    type Output = T;

    fn index(&self, place: usize) -> &T {
        &self.cells[place]
    }
}

impl<T> IndexMut<usize> for Bitmap<T> {
    fn index_mut(&mut self, place: usize) -> &mut T {
        &mut self.cells[place]
    }
}

impl Bitmap<bool> {
    /// The set cells that are beside one that is not.
    pub(super) fn border(&self) -> impl Iterator<Item = usize> {
        self.places()
            .filter(|&place| self[place] && self.neighbours(place).any(|next| !self[next]))
    }

    /// This mask with `value` spread one cell in all eight directions.
    pub(super) fn spread(mut self, value: bool) -> Self {
        let join = |cell: &mut bool, other: bool| {
            *cell = if value { *cell | other } else { *cell & other }
        };
        let before = self.cells.clone();
        for (row, old) in self
            .cells
            .chunks_mut(self.width)
            .zip(before.chunks(self.width))
        {
            row.iter_mut()
                .skip(1)
                .zip(old)
                .for_each(|(cell, &left)| join(cell, left));
            row.iter_mut()
                .zip(old.iter().skip(1))
                .for_each(|(cell, &right)| join(cell, right));
        }
        let before = self.cells.clone();
        let width = self.width;
        self.cells
            .iter_mut()
            .skip(width)
            .zip(&before)
            .for_each(|(cell, &above)| join(cell, above));
        self.cells
            .iter_mut()
            .zip(before.iter().skip(width))
            .for_each(|(cell, &below)| join(cell, below));
        self
    }
}
