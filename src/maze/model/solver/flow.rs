//! The best counts within some limits, joined up or not, as a minimum-cost flow.
//!
//! An edge carries one unit for each crossing, and a node's arc two for each visit. Each unit
//! through a node earns its points, so gains are twice the score. The flow and its prices are
//! kept from one set of limits to the next, where a few short paths usually repair them.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use super::graph::Graph;
use super::limits::{Impossible, Limits};
use super::meter::Meter;

/// How many nodes a search for a path reaches in one unit of the [`Meter`]'s work.
const REACHED_PER_WORK: usize = 8;

/// A flow, with the prices that show it to be the best.
#[derive(Clone)]
pub(super) struct Flow {
    pub(super) units: Vec<i16>,
    prices: Vec<i32>,
}

/// Dijkstra's search over the arcs with room left. Its buffers serve one search after another.
pub(super) struct Paths {
    distance: Vec<i32>,
    /// The arc that each node was reached by.
    via: Vec<usize>,
    reached: Vec<usize>,
    /// The nodes at the present distance. Most arcs are free, so few nodes need the heap.
    near: VecDeque<usize>,
    far: BinaryHeap<Reverse<(i32, usize)>>,
}

/// Which way a search of [`Paths`] goes: from its source, or back to it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Heading {
    Outwards,
    Inwards,
}

/// The network that a flow runs in.
#[derive(Clone, Copy)]
pub(super) struct Network<'a> {
    pub(super) graph: &'a Graph,
    pub(super) limits: &'a Limits,
}

impl Network<'_> {
    /// The units that an `arc` must carry, and those that it can.
    fn range(self, arc: usize) -> (i16, i16) {
        let each = self.graph.units_each(arc);
        (each * self.limits.least[arc], each * self.limits.most[arc])
    }
}

impl Flow {
    /// A flow that carries nothing.
    pub(super) fn new(graph: &Graph) -> Self {
        Self {
            units: vec![0; graph.arcs.len()],
            prices: vec![0; graph.hub() + 1],
        }
    }

    /// The least that one more unit along an `arc` would lose; if negative, one unit fewer.
    pub(super) fn cost(&self, graph: &Graph, arc: usize) -> i32 {
        let (tail, head) = graph.arcs[arc];
        let points = if graph.is_node(arc) {
            graph.nodes[arc].points
        } else {
            0
        };
        self.prices[tail] - self.prices[head] - points
    }

    /// Makes it the best flow in a `network`, and gives its gain.
    ///
    /// The first flow of a large map takes long, so it also fails once the `meter` is stopped.
    pub(super) fn repair(
        &mut self,
        network: Network,
        paths: &mut Paths,
        meter: &mut Meter,
    ) -> Result<i32, Impossible> {
        let graph = network.graph;
        let mut excess = self.fit(network);
        for source in 0..=graph.hub() {
            while excess[source] > 0 {
                let is_short = |node: usize, _| excess[node] < 0;
                let sink = paths.search(network, self, source, Heading::Outwards, is_short);
                meter.spend(paths.reached.len() / REACHED_PER_WORK);
                let sink = sink.filter(|_| !meter.is_stopped()).ok_or(Impossible)?;
                self.reprice(paths, paths.distance[sink], Heading::Outwards);
                self.send(graph, paths, source, sink);
                excess[source] -= 1;
                excess[sink] += 1;
            }
        }
        let nodes = graph.nodes.iter().zip(&self.units);
        Ok(nodes
            .map(|(node, &units)| node.points * i32::from(units))
            .sum())
    }

    /// Moves the prices as far as they go one way, up to `slack`, which makes [`Self::cost`] exact
    /// for the nodes of one colour.
    pub(super) fn stretch(
        &mut self,
        network: Network,
        paths: &mut Paths,
        heading: Heading,
        slack: i32,
    ) {
        let is_too_far = |_, distance| distance > slack;
        paths.search(network, self, network.graph.hub(), heading, is_too_far);
        self.reprice(paths, slack + 1, heading);
    }

