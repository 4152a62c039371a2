//! The map in small flat tables, for searches that take millions of steps.

use crate::maze::model::solver::graph::Graph;
use crate::maze::model::solver::limits::{Choices, Limits, visits_left};
use crate::maze::model::solver::reach;
use crate::maze::model::{Direction, Game, MAX_SIDE, Tile};

/// The number of a node of the [`Graph`], kept small so that routes are quick to search and copy.
///
/// A route is a list of these, from the hero's to the finish. Both ends of a teleport are in it.
pub(super) type NodeId = u16;

/// What a search needs to know of one node.
pub(super) struct Site {
    pub(super) tile: Tile,
    /// The points for each visit. Of the two ends of a teleport, one has the point.
    pub(super) points: i32,
    /// How often a route can be in it, boxes aside; 0 in a dead end.
    pub(super) capacity: u8,
    /// The other end, if it is a teleport.
    pub(super) twin: Option<NodeId>,
    /// The nodes that a route can step to from it.
    pub(super) neighbours: Vec<NodeId>,
}

/// The map of one search.
pub(super) struct Terrain<'a> {
    graph: &'a Graph,
    sites: Vec<Site>,
    pub(super) hero: NodeId,
    pub(super) finish: NodeId,
    pub(super) key: Option<NodeId>,
    /// Where the boxes start.
    pub(super) boxes: Vec<NodeId>,
}

impl<'a> Terrain<'a> {
    /// The terrain of a `game` and its `graph`.
    pub(super) fn new(graph: &'a Graph, game: &Game) -> Self {
        let hero = graph.node_at(game.hero()).unwrap_or_default();
        let usable = usable_edges(graph, game);
        let site = |number: usize| {
            let node = &graph.nodes[number];
            let (tile, twin) = (game.tile(node.at), graph.twin_of(number));
            let edges = node
                .edges
                .iter()
                .filter(|edge| usable[edge.index] && Some(edge.to) != twin);
            let neighbours = Vec::from_iter(edges.map(|edge| edge.to as NodeId));
            let is_end = number == hero || matches!(tile, Tile::Teleport | Tile::Finish);
            let capacity = visits_left(graph, game, number) as u8 + u8::from(is_end);
            Site {
                tile,
                points: if twin > Some(number) { 0 } else { node.points },
                capacity: if neighbours.is_empty() { 0 } else { capacity },
                twin: twin.map(|twin| twin as NodeId),
                neighbours,
            }
        };
        Self {
            graph,
            sites: (0..graph.hub()).map(site).collect(),
            hero: hero as NodeId,
            finish: graph.finish as NodeId,
            key: graph.key.map(|key| key as NodeId),
            boxes: game
                .boxes()
                .iter()
                .filter_map(|&at| graph.node_at(at))
                .map(|node| node as NodeId)
                .collect(),
        }
    }

    /// Every site, in the order of the nodes.
    pub(super) fn sites(&self) -> &[Site] {
        &self.sites
    }

    /// The site of a `node`.
    pub(super) fn site(&self, node: NodeId) -> &Site {
        &self.sites[usize::from(node)]
    }

    /// Where whatever enters a `node` ends up.
    pub(super) fn exit_of(&self, node: NodeId) -> NodeId {
        self.site(node).twin.unwrap_or(node)
    }

    /// The node next to `node`, in a `direction`.
    fn beside(&self, node: NodeId, direction: Direction) -> Option<NodeId> {
        let next = self.graph.beside(usize::from(node), direction)?;
        Some(next as NodeId)
    }

    /// The move `from` a node `to` the next of a route; none between the ends of a teleport.
    fn direction(&self, from: NodeId, to: NodeId) -> Option<Direction> {
        let edges = &self.graph.nodes[usize::from(from)].edges;
        let edge = edges.iter().find(|edge| edge.to == usize::from(to))?;
        (self.site(from).twin != Some(to)).then_some(edge.direction)
    }

    /// The steps between `one` node and an`other` if nothing were in the way.
    pub(super) fn distance(&self, one: NodeId, other: NodeId) -> u8 {
        let [one, other] = [one, other].map(|node| self.graph.nodes[usize::from(node)].at);
        one.x.abs_diff(other.x) + one.y.abs_diff(other.y)
    }

    /// Where a box in a `node` stops if pushed from `behind`, over the nodes that `is_open` allows.
    /// `None` if it cannot move, or would never stop.
    pub(super) fn slide(
        &self,
        behind: NodeId,
        node: NodeId,
        is_open: impl Fn(NodeId) -> bool,
    ) -> Option<NodeId> {
        let direction = self.direction(behind, node)?;
        let carries =
            |next| next != behind && self.site(next).tile != Tile::InvisibleWall && is_open(next);
        let mut at = node;
        // Only a box that goes round through a teleport slides further than this.
        for _ in 0..2 * MAX_SIDE {
            let next = self.beside(at, direction);
            match next.filter(|&next| carries(next) && self.site(next).twin.is_none_or(carries)) {
                Some(next) => at = self.exit_of(next),
                None => return (at != node).then_some(at),
            }
        }
        None
    }

    /// The moves of a `route`.
    pub(super) fn moves(&self, route: &[NodeId]) -> Vec<Direction> {
        let steps = route.windows(2);
        steps
            .filter_map(|step| self.direction(step[0], step[1]))
            .collect()
    }

    /// The route of some legal `moves`.
    pub(super) fn route(&self, moves: &[Direction]) -> Vec<NodeId> {
        let mut route = vec![self.hero];
        for &direction in moves {
            if let Some(next) = self.beside(route[route.len() - 1], direction) {
                route.push(next);
                route.extend(self.site(next).twin);
            }
        }
        route
    }
}

/// For each count of the `graph`, whether it is an edge that some route might cross.
fn usable_edges(graph: &Graph, game: &Game) -> Vec<bool> {
    let mut usable = vec![false; graph.arcs.len()];
    for choices in Choices::on(graph) {
        let narrowed = Limits::new(graph, game, choices).and_then(|mut limits| {
            limits.spread(graph)?;
            reach::prune(graph, &mut limits)?;
            limits.spread(graph)?;
            Ok(limits)
        });
        if let Ok(limits) = narrowed {
            graph
                .edges()
                .for_each(|edge| usable[edge] |= limits.most[edge] > 0);
        }
    }
    usable
}
