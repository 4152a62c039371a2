//! The map as a graph, whose nodes and edges are numbered in one series of *counts*.

use std::ops::Range;

use crate::maze::model::grid::Grid;
use crate::maze::model::{Direction, Game, Position, Tile};

/// An edge, as seen from one of its nodes.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    /// Its number among the counts, the same from both ends.
    pub(super) index: usize,
    pub(super) to: usize,
    pub(super) direction: Direction,
}

/// A cell of the map where the hero may yet stand.
pub(super) struct Node {
    pub(super) at: Position,
    /// Its colour on a chessboard. Every edge joins a dark node to a light one.
    pub(super) dark: bool,
    /// The points for each visit.
    pub(super) points: i32,
    pub(super) edges: Vec<Edge>,
}

/// The nodes are the counts from 0, and the edges those after them.
pub(super) struct Graph {
    pub(super) nodes: Vec<Node>,
    /// Each count as an arc of a network: hub to dark node, dark to light, and light to hub.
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
        let mut nodes = Vec::new();
        for at in numbers.positions() {
            let tile = game.tile(at);
            let is_open = tile == Tile::Lock || (tile.points().is_some() && tile != Tile::Secret);
            if is_open || at == game.hero() {
                numbers.set(at, Some(nodes.len()));
                nodes.push(Node {
                    at,
                    dark: at.x % 2 == at.y % 2,
                    points: tile.points().unwrap_or(1).cast_signed(),
                    edges: Vec::new(),
                });
            }
        }
        let hub = nodes.len();
        let arcs = connect(&mut nodes, &numbers);
        let holding = |tile| {
            let nodes = &nodes;
            (0..hub).filter(move |&node| game.tile(nodes[node].at) == tile)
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
            nodes,
        }
    }

    /// The number of nodes, which is also the number of the network's hub and of the first edge.
    pub(super) fn hub(&self) -> usize {
        self.nodes.len()
    }

    /// The counts that are edges.
    pub(super) fn edges(&self) -> Range<usize> {
        self.hub()..self.arcs.len()
    }

    /// Whether a `count` is a node, and not an edge.
    pub(super) fn is_node(&self, count: usize) -> bool {
        count < self.hub()
    }

    /// The units of flow that make one of a `count`: a visit is a way in and a way out.
    pub(super) fn units_each(&self, count: usize) -> i16 {
        if self.is_node(count) { 2 } else { 1 }
    }

    /// The node `at` a position.
    pub(super) fn node_at(&self, at: Position) -> Option<usize> {
        self.numbers.get(at)
    }

    /// The node next to `node`, in a `direction`.
    pub(super) fn beside(&self, node: usize, direction: Direction) -> Option<usize> {
        self.node_at(self.nodes[node].at.towards(direction))
    }

    /// The other end, if `node` is a teleport.
    pub(super) fn twin_of(&self, node: usize) -> Option<usize> {
        match self.teleports {
            Some((one, other)) if node == one => Some(other),
            Some((other, one)) if node == one => Some(other),
            _ => None,
        }
    }
}

/// Joins each of the `nodes` to its neighbours, and gives the [`Graph::arcs`].
fn connect(nodes: &mut [Node], numbers: &Grid<Option<usize>>) -> Vec<(usize, usize)> {
    let hub = nodes.len();
    let arc = |is_forwards, from, to| if is_forwards { (from, to) } else { (to, from) };
    let mut arcs: Vec<_> = (0..hub)
        .map(|node| arc(nodes[node].dark, hub, node))
        .collect();
    for from in 0..hub {
        for direction in Direction::ALL {
            let Some(to) = numbers.get(nodes[from].at.towards(direction)) else {
                continue;
            };
            let index = match nodes[to].edges.iter().find(|edge| edge.to == from) {
                Some(way_back) => way_back.index,
                None => {
                    arcs.push(arc(nodes[from].dark, from, to));
                    arcs.len() - 1
                }
            };
            nodes[from].edges.push(Edge {
                index,
                to,
                direction,
            });
        }
    }
    arcs
}