    /// Gives each arc the units that its range and its cost call for, and says how many more then
    /// flow into each node than out of it.
    fn fit(&mut self, network: Network) -> Vec<i32> {
        let Network { graph, limits } = network;
        let mut excess = vec![0; graph.hub() + 1];
        for (arc, &(tail, head)) in graph.arcs.iter().enumerate() {
            let (least, most) = network.range(arc);
            let cost = self.cost(graph, arc);
            if cost > 0 || self.units[arc] < least {
                self.units[arc] = least;
            }
            if cost < 0 || self.units[arc] > most {
                self.units[arc] = most;
            }
            let end = if graph.is_node(arc) {
                limits.ends[arc]
            } else {
                0
            };
            let units = i32::from(self.units[arc] + end);
            excess[tail] -= units;
            excess[head] += units;
        }
        excess
    }

    /// Sends one unit along the path that the last search found from `source` to `sink`.
    fn send(&mut self, graph: &Graph, paths: &Paths, source: usize, sink: usize) {
        let mut node = sink;
        while node != source {
            let arc = paths.via[node];
            let (tail, head) = graph.arcs[arc];
            let (change, before) = if head == node { (1, tail) } else { (-1, head) };
            self.units[arc] += change;
            node = before;
        }
    }

    /// Makes free the shortest paths of the last search, up to a `horizon`.
    fn reprice(&mut self, paths: &Paths, horizon: i32, heading: Heading) {
        let sign = if heading == Heading::Outwards { 1 } else { -1 };
        for &node in &paths.reached {
            if paths.distance[node] < horizon {
                self.prices[node] += sign * (paths.distance[node] - horizon);
            }
        }
    }
}

impl Paths {
    /// Buffers for a `graph`.
    pub(super) fn new(graph: &Graph) -> Self {
        Self {
            distance: vec![i32::MAX; graph.hub() + 1],
            via: vec![0; graph.hub() + 1],
            reached: Vec::new(),
            near: VecDeque::new(),
            far: BinaryHeap::new(),
        }
    }

    /// The nearest node that `is_goal` at its distance from `source`, or to it.
    fn search(
        &mut self,
        network: Network,
        flow: &Flow,
        source: usize,
        heading: Heading,
        is_goal: impl Fn(usize, i32) -> bool,
    ) -> Option<usize> {
        let graph = network.graph;
        for node in self.reached.drain(..) {
            self.distance[node] = i32::MAX;
        }
        self.near.clear();
        self.far.clear();
        self.distance[source] = 0;
        self.reached.push(source);
        self.near.push_back(source);
        loop {
            let node = match self.near.pop_front() {
                Some(node) => node,
                None => match self.far.pop()? {
                    Reverse((distance, node)) if distance == self.distance[node] => node,
                    _ => continue,
                },
            };
            let distance = self.distance[node];
            if is_goal(node, distance) {
                return Some(node);
            }
            let mut follow = |arc: usize, to: usize| {
                if self.distance[to] <= distance {
                    return;
                }
                let (least, most) = network.range(arc);
                let adds = (graph.arcs[arc].0 == node) == (heading == Heading::Outwards);
                if flow.units[arc] != if adds { most } else { least } {
                    self.reach(to, arc, distance, flow.cost(graph, arc).abs());
                }
            };
            if node == graph.hub() {
                // A node's arc to the hub has the node's own number.
                (0..graph.hub()).for_each(|to| follow(to, to));
            } else {
                for edge in &graph.nodes[node].edges {
                    follow(edge.index, edge.to);
                }
                follow(node, graph.hub());
            }
        }
    }

    /// Notes that a `node` lies at the end of an `arc` of some `cost`, which starts at `distance`.
    fn reach(&mut self, node: usize, arc: usize, distance: i32, cost: i32) {
        if distance + cost >= self.distance[node] {
            return;
        }
        if self.distance[node] == i32::MAX {
            self.reached.push(node);
        }
        self.distance[node] = distance + cost;
        self.via[node] = arc;
        if cost == 0 {
            self.near.push_back(node);
        } else {
            self.far.push(Reverse((distance + cost, node)));
        }
    }
}
