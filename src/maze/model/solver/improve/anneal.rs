//! Simulated annealing of one route: many changes, of which those that lose little are kept.

use super::chain::Chain;
use super::occupancy::Occupancy;
use super::replay::Replay;
use super::terrain::{NodeId, Terrain};
use crate::base::dice::Dice;
use crate::maze::model::solver::meter::Meter;

/// The work of a change besides its steps, each of which is one unit.
const CHANGE_OVERHEAD: usize = 8;
/// How many nodes are replayed in one unit of work.
const REPLAYED_PER_WORK: usize = 24;

/// A route with the points of its nodes.
pub(super) struct ScoredRoute {
    pub(super) nodes: Vec<NodeId>,
    pub(super) points: i32,
}

/// How one route is annealed.
#[derive(Clone, Copy)]
pub(super) struct Schedule {
    pub(super) work: u64,
    /// The mean loss of points that a change is allowed at first. It falls evenly to nothing.
    pub(super) heat: f64,
}

/// The best route met in changing a `route` by a `schedule`; none if that is not legal.
pub(super) fn run(
    terrain: &Terrain,
    mut route: Vec<NodeId>,
    schedule: Schedule,
    meter: &mut Meter,
    dice: &mut Dice,
) -> Option<ScoredRoute> {
    let start = Replay::new(terrain);
    let mut occupancy = Occupancy::new(terrain, &route, &start.after(&route)?);
    let mut chain = Chain::new(terrain, occupancy.clone());
    let mut best = ScoredRoute {
        nodes: route.clone(),
        points: occupancy.points(),
    };
    let mut changed = Vec::new();
    let deadline = meter.work() + schedule.work;
    while !meter.is_past(deadline) {
        let temperature = schedule.heat * (deadline - meter.work()) as f64 / schedule.work as f64;
        // Metropolis's rule, with the loss drawn first so that the chain knows when to stop.
        let loss = -temperature * (1.0 - dice.fraction()).ln();
        chain.cut(&route, dice);
        let has_joined = chain.wander(occupancy.points() - loss as i32, dice);
        meter.spend(chain.steps + CHANGE_OVERHEAD);
        if has_joined {
            chain.halves.join(&mut changed);
        }
        if !has_joined || !settle_boxes(&start, &changed, &mut chain.occupancy, meter) {
            chain.occupancy.copy_from(&occupancy);
            continue;
        }
        std::mem::swap(&mut route, &mut changed);
        occupancy.copy_from(&chain.occupancy);
        if occupancy.points() > best.points {
            best.nodes.clone_from(&route);
            best.points = occupancy.points();
        }
    }
    Some(best)
}

/// Whether the boxes let a `route` through from the `start`. If so, its `occupancy` is updated.
fn settle_boxes(
    start: &Replay,
    route: &[NodeId],
    occupancy: &mut Occupancy,
    meter: &mut Meter,
) -> bool {
    if !occupancy.has_pushes() {
        return true;
    }
    meter.spend(route.len() / REPLAYED_PER_WORK);
    start
        .after(route)
        .map(|end| occupancy.set_boxes(&end))
        .is_some()
}
