//! The best counts within some limits, joined up or not, as a minimum-cost flow.
//!
//! An edge carries one unit for each crossing, and a cell's arc two for each visit. Each unit
//! through a cell earns its points, so gains are twice the score. The flow and its prices are
//! kept from one set of limits to the next, where a few short paths usually repair them.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use super::board::Board;
use super::limits::{Impossible, Limits};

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

/// The units that an `arc` must carry, and those that it can.
fn range(board: &Board, limits: &Limits, arc: usize) -> (i16, i16) {
    let scale = if arc < board.hub() { 2 } else { 1 };
    (scale * limits.least[arc], scale * limits.most[arc])
}

impl Flow {
    /// A flow that carries nothing.
    pub(super) fn new(board: &Board) -> Self {
        Self {
            units: vec![0; board.arcs.len()],
            prices: vec![0; board.hub() + 1],
        }
    }

    /// The least that one more unit along an `arc` would lose; if negative, one unit fewer.
    pub(super) fn cost(&self, board: &Board, arc: usize) -> i32 {
        let (tail, head) = board.arcs[arc];
        let points = if arc < board.hub() {
            board.cells[arc].points
        } else {
            0
        };
        self.prices[tail] - self.prices[head] - points
    }

    /// Makes it the best flow within the `limits`, and gives its gain.
    pub(super) fn repair(
        &mut self,
        board: &Board,
        limits: &Limits,
        paths: &mut Paths,
    ) -> Result<i32, Impossible> {
        let hub = board.hub();
        let mut excess = vec![0_i32; hub + 1];
        for (arc, &(tail, head)) in board.arcs.iter().enumerate() {
            let (least, most) = range(board, limits, arc);
            let cost = self.cost(board, arc);
            if cost > 0 || self.units[arc] < least {
                self.units[arc] = least;
            }
            if cost < 0 || self.units[arc] > most {
                self.units[arc] = most;
            }
            let units = i32::from(self.units[arc] + if arc < hub { limits.ends[arc] } else { 0 });
            excess[tail] -= units;
            excess[head] += units;
        }
        for source in 0..=hub {
            while excess[source] > 0 {
                let sink = paths.search(board, limits, self, source, true, |node, _| {
                    excess[node] < 0
                });
                let mut node = sink.ok_or(Impossible)?;
                self.reprice(paths, paths.distance[node], 1);
                excess[source] -= 1;
                excess[node] += 1;
                while node != source {
                    let arc = paths.via[node];
                    let (tail, head) = board.arcs[arc];
                    self.units[arc] += if head == node { 1 } else { -1 };
                    node = tail + head - node;
                }
            }
        }
        let cells = board.cells.iter().zip(&self.units);
        Ok(cells
            .map(|(cell, &units)| cell.points * i32::from(units))
            .sum())
    }

    /// Moves the prices as far as they go one way, up to `slack`, which makes [`Self::cost`] exact
    /// for the cells of one colour.
    pub(super) fn stretch(
        &mut self,
        board: &Board,
        limits: &Limits,
        paths: &mut Paths,
        forwards: bool,
        slack: i32,
    ) {
        paths.search(board, limits, self, board.hub(), forwards, |_, distance| {
            distance > slack
        });
        self.reprice(paths, slack + 1, if forwards { 1 } else { -1 });
    }

    /// Makes free the shortest paths of the last search, up to a `horizon`.
    fn reprice(&mut self, paths: &Paths, horizon: i32, sign: i32) {
        for &node in &paths.reached {
            if paths.distance[node] < horizon {
                self.prices[node] += sign * (paths.distance[node] - horizon);
            }
        }
    }
}

impl Paths {
    /// Buffers for a `board`.
    pub(super) fn new(board: &Board) -> Self {
        Self {
            distance: vec![i32::MAX; board.hub() + 1],
            via: vec![0; board.hub() + 1],
            reached: Vec::new(),
            near: VecDeque::new(),
            far: BinaryHeap::new(),
        }
    }

    /// The nearest node that `is_goal` at its distance: from `source` if `forwards`, or else to it.
    fn search(
        &mut self,
        board: &Board,
        limits: &Limits,
        flow: &Flow,
        source: usize,
        forwards: bool,
        is_goal: impl Fn(usize, i32) -> bool,
    ) -> Option<usize> {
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
                let (least, most) = range(board, limits, arc);
                let adds = (board.arcs[arc].0 == node) == forwards;
                if flow.units[arc] != if adds { most } else { least } {
                    self.reach(to, arc, distance, flow.cost(board, arc).abs());
                }
            };
            if node == board.hub() {
                (0..node).for_each(|cell| follow(cell, cell));
            } else {
                for link in &board.cells[node].links {
                    follow(link.edge, link.to);
                }
                follow(node, board.hub());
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
