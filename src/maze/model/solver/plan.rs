//! A guess at all the pushes of a route, which a search then keeps to.
//!
//! Knowing the pushes tells much: which edges the route crosses, which ice it melts for a box to
//! stop at, and which it leaves for a box to slide over.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::boxes::{self, BoxAnalysis};
use super::graph::{Edge, Graph};
use super::limits::{Impossible, Limits, visits_left};
use super::search::Search;
use crate::maze::model::{Direction, Game, Tile};

/// What a push costs a plan, as does each block melted for a box to stop at.
const TOLL: i32 = 10;
/// How much dearer a stop gets each time that it is planned.
const WEAR: i32 = 2;

/// One push of a box.
#[derive(Clone)]
pub(super) struct Push {
    /// From the box to where the hero stands.
    behind: Edge,
    /// The nodes that the box slides through after its first, the last of which it stops in.
    slide: Vec<usize>,
    pub(super) stop: usize,
    /// The node to melt first, or the box would slide on.
    brake: Option<usize>,
}

/// Pushes that leave the box at `start` in a node that `is_goal`: few of them, but others each time.
pub(super) fn choose(
    search: &mut Search,
    analysis: &BoxAnalysis,
    start: usize,
    is_goal: &mut dyn FnMut(&mut Search, usize) -> bool,
) -> Option<Vec<Push>> {
    let graph = search.graph;
    let jitters: Vec<_> = (0..2 * graph.hub())
        .map(|_| search.jitter(TOLL as u16))
        .collect();
    let mut costs = vec![i32::MAX; 2 * graph.hub()];
    // Dijkstra's search, whose queue holds costs and the numbers of `plans`.
    let mut pending = BinaryHeap::from([Reverse((0, 0))]);
    let mut plans: Vec<Vec<Push>> = vec![Vec::new()];
    while let Some(Reverse((cost, number))) = pending.pop() {
        let plan = std::mem::take(&mut plans[number]);
        let node = plan.last().map_or(start, |push| push.stop);
        let arrival = plan.last().map(|push| state(node, push.behind.direction));
        match arrival {
            Some(arrival) if cost > costs[arrival] => continue,
            Some(_) if analysis.can_rest(node) && is_goal(search, node) => {
                for push in &plan {
                    search.wear[state(push.stop, push.behind.direction)] += WEAR;
                }
                return Some(plan);
            }
            _ => {}
        }
        // A box turns between pushes.
        for behind in analysis
            .pushes(node)
            .filter(|edge| arrival != Some(state(node, edge.direction)))
        {
            let slide: Vec<_> = analysis.slide(node, behind.direction.opposite()).collect();
            for (place, &stop) in slide.iter().enumerate() {
                let ahead = slide.get(place + 1).copied();
                let Some((brake, toll)) = braking(graph, search.game, ahead) else {
                    continue;
                };
                let next = state(stop, behind.direction);
                let cost = cost + TOLL + toll + jitters[next] + search.wear[next];
                if cost < costs[next] {
                    costs[next] = cost;
                    let slide = slide[..=place].to_vec();
                    pending.push(Reverse((cost, plans.len())));
                    let push = Push {
                        behind,
                        slide,
                        stop,
                        brake,
                    };
                    plans.push([&plan[..], &[push]].concat());
                }
            }
        }
    }
    None
}

/// The number of a box's state: its `node`, and whether it came there along a column or a row.
fn state(node: usize, way: Direction) -> usize {
    2 * node + usize::from(matches!(way, Direction::Left | Direction::Right))
}

/// What stops a box short of the node `ahead`: the node to melt, if any, and the toll for that.
/// `None` if nothing can.
fn braking(graph: &Graph, game: &Game, ahead: Option<usize>) -> Option<(Option<usize>, i32)> {
    match ahead.map(|node| game.tile(graph.nodes[node].at)) {
        None | Some(Tile::Lock) => Some((None, 0)),
        Some(tile) if tile.blocks() > 0 => Some((ahead, TOLL * tile.blocks().cast_signed())),
        Some(_) => None,
    }
}

/// Narrows the `limits` to the routes that cross the edges and melt the ice that `pushes` need.
pub(super) fn impose(
    graph: &Graph,
    game: &Game,
    limits: &mut Limits,
    pushes: &[Push],
) -> Result<(), Impossible> {
    for push in pushes {
        limits.narrow(graph, push.behind.index, 1, i16::MAX)?;
        if let Some(brake) = push.brake {
            limits.narrow(graph, brake, visits_left(graph, game, brake), i16::MAX)?;
        }
    }
    pushes
        .last()
        .map_or(Ok(()), |last| spare(graph, game, limits, last.stop))
}

/// Narrows the `limits` to the routes that leave ice in a `node` for a box to rest on.
pub(super) fn spare(
    graph: &Graph,
    game: &Game,
    limits: &mut Limits,
    node: usize,
) -> Result<(), Impossible> {
    limits.narrow(graph, node, 0, (visits_left(graph, game, node) - 1).max(0))
}

impl Push {
    /// Whether its edge is among the `crossings` left, and its slide has not melted.
    pub(super) fn is_possible(&self, graph: &Graph, game: &Game, crossings: &[i16]) -> bool {
        let bears = |&node: &usize| {
            visits_left(graph, game, node) > 0
                || graph.twin_of(node).is_some()
                || node == graph.finish
        };
        crossings[self.behind.index] > 0 && self.slide.iter().all(bears)
    }
}

/// About how many moves it takes to make the `pushes`, if they can still be made.
pub(super) fn distance(
    graph: &Graph,
    game: &Game,
    limits: &Limits,
    pushes: &[Push],
) -> Result<i32, Impossible> {
    /// More than the walk to any one task usually takes, so that each task done is progress.
    const TASK: i32 = 25;
    let Some(next) = pushes.first() else {
        return Ok(0);
    };
    if !pushes
        .iter()
        .all(|push| push.is_possible(graph, game, &limits.most))
    {
        return Err(Impossible);
    }
    let mut closed = vec![false; graph.hub()];
    for &node in pushes.iter().flat_map(|push| &push.slide) {
        closed[node] = visits_left(graph, game, node) == 1;
    }
    let walks = boxes::walks(graph, game, limits, closed);
    let melting = |push: &Push| {
        let tile = game.tile(graph.nodes[push.brake?].at);
        Some(tile.blocks().cast_signed())
    };
    let tasks: i32 = pushes
        .iter()
        .map(|push| 1 + melting(push).unwrap_or(0))
        .sum();
    let to_push = walks[next.behind.to].ok_or(Impossible)?;
    let walk = match next.brake {
        Some(brake) if melting(next) > Some(0) => walks[brake].ok_or(Impossible)?,
        _ => to_push,
    };
    Ok(TASK * tasks + walk)
}
