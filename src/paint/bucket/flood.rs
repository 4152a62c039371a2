//! Finds the pixels of an enclosed region, without leaking through a small gap in its outline.

use std::collections::VecDeque;

use kurbo::Point;

/// How far a channel may be from the clicked colour's and still be the same surface.
const TOLERANCE: u8 = 48;

/// A gap narrower than about twice this many pixels holds the paint in.
const GAP_RADIUS: usize = 4;

/// A grid of cells, row by row.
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

    /// The cell at (`x`, `y`), if that is on the grid.
    pub(super) fn get(&self, x: isize, y: isize) -> Option<T> {
        self.index(x, y).map(|index| self.cells[index])
    }

    /// Where the cell at (`x`, `y`) is kept, if that is on the grid.
    fn index(&self, x: isize, y: isize) -> Option<usize> {
        let (x, y) = (usize::try_from(x).ok()?, usize::try_from(y).ok()?);
        let (width, height) = self.size();
        (x < width && y < height).then(|| y * width + x)
    }

    /// The cells beside, above and below the one at `index`.
    fn neighbours(&self, index: usize) -> impl Iterator<Item = usize> + use<T> {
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
    fn map<U>(&self, change: impl Fn(T) -> U) -> Bitmap<U> {
        Bitmap {
            width: self.width,
            cells: self.cells.iter().map(|&cell| change(cell)).collect(),
        }
    }
}

impl Bitmap<bool> {
    /// This mask with `value` spread one cell in all eight directions.
    fn spread(mut self, value: bool) -> Self {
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

/// Whose paint a pixel gets.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Owner {
    /// Another colour, which holds paint in.
    Wall,
    /// The clicked colour, too near a wall to belong to a room yet.
    Nobody,
    Room(u32),
}

/// The pixels that paint poured at `clicked` covers; `None` if that is off the bitmap.
pub(super) fn region(bitmap: &Bitmap, clicked: Point) -> Option<Bitmap<bool>> {
    let start = bitmap.index(clicked.x.floor() as isize, clicked.y.floor() as isize)?;
    let colour = bitmap.cells[start];
    let is_open = |pixel: [u8; 3]| {
        (0..3).all(|channel| pixel[channel].abs_diff(colour[channel]) <= TOLERANCE)
    };
    let roomy = (0..GAP_RADIUS).fold(bitmap.map(is_open), |mask, _| mask.spread(false));
    let mut owners = bitmap.map(|pixel| {
        if is_open(pixel) {
            Owner::Nobody
        } else {
            Owner::Wall
        }
    });

    // Rooms are the open spaces clear of every wall, so a small gap joins no two of them.
    for (index, room) in (0..owners.cells.len()).zip(0..) {
        if roomy.cells[index] && owners.cells[index] == Owner::Nobody {
            owners.cells[index] = Owner::Room(room);
            grow(&mut owners, [index].into(), |next| roomy.cells[next]);
        }
    }
    // All rooms then grow together, into every corner and to the middle of each gap.
    let has_edge = |&index: &usize| {
        roomy.cells[index] && roomy.neighbours(index).any(|next| !roomy.cells[next])
    };
    grow(
        &mut owners,
        (0..roomy.cells.len()).filter(has_edge).collect(),
        |_| true,
    );
    // What is left has no room at all: the click was in a narrow place.
    if owners.cells[start] == Owner::Nobody {
        owners.cells[start] = Owner::Room(u32::MAX);
        grow(&mut owners, [start].into(), |_| true);
    }
    // One pixel more covers the soft edge of the walls.
    Some(
        owners
            .map(|owner| owner == owners.cells[start])
            .spread(true),
    )
}

/// Gives each unowned pixel that is `allowed` to the owner of the nearest in `front`.
fn grow(owners: &mut Bitmap<Owner>, mut front: VecDeque<usize>, allowed: impl Fn(usize) -> bool) {
    while let Some(index) = front.pop_front() {
        for next in owners.neighbours(index) {
            if owners.cells[next] == Owner::Nobody && allowed(next) {
                owners.cells[next] = owners.cells[index];
                front.push_back(next);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Two rooms, with a door of `door` pixels in the wall between them.
    fn rooms(door: usize) -> Bitmap {
        let is_wall = |index: usize| {
            (39..42).contains(&(index % 80)) && !(10..10 + door).contains(&(index / 80))
        };
        Bitmap::new(
            80,
            (0..80 * 40)
                .map(|index| [if is_wall(index) { 0 } else { 255 }; 3])
                .collect(),
        )
    }

    #[test]
    fn paint_passes_a_door_but_not_a_crack() {
        let reaches_far_room = |door| {
            region(&rooms(door), (5., 5.).into())
                .unwrap()
                .get(70, 30)
                .unwrap()
        };
        assert_eq!([0, 6, 14].map(reaches_far_room), [false, false, true]);
    }

    #[test]
    fn paint_reaches_the_corners_and_the_edge_of_the_wall() {
        let mask = region(&rooms(0), (37., 20.).into()).unwrap();
        assert_eq!(
            [0, 38, 39, 40].map(|x| mask.get(x, 39).unwrap()),
            [true, true, true, false]
        );
    }

    #[test]
    fn a_click_in_a_narrow_place_fills_it_and_one_off_the_page_nothing() {
        assert_eq!(
            region(&rooms(0), (40., 3.).into()).unwrap().get(40, 39),
            Some(true)
        );
        assert!(region(&rooms(0), (-0.5, 3.).into()).is_none());
    }
}
