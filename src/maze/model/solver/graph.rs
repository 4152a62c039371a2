//! The map as a graph, whose cells and edges are numbered in one series of *counts*.

use std::ops::Range;

use crate::maze::model::grid::Grid;
use crate::maze::model::{Direction, Game, Position, Tile};

/// An edge, as seen from one of its cells.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub(super) edge: usize,
    pub(super) to: usize,
    pub(super) direction: Direction,
}

/// A place where the hero may yet stand.
pub(super) struct Node {
    pub(super) at: Position,
    /// Its colour on a chessboard. Every edge joins a dark cell to a light one.
    pub(super) dark: bool,
    /// The points for each visit.
    pub(super) points: i32,
    pub(super) links: Vec<Edge>,
}

/// The cells are the counts from 0, and the edges those after them.
pub(super) struct Graph {
    pub(super) cells: Vec<Node>,
    /// Each count as an arc of a network: hub to dark cell, dark to light, and light to hub.
    pub(super) arcs: Vec<(usize, usize)>,
    pub(super) finish: usize,
    pub(super) key: Option<usize>,
    pub(super) locks: Vec<usize>,
    pub(super) teleports: Option<(usize, usize)>,
    numbers: Grid<Option<usize>>,
}

impl Graph {
    /// The graph of what is left of a `game`.
    pub(super) fn new(game: &Game) -> Self {
        let mut numbers = Grid::new(game.level().size());
        let mut cells = Vec::new();
        for at in numbers.positions() {
            let tile = game.tile(at);
            let is_open = tile == Tile::Lock || (tile.points().is_some() && tile != Tile::Secret);
            if is_open || at == game.hero() {
                numbers.set(at, Some(cells.len()));
                cells.push(Node {
                    at,
                    dark: at.x % 2 == at.y % 2,
                    points: tile.points().unwrap_or(1).cast_signed(),
                    links: Vec::new(),
                });
            }
        }
        let hub = cells.len();
        let arcs = link(&mut cells, &numbers);
        let holding = |tile| {
            let cells = &cells;
            (0..hub).filter(move |&cell| game.tile(cells[cell].at) == tile)
        };
        Self {
            finish: holding(Tile::Finish).next().unwrap_or_default(),
            key: holding(Tile::Key).next(),
            locks: holding(Tile::Lock).collect(),
            teleports: holding(Tile::Teleport)
                .next()
                .zip(holding(Tile::Teleport).nth(1)),
            arcs,
            numbers,
            cells,
        }
    }

    /// The number of cells, which is also the number of the network's hub and of the first edge.
    pub(super) fn hub(&self) -> usize {
        self.cells.len()
    }

    /// The counts that are edges.
    pub(super) fn edges(&self) -> Range<usize> {
        self.hub()..self.arcs.len()
    }

    /// Whether a `count` is a cell, and not an edge.
    pub(super) fn is_cell(&self, count: usize) -> bool {
        count < self.hub()
    }

    /// The units of flow that make one of a `count`: a visit is a way in and a way out.
    pub(super) fn units_each(&self, count: usize) -> i16 {
        if self.is_cell(count) { 2 } else { 1 }
    }

    /// The cell `at` a position.
    pub(super) fn cell_at(&self, at: Position) -> Option<usize> {
        self.numbers.get(at)
    }

    /// The cell next to `cell`.
    pub(super) fn beside(&self, cell: usize, direction: Direction) -> Option<usize> {
        self.cell_at(self.cells[cell].at.towards(direction))
    }

    /// The other end, if `cell` is a teleport.
    pub(super) fn twin_of(&self, cell: usize) -> Option<usize> {
        match self.teleports {
            Some((one, other)) if cell == one => Some(other),
            Some((other, one)) if cell == one => Some(other),
            _ => None,
        }
    }
}

/// Links each of the `cells` to its neighbours, and gives the [`Board::arcs`].
fn link(cells: &mut [Node], numbers: &Grid<Option<usize>>) -> Vec<(usize, usize)> {
    let hub = cells.len();
    let arc = |is_forwards, from, to| if is_forwards { (from, to) } else { (to, from) };
    let mut arcs: Vec<_> = (0..hub)
        .map(|cell| arc(cells[cell].dark, hub, cell))
        .collect();
    for from in 0..hub {
        for direction in Direction::ALL {
            let Some(to) = numbers.get(cells[from].at.towards(direction)) else {
                continue;
            };
            let edge = match cells[to].links.iter().find(|link| link.to == from) {
                Some(way_back) => way_back.edge,
                None => {
                    arcs.push(arc(cells[from].dark, from, to));
                    arcs.len() - 1
                }
            };
            cells[from].links.push(Edge {
                edge,
                to,
                direction,
            });
        }
    }
    arcs
}
