//! The least and the most times that a route enters each node and crosses each edge.

use super::graph::Graph;
use crate::maze::model::{Game, Tile};

/// Going to and fro between empty blocks earns nothing, so no route needs to cross an edge more
/// than twice before the key and twice after it.
const MAX_CROSSINGS: i16 = 4;

/// No route keeps to the limits, or none that does scores enough.
pub(super) struct Impossible;

/// Whether a route takes the key, and the teleport. Each combination is searched by itself.
#[derive(Clone, Copy)]
pub(super) struct Choices {
    pub(super) key: bool,
    pub(super) teleport: bool,
}

impl Choices {
    /// The combinations that a `graph` offers.
    pub(super) fn on(graph: &Graph) -> impl Iterator<Item = Self> {
        [(true, true), (true, false), (false, true), (false, false)]
            .into_iter()
            .map(|(key, teleport)| Self { key, teleport })
            .filter(|choices| !choices.key || graph.key.is_some())
            .filter(|choices| !choices.teleport || graph.teleports.is_some())
    }
}

/// A range for each count of the [`Graph`].
#[derive(Clone)]
pub(super) struct Limits {
    pub(super) least: Vec<i16>,
    pub(super) most: Vec<i16>,
    /// 1 where a stretch of the route starts or ends, which takes an edge but is not a visit.
    pub(super) ends: Vec<i16>,
    pub(super) hero: usize,
    /// The key, if it is yet to be taken.
    pub(super) key: Option<usize>,
    /// Whether the teleport is yet to be taken.
    pub(super) teleport: bool,
    /// The points that are not for visits: those so far, the teleport's and the finish's.
    pub(super) base: i32,
    /// The nodes to look at again.
    unsettled: Vec<usize>,
}

/// How many more times the hero can enter a `node` and leave it, boxes aside.
pub(super) fn visits_left(graph: &Graph, game: &Game, node: usize) -> i16 {
    let at = graph.nodes[node].at;
    let visits = match game.tile(at) {
        Tile::EmptyBlock => 2 * MAX_CROSSINGS + 1,
        Tile::DoubleIce => 2,
        Tile::Ice | Tile::Coin | Tile::Key | Tile::Lock | Tile::InvisibleWall => 1,
        // A teleport and the finish are ends of the route's stretches, and no visits.
        Tile::Teleport | Tile::Finish | Tile::Secret => return 0,
        Tile::Nothing | Tile::Wall | Tile::Water | Tile::SpentTeleport => return 0,
    };
    visits - i16::from(at == game.hero())
}

impl Limits {
    /// The limits that the tiles of a `game` set, as if it had no boxes.
    pub(super) fn new(graph: &Graph, game: &Game, choices: Choices) -> Result<Self, Impossible> {
        let tile = |node: usize| game.tile(graph.nodes[node].at);
        let key = graph.key.filter(|&key| tile(key) == Tile::Key);
        let teleports = graph
            .teleports
            .filter(|&(end, _)| tile(end) == Tile::Teleport);
        // The moves so far may have taken what these routes leave alone.
        if (!choices.key && key != graph.key) || (!choices.teleport && teleports != graph.teleports)
        {
            return Err(Impossible);
        }
        let teleports = teleports.filter(|_| choices.teleport);
        let mut limits = Self {
            least: vec![0; graph.arcs.len()],
            most: vec![MAX_CROSSINGS; graph.arcs.len()],
            ends: vec![0; graph.hub()],
            hero: graph.node_at(game.hero()).ok_or(Impossible)?,
            key: key.filter(|_| choices.key),
            teleport: teleports.is_some(),
            base: game.score().cast_signed() + 1 + i32::from(teleports.is_some()),
            unsettled: (0..graph.hub()).collect(),
        };
        for node in 0..graph.hub() {
            limits.most[node] = match tile(node) {
                Tile::Key | Tile::Lock if !choices.key => 0,
                _ => visits_left(graph, game, node),
            };
        }
        for (start, end) in teleports.into_iter().chain([(limits.hero, graph.finish)]) {
            limits.ends[start] = 1;
            limits.ends[end] = 1;
        }
        if let Some(key) = limits.key {
            limits.least[key] = 1;
        }
        Ok(limits)
    }

    /// Whether a `count` has one value left.
    pub(super) fn is_fixed(&self, count: usize) -> bool {
        self.least[count] == self.most[count]
    }

    /// Whether there is narrowing for [`Self::spread`] to follow up.
    pub(super) fn is_unsettled(&self) -> bool {
        !self.unsettled.is_empty()
    }

    /// Where the route goes on from a `node` without crossing an edge.
    pub(super) fn jump(&self, graph: &Graph, node: usize) -> Option<usize> {
        if self.teleport {
            graph.twin_of(node)
        } else {
            None
        }
    }

    /// Keeps a `count` between `least` and `most`.
    pub(super) fn narrow(
        &mut self,
        graph: &Graph,
        count: usize,
        least: i16,
        most: i16,
    ) -> Result<(), Impossible> {
        let (old_least, old_most) = (self.least[count], self.most[count]);
        if least <= old_least && most >= old_most {
            return Ok(());
        }
        let (least, most) = (least.max(old_least), most.min(old_most));
        if least > most {
            return Err(Impossible);
        }
        (self.least[count], self.most[count]) = (least, most);
        if graph.is_node(count) {
            self.unsettled.push(count);
        } else {
            let (dark, light) = graph.arcs[count];
            self.unsettled.push(dark);
            self.unsettled.push(light);
        }
        Ok(())
    }

    /// Closes every edge of a `node`.
    pub(super) fn wall_up(&mut self, graph: &Graph, node: usize) -> Result<(), Impossible> {
        let mut edges = graph.nodes[node].edges.iter();
        edges.try_for_each(|edge| self.narrow(graph, edge.index, 0, 0))
    }

    /// Narrows all that follows from a visit taking two crossings: dead ends, corridors, corners.
    pub(super) fn spread(&mut self, graph: &Graph) -> Result<(), Impossible> {
        while let Some(node) = self.unsettled.pop() {
            let (edges, end) = (&graph.nodes[node].edges, self.ends[node]);
            let (mut least, mut most) = (0, 0);
            for edge in edges {
                least += self.least[edge.index];
                most += self.most[edge.index];
            }
            // A shift rounds down even below zero, as a division would not.
            self.narrow(graph, node, (least - end + 1) >> 1, (most - end) >> 1)?;
            let (needed, allowed) = (2 * self.least[node] + end, 2 * self.most[node] + end);
            for edge in edges {
                let (own_least, own_most) = (self.least[edge.index], self.most[edge.index]);
                if own_most == 0 {
                    continue;
                }
                let mut top = allowed - (least - own_least);
                // Two nodes that spent every crossing on each other would be an island.
                if end == 0
                    && allowed > 0
                    && top == allowed
                    && allowed == 2 * self.most[edge.to] + self.ends[edge.to]
                {
                    top -= 1;
                }
                self.narrow(graph, edge.index, needed - (most - own_most), top)?;
            }
        }
        Ok(())
    }
}
