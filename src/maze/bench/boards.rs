//! Seeded boards of any size and of many kinds, for measuring the solver.

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// A kind of board: its name, and how to draw it on open ice.
pub(super) type Kind = (&'static str, fn(&mut Board) -> &mut Board);

/// Every kind that is measured.
#[rustfmt::skip]
pub(super) const KINDS: &[Kind] = &[
    ("open ice", |b| b.put("SD")),
    ("5% walls", |b| b.strew('W', 5).put("SD")),
    ("15% walls", |b| b.strew('W', 15).put("SD")),
    ("30% walls", |b| b.strew('W', 30).put("SD")),
    ("start by finish", |b| b.strew('W', 15).stamp(["....", ".SD.", "...."])),
    ("small rooms", |b| b.rooms(6, 60).put("SD")),
    ("large rooms", |b| b.rooms(b.side / 5 + 2, 60).put("SD")),
    ("corridors, few loops", |b| b.rooms(2, 15).put("SD")),
    ("corridors, many loops", |b| b.rooms(2, 50).put("SD")),
    ("corridors, locks", |b| b.rooms(2, 50).strew('L', 4).put("SDKTT")),
    ("corridors, mixed", |b| b.rooms(2, 40).strew('B', 25).strew('C', 8).put("SD")),
    ("corridors, boxes", |b| b.rooms(2, 50).strew('Y', 2).put("SD")),
    ("all double ice", |b| b.strew('W', 30).put("SD").strew('B', 100)),
    ("double ice", |b| b.strew('W', 15).strew('B', 50).put("SD")),
    ("coins", |b| b.strew('W', 20).strew('C', 10).put("SD")),
    ("empty blocks", |b| b.strew('W', 25).strew('F', 10).put("SD")),
    ("mostly empty blocks", |b| b.strew('W', 25).strew('F', 60).put("SD")),
    ("secret", |b| b.strew('W', 15).strew('I', 10).put("SDQ")),
    ("scattered locks", |b| b.strew('W', 10).strew('L', 10).put("SDK")),
    ("finish behind locks", |b| b.strew('W', 10).divide("L", "SK", "D")),
    ("half behind locks", |b| b.strew('W', 10).divide("LL", "SKD", "")),
    ("locked rooms", |b| b.rooms(8, 70).block_doors('L', 25).put("SDK")),
    ("locked coins", |b| b.strew('W', 15).divide("LL", "SKD", &"C".repeat(40))),
    ("teleport", |b| b.strew('W', 15).put("SDTT")),
    ("two islands", |b| b.strew('W', 15).divide("", "ST", "TD")),
    ("1 box", |b| b.strew('W', 8).put("SDY")),
    ("3 boxes", |b| b.put("SDYYYF")),
    ("10 boxes", |b| b.strew('W', 5).put("SD").put(&"YF".repeat(10))),
    ("60 boxes", |b| b.put("SD").put(&"Y".repeat(60))),
    ("20% boxes", |b| b.strew('Y', 20).strew('F', 3).put("SD")),
    ("finish behind a box", |b| b.strew('W', 10).divide("Y", "S", "D")),
    ("half behind boxes", |b| b.strew('W', 10).divide("YY", "SD", "")),
    ("boxes in doors", |b| b.rooms(8, 70).block_doors('Y', 25).put("SD")),
    ("everything", |b| b.mixture().put("SDKTTYYYQ")),
    ("planted", |b| b.plant(75, 0)),
    ("planted, with boxes", |b| b.plant(75, b.side * 2)),
];

/// A square board in the making. Its cells are numbered row by row.
pub(super) struct Board {
    side: usize,
    symbols: Vec<char>,
    random: ChaCha8Rng,
    /// The best score, if the board is built round a route that takes every point.
    pub(super) best: Option<u32>,
}

impl Board {
    /// The board of a `kind` with a `side` and a `seed`. It may have no route.
    pub(super) fn new((_, draw): Kind, side: usize, seed: u64) -> Self {
        let mut board = Self {
            side,
            symbols: vec!['.'; side * side],
            random: ChaCha8Rng::seed_from_u64(seed),
            best: None,
        };
        draw(&mut board);
        board
    }

    /// Swaps its rows and columns, which changes the course of a search but no score.
    pub(super) fn transpose(&mut self) {
        let cells = 0..self.symbols.len();
        let mirrored =
            cells.map(|cell| self.symbols[cell % self.side * self.side + cell / self.side]);
        self.symbols = mirrored.collect();
    }

    /// Its level file.
    pub(super) fn text(&self) -> String {
        let rows = self.symbols.chunks(self.side).map(String::from_iter);
        Vec::from_iter(rows).join("\n")
    }

    /// Turns a `percent` of the ice into a `symbol`.
    fn strew(&mut self, symbol: char, percent: u32) -> &mut Self {
        for cell in &mut self.symbols {
            if *cell == '.' && self.random.random_ratio(percent, 100) {
                *cell = symbol;
            }
        }
        self
    }

    /// Strews some of every tile that a level may have many of.
    fn mixture(&mut self) -> &mut Self {
        self.strew('W', 15).strew('B', 10).strew('C', 3);
        self.strew('F', 1).strew('L', 2).strew('I', 1)
    }

    /// Puts each of the `symbols` on ice, anywhere.
    fn put(&mut self, symbols: &str) -> &mut Self {
        self.put_among(symbols, 0..self.symbols.len())
    }

    /// Puts each of the `symbols` on the ice of one of these `cells`.
    fn put_among(&mut self, symbols: &str, cells: impl Iterator<Item = usize>) -> &mut Self {
        let mut cells = Vec::from_iter(cells.filter(|&cell| self.symbols[cell] == '.'));
        cells.shuffle(&mut self.random);
        for (cell, symbol) in cells.into_iter().zip(symbols.chars()) {
            self.symbols[cell] = symbol;
        }
        self
    }

    /// Copies some `rows` to a third of the way down and across.
    fn stamp(&mut self, rows: [&str; 3]) -> &mut Self {
        for (y, row) in (self.side / 3..).zip(rows) {
            for (x, symbol) in (self.side / 3..).zip(row.chars()) {
                self.symbols[y * self.side + x] = symbol;
            }
        }
        self
    }

    /// Builds a wall across the middle, with `doors` in it and other symbols `above` and `below`.
    fn divide(&mut self, doors: &str, above: &str, below: &str) -> &mut Self {
        let (side, wall) = (self.side, self.side / 2 * self.side);
        self.symbols[wall..wall + side].fill('W');
        for (place, door) in (1..).zip(doors.chars()) {
            let cell = wall + place * side / (doors.len() + 1);
            for clear in [cell - side, cell + side, cell + 2 * side] {
                self.symbols[clear] = '.';
            }
            self.symbols[cell] = door;
        }
        self.put_among(above, 0..wall - side);
        self.put_among(below, wall + 3 * side..side * side)
    }

    /// Makes a room each `pitch` cells, with doors that join them all and a `percent` of the rest.
    fn rooms(&mut self, pitch: usize, percent: u32) -> &mut Self {
        let (side, count) = (self.side, self.side.div_ceil(pitch));
        for (cell, symbol) in self.symbols.iter_mut().enumerate() {
            if (cell % side + 1) % pitch == 0 || (cell / side + 1) % pitch == 0 {
                *symbol = 'W';
            }
        }
        let mut doors = Vec::new();
        for (row, column) in (0..count).flat_map(|row| (1..count).map(move |column| (row, column)))
        {
            let mut along = || (row * pitch + self.random.random_range(0..pitch - 1)).min(side - 1);
            let wall = column * pitch - 1;
            let (west, north) = (row * count + column - 1, (column - 1) * count + row);
            doors.push((along() * side + wall, west, west + 1));
            doors.push((wall * side + along(), north, north + count));
        }
        doors.shuffle(&mut self.random);
        // Kruskal's method: rooms that are already joined are in the same group.
        let mut groups = Vec::from_iter(0..count * count);
        for (door, one, other) in doors {
            let (one, other) = (groups[one], groups[other]);
            if one != other || self.random.random_ratio(percent, 100) {
                self.symbols[door] = '.';
            }
            for group in groups.iter_mut().filter(|group| **group == one) {
                *group = other;
            }
        }
        self
    }

    /// Puts a `symbol` in a `percent` of the gaps between two walls.
    fn block_doors(&mut self, symbol: char, percent: u32) -> &mut Self {
        for cell in self.side..self.symbols.len() - self.side {
            let is_between =
                |step: usize| [cell - step, cell + step].map(|at| self.symbols[at]) == ['W'; 2];
            if self.symbols[cell] == '.'
                && (is_between(1) || is_between(self.side))
                && self.random.random_ratio(percent, 100)
            {
                self.symbols[cell] = symbol;
            }
        }
        self
    }

    /// Leaves only the ice of a route over a `percent` of the board, which pushes up to `boxes`.
    fn plant(&mut self, percent: usize, boxes: usize) -> &mut Self {
        let route = self.winding_route(self.symbols.len() * percent / 100);
        let mut places = Vec::from_iter(route[..route.len() - 1].windows(2));
        places.shuffle(&mut self.random);
        let mut placed = 0;
        for place in places {
            // The box slides one cell, off the route, onto an empty block with a wall behind it.
            let Some((rest, wall)) = self
                .beyond(place[0], place[1])
                .and_then(|rest| Some((rest, self.beyond(place[1], rest)?)))
            else {
                continue;
            };
            if placed < boxes
                && [place[1], rest, wall].map(|cell| self.symbols[cell]) == ['.', 'W', 'W']
            {
                (
                    self.symbols[place[1]],
                    self.symbols[rest],
                    self.symbols[wall],
                ) = ('Y', 'F', '-');
                placed += 1;
            }
        }
        (self.symbols[route[0]], self.symbols[route[route.len() - 1]]) = ('S', 'D');
        self.best = Some(route.len() as u32 - 1);
        self
    }

    /// Walls up the board but for a random route of about a `length`, and gives its cells.
    fn winding_route(&mut self, length: usize) -> Vec<usize> {
        let side = self.side;
        let mut route = Vec::from_iter((0..side).map(|x| side / 2 * side + x));
        self.symbols.fill('W');
        route.iter().for_each(|&cell| self.symbols[cell] = '.');
        // Each try pulls one step aside into a bend, or turns a corner inside out.
        for _ in 0..200 * length {
            let place = self.random.random_range(1..route.len() - 1);
            let [before, here, after] = [route[place - 1], route[place], route[place + 1]];
            let aside = *[1, -1, side as isize, -(side as isize)]
                .choose(&mut self.random)
                .unwrap_or(&1);
            let free = |cell: usize| {
                self.beside(cell, aside)
                    .filter(|&cell| self.symbols[cell] == 'W')
            };
            match (free(here), free(after)) {
                (_, Some(corner)) if corner + here == before + after => {
                    (self.symbols[here], self.symbols[corner], route[place]) = ('W', '.', corner);
                }
                (Some(one), Some(other))
                    if route.len() < length && self.random.random_ratio(1, 4) =>
                {
                    (self.symbols[one], self.symbols[other]) = ('.', '.');
                    route.splice(place + 1..place + 1, [one, other]);
                }
                _ => {}
            }
        }
        route
    }

    /// The cell that comes next on the line `from` one cell `to` its neighbour.
    fn beyond(&self, from: usize, to: usize) -> Option<usize> {
        self.beside(to, to as isize - from as isize)
    }

    /// The neighbour of a `cell` whose number differs by a `step`, unless that is off the board.
    fn beside(&self, cell: usize, step: isize) -> Option<usize> {
        let next = cell.checked_add_signed(step)?;
        (next < self.symbols.len() && (next % self.side).abs_diff(cell % self.side) <= 1)
            .then_some(next)
    }
}
