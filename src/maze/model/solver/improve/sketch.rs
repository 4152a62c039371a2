//! Thin routes to the finish by way of random places. Each takes other doors, and so fills up to
//! another score.

use super::replay::Replay;
use super::terrain::{NodeId, Terrain};
use crate::base::dice::Dice;
use crate::maze::model::solver::meter::Meter;

/// The most random places that a sketch goes by.
const MAX_STOPS: u8 = 8;
/// The chance that a sketch goes by the key, and that it goes by a box.
const ERRAND_CHANCE: f64 = 0.7;
/// How many ways can be sought in the time of one pass over the graph.
const WAYS_PER_PASS: usize = 4;
/// The most pushes on the way to one place.
const MAX_PUSHES: usize = 24;

/// The start of a route.
#[derive(Clone)]
struct Sketch<'a> {
    terrain: &'a Terrain<'a>,
    route: Vec<NodeId>,
    replay: Replay<'a>,
}

/// Places for a sketch to go by. The key and a box come early, as they may open up the map.
pub(super) fn random_stops(terrain: &Terrain, dice: &mut Dice) -> Vec<NodeId> {
    let count = dice.roll(0..=MAX_STOPS);
    let anywhere = |_| (dice.fraction() * terrain.sites().len() as f64) as NodeId;
    let mut stops: Vec<_> = (0..count).map(anywhere).collect();
    for errand in terrain.key.into_iter().chain(dice.pick(&terrain.boxes)) {
        if dice.fraction() < ERRAND_CHANCE {
            let place = dice.roll(0..=count / 2) * u8::from(dice.flip());
            stops.insert(usize::from(place), errand);
        }
    }
    stops
}

/// A route by way of those of the `stops` that leave the finish in reach, if it finds one.
pub(super) fn draw(
    meter: &mut Meter,
    terrain: &Terrain,
    stops: &[NodeId],
    dice: &mut Dice,
) -> Option<Vec<NodeId>> {
    let mut sketch = Sketch {
        terrain,
        route: vec![terrain.hero],
        replay: Replay::new(terrain),
    };
    let mut route = sketch.finished(meter, dice);
    for &stop in stops {
        if meter.is_stopped() {
            break;
        }
        let Some(further) = sketch.to(meter, stop, dice) else {
            continue;
        };
        let finished = further.finished(meter, dice);
        // Until the finish is in reach, any stop may be the one that opens the way.
        if finished.is_some() || route.is_none() {
            (sketch, route) = (further, finished);
        }
    }
    route
}

impl Sketch<'_> {
    /// The whole route, if it goes on to the finish: straight there, or else by the key.
    fn finished(&self, meter: &mut Meter, dice: &mut Dice) -> Option<Vec<NodeId>> {
        let finish = self.terrain.finish;
        let whole = self.to(meter, finish, dice).or_else(|| {
            let key = self.terrain.key.filter(|_| !self.replay.has_key)?;
            self.to(meter, key, dice)?.to(meter, finish, dice)
        });
        whole.map(|sketch| sketch.route)
    }

    /// The sketch after going on to a `goal`.
    fn to(&self, meter: &mut Meter, goal: NodeId, dice: &mut Dice) -> Option<Self> {
        let mut sketch = self.clone();
        // A push changes the map, so the way is sought anew after each.
        for _ in 0..MAX_PUSHES {
            meter.spend(self.terrain.sites().len().div_ceil(WAYS_PER_PASS));
            for node in sketch.way_to(goal, dice)? {
                let is_push = sketch.replay.has_box(node);
                sketch.replay.enter(node)?;
                sketch.route.push(node);
                sketch.route.extend(self.terrain.site(node).twin);
                if node == goal {
                    return Some(sketch);
                }
                if is_push {
                    break;
                }
            }
        }
        None
    }

    /// The nodes to enter on a random, fairly short way to a `goal`.
    fn way_to(&self, goal: NodeId, dice: &mut Dice) -> Option<Vec<NodeId>> {
        let (terrain, replay) = (self.terrain, &self.replay);
        // For each node that the hero can get to, where it stood before.
        let mut before = vec![None; terrain.sites().len()];
        let mut pending = vec![replay.hero];
        before[usize::from(replay.hero)] = Some(replay.hero);
        while !pending.is_empty() {
            let from = pending.swap_remove((dice.fraction() * pending.len() as f64) as usize);
            for &node in &terrain.site(from).neighbours {
                let exit = terrain.exit_of(node);
                if before[usize::from(exit)].is_some()
                    || !replay.is_open(node)
                    || (replay.has_box(node) && replay.stop_of(from, node).is_none())
                {
                    continue;
                }
                before[usize::from(exit)] = Some(from);
                if node == goal {
                    let (mut way, mut at) = (Vec::new(), exit);
                    while at != replay.hero {
                        way.push(terrain.exit_of(at));
                        at = before[usize::from(at)]?;
                    }
                    way.reverse();
                    return Some(way);
                }
                if node != terrain.finish {
                    pending.push(exit);
                }
            }
        }
        None
    }
}
