//! Where a box may yet go, and how far it is from a place where it would cost no points.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};
use std::iter::successors;

use super::graph::{Edge, Graph};
use super::limits::{Impossible, Limits, visits_left};
use super::meter::Meter;
use crate::maze::model::{Direction, Game, MAX_SIDE, Tile};

/// About how many moves it takes to get round a box and push it.
const PUSH: i32 = 6;
/// About how many more it takes to melt a node first, for the box to stop at.
const BRAKE: i32 = 10;
/// The distance to a node with no way to it at present.
const FAR: i32 = 60;
/// The distance when no box has anywhere better to go, which puts a position after all others.
const LAST: i32 = 1000;
/// About how many boxes can be analysed in the time of one pass over the graph.
const BOXES_PER_PASS: usize = 4;

/// What may become of the boxes of a game. It errs only on the side of hope.
pub(super) struct BoxAnalysis<'a> {
    graph: &'a Graph,
    game: &'a Game,
    limits: &'a Limits,
    /// The hero's distance to each node.
    walks: Vec<Option<i32>>,
}

/// The hero's distance to each node, going round the boxes and the nodes that are `closed`.
pub(super) fn walks(
    graph: &Graph,
    game: &Game,
    limits: &Limits,
    mut closed: Vec<bool>,
) -> Vec<Option<i32>> {
    for node in nodes(graph, game) {
        closed[node] = true;
    }
    let mut walks = vec![None; graph.hub()];
    walks[limits.hero] = Some(0);
    let mut pending = VecDeque::from([(limits.hero, 0)]);
    while let Some((node, walk)) = pending.pop_front() {
        for edge in &graph.nodes[node].edges {
            let to = limits.jump(graph, edge.to).unwrap_or(edge.to);
            if limits.most[edge.index] > 0 && walks[to].is_none() && !closed[to] {
                walks[to] = Some(walk + 1);
                pending.push_back((to, walk + 1));
            }
        }
    }
    walks
}

/// The nodes that hold a box.
pub(super) fn nodes(graph: &Graph, game: &Game) -> impl Iterator<Item = usize> {
    game.boxes().iter().filter_map(|&at| graph.node_at(at))
}

impl<'a> BoxAnalysis<'a> {
    /// The analysis of the routes within `limits`.
    pub(super) fn new(graph: &'a Graph, game: &'a Game, limits: &'a Limits) -> Self {
        let walks = walks(graph, game, limits, vec![false; graph.hub()]);
        Self {
            graph,
            game,
            limits,
            walks,
        }
    }

    /// Whether a box in a `node` can never be moved.
    pub(super) fn is_jammed(&self, node: usize) -> bool {
        self.pushes(node)
            .all(|behind| self.slides_to(node, behind.direction.opposite()).is_none())
    }

    /// Whether a box can stay in a `node` for good: the route must not need all of its ice.
    pub(super) fn can_rest(&self, node: usize) -> bool {
        match self.tile(node) {
            Tile::Teleport => !self.limits.teleport,
            _ => self.limits.least[node] < visits_left(self.graph, self.game, node),
        }
    }

    /// About how many moves of pushing are worth doing next, and whether all boxes can stay put.
    ///
    /// Hundreds of boxes take long, so it also fails once the `meter` is stopped.
    pub(super) fn work_left(&self, meter: &mut Meter) -> Result<(i32, bool), Impossible> {
        let (mut needed, mut optional) = (0, None::<i32>);
        for node in nodes(self.graph, self.game) {
            meter.spend(self.graph.hub() / BOXES_PER_PASS);
            if meter.is_stopped() {
                return Err(Impossible);
            }
            let distance = self.distance_to_rest(node);
            if self.can_rest(node) {
                optional = optional.into_iter().chain(distance).min();
            } else {
                needed += distance.ok_or(Impossible)?;
            }
        }
        Ok(match needed {
            0 => (optional.unwrap_or(LAST), true),
            _ => (needed, false),
        })
    }

    /// About how many moves it takes to push the box at `start` to somewhere it can rest.
    fn distance_to_rest(&self, start: usize) -> Option<i32> {
        let mut distances = vec![i32::MAX; self.graph.hub()];
        let mut pending = BinaryHeap::from([Reverse((0, start))]);
        while let Some(Reverse((distance, node))) = pending.pop() {
            if distance > distances[node] {
                continue;
            }
            if distance > 0 && self.can_rest(node) {
                return Some(distance);
            }
            for behind in self.pushes(node) {
                let direction = behind.direction.opposite();
                for (length, stop) in (1..).zip(self.slide(node, direction)) {
                    let next = self.slides_to(stop, direction);
                    let brake = next.filter(|&node| self.tile(node) != Tile::Lock);
                    // The hero's walk is known only for the first push.
                    let approach = match (distance, brake) {
                        (0, None) => self.walks[behind.to].unwrap_or(FAR),
                        (0, Some(brake)) => self.walks[brake].unwrap_or(FAR) + length + BRAKE,
                        (_, None) => 0,
                        (_, Some(_)) => 2 * BRAKE + length,
                    };
                    let chase = if self.can_rest(stop) { 0 } else { length };
                    let total = distance + approach + PUSH + chase;
                    if total < distances[stop] {
                        distances[stop] = total;
                        pending.push(Reverse((total, stop)));
                    }
                }
            }
        }
        None
    }

    /// The edges from a `node` to those from which the hero may step into it.
    pub(super) fn pushes(&self, node: usize) -> impl Iterator<Item = Edge> {
        let edges = self.graph.nodes[node].edges.iter().copied();
        edges.filter(|edge| self.limits.most[edge.index] > 0 && edge.to != self.graph.finish)
    }

    /// The nodes in which a box that is pushed from a `node` may stop.
    pub(super) fn slide(&self, node: usize, direction: Direction) -> impl Iterator<Item = usize> {
        let first = self.slides_to(node, direction);
        // Through a teleport it could go round for ever, but only over the same nodes.
        successors(first, move |&node| self.slides_to(node, direction))
            .take(2 * usize::from(MAX_SIDE))
    }

    /// The next node of a box that slides from a `node`, if the locks were open.
    fn slides_to(&self, node: usize, direction: Direction) -> Option<usize> {
        let next = self.graph.beside(node, direction)?;
        match self.tile(next) {
            Tile::Teleport => self.graph.twin_of(next),
            Tile::Lock => Some(next),
            tile => tile.carries_box().then_some(next),
        }
    }

    /// The tile in a `node`.
    fn tile(&self, node: usize) -> Tile {
        self.game.tile(self.graph.nodes[node].at)
    }
}
