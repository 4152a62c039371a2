//! One change to a route: it is cut, and its loose ends wander until they meet again.
//!
//! An end steps onto free ice, pushes a box, backs off, or steps onto the route itself by a
//! rotation. Rotations cost no points, so an end can travel far to fetch ice that was missed.

use super::halves::{Half, Halves};
use super::occupancy::Occupancy;
use super::replay::Push;
use super::terrain::{NodeId, Terrain};
use crate::base::dice::Dice;
use crate::maze::model::Tile;

/// How many places are tried for a cut beside free ice.
const CUT_TRIES: usize = 4;
/// The steps allowed to the shortest chains.
const MIN_STEPS: f64 = 20.0;
/// The steps allowed to the longest.
const MAX_STEPS: f64 = 2000.0;
/// The steps added each time that a chain has more points than ever.
const BONUS_STEPS: usize = 10;
/// A chain is given up when short by this many points, and one more for each ten steps allowed.
const MAX_SHORTFALL: usize = 20;
/// The weight of a step onto ice that earns points, where that of a rotation is 1.
const EXTEND_WEIGHT: f64 = 15.0;
/// The weight of a push.
const PUSH_WEIGHT: f64 = 5.0;
/// The weight of backing off.
const RETRACT_WEIGHT: f64 = 0.15;
/// How much likelier a step is if it takes a homing end nearer to the other.
const HOMING_PULL: f64 = 5.0;
/// The chance in each homing step that the other end takes over.
const SWAP_CHANCE: f64 = 0.15;
/// The chance that an end backs off when its step is refused, which gets it out of a corner.
const GIVE_WAY_CHANCE: f64 = 0.1;

/// A route that is cut in two. It keeps the key ahead of the locks, but only guesses at boxes.
pub(super) struct Chain<'a> {
    terrain: &'a Terrain<'a>,
    pub(super) halves: Halves,
    pub(super) occupancy: Occupancy<'a>,
    /// The half whose end takes the next step.
    moving: Half,
    /// The node that each end has just parted from, or been refused. It is not tried next.
    avoided: [Option<NodeId>; 2],
    /// Whether no push may be turned round, not even to be turned back by a later step.
    keeps_pushes: bool,
    /// The steps taken since the cut.
    pub(super) steps: usize,
}

impl<'a> Chain<'a> {
    /// A chain for a route with this `occupancy`. It has yet to be cut.
    pub(super) fn new(terrain: &'a Terrain<'a>, occupancy: Occupancy<'a>) -> Self {
        Self {
            terrain,
            halves: Halves::default(),
            occupancy,
            moving: Half::Front,
            avoided: [None; 2],
            keeps_pushes: true,
            steps: 0,
        }
    }

    /// Cuts the `route` of its occupancy at random, by preference beside free ice or a box.
    pub(super) fn cut(&mut self, route: &[NodeId], dice: &mut Dice) {
        let mut place = 0;
        for _ in 0..CUT_TRIES {
            place = (dice.fraction() * route.len() as f64) as usize;
            let mut neighbours = self.terrain.site(route[place]).neighbours.iter();
            if neighbours.any(|&node| self.occupancy.is_free(node) || self.occupancy.has_box(node))
            {
                break;
            }
        }
        let is_front = place == 0 || (place + 1 < route.len() && dice.flip());
        self.moving = if is_front { Half::Front } else { Half::Back };
        place += usize::from(is_front);
        // The ends of a teleport are never parted.
        place += usize::from(self.terrain.site(route[place - 1]).twin == Some(route[place]));
        self.halves.cut(route, place);
        self.avoided = [Some(route[place]), Some(route[place - 1])];
        self.keeps_pushes = dice.flip();
        self.steps = 0;
    }

    /// Moves the ends until they can join with at `least` these points, and says whether they did.
    pub(super) fn wander(&mut self, least: i32, dice: &mut Dice) -> bool {
        // Most chains are short, as those succeed most often. A few cross the map.
        let length = (MIN_STEPS / (dice.fraction() + MIN_STEPS / MAX_STEPS)) as usize;
        let hopeless = least - (MAX_SHORTFALL + length / 10) as i32;
        let (mut limit, mut top) = (length, self.occupancy.points());
        while self.steps < limit && self.occupancy.points() >= hopeless {
            self.steps += 1;
            let is_homing = self.steps > length / 2;
            if is_homing && dice.fraction() < SWAP_CHANCE {
                self.moving = self.moving.other();
            }
            self.step(is_homing, dice);
            let points = self.occupancy.points();
            if points >= least && self.can_join() {
                return true;
            }
            if points > top {
                top = points;
                limit += BONUS_STEPS;
            }
        }
        false
    }

    /// Whether the ends are neighbours.
    fn can_join(&self) -> bool {
        let neighbours = &self.terrain.site(self.halves.end(Half::Front)).neighbours;
        neighbours.contains(&self.halves.end(Half::Back))
    }

    /// Moves an end by a random step, which is likelier towards the other if it `is_homing`.
    fn step(&mut self, is_homing: bool, dice: &mut Dice) {
        let end = self.halves.end(self.moving);
        let home = self.halves.end(self.moving.other());
        let distance = self.terrain.distance(end, home);
        let mut options = [(0.0, end); 4];
        let mut total = 0.0;
        for (option, &node) in options.iter_mut().zip(&self.terrain.site(end).neighbours) {
            let is_nearer = is_homing && self.terrain.distance(node, home) < distance;
            total += self.weight(node) * if is_nearer { HOMING_PULL } else { 1.0 };
            *option = (total, node);
        }
        let choice = dice.fraction() * (total + RETRACT_WEIGHT);
        let Some(&(_, node)) = options.iter().find(|(bound, _)| choice < *bound) else {
            return self.retract();
        };
        let (visits, is_free) = (self.occupancy.visits(node), self.occupancy.is_free(node));
        // An empty block is nearly always free, but another visit to it earns nothing.
        let step = if is_free && (visits == 0 || self.terrain.site(node).points > 0 || dice.flip())
        {
            self.extend(node)
        } else if visits > 0 {
            self.rotate(node, dice)
        } else {
            self.push(node)
        };
        if step.is_none() {
            self.avoided[self.moving as usize] = Some(node);
            if dice.fraction() < GIVE_WAY_CHANCE {
                self.retract();
            }
        }
    }

    /// How likely the moving end is to step into a `node` beside it.
    fn weight(&self, node: NodeId) -> f64 {
        let nodes = self.halves.nodes(self.moving);
        if Some(node) == self.avoided[self.moving as usize] {
            0.0
        } else if self.occupancy.is_free(node) {
            if self.terrain.site(node).points > 0 {
                EXTEND_WEIGHT
            } else {
                1.0
            }
        } else if self.occupancy.visits(node) > 0 {
            f64::from(nodes.iter().rev().nth(1) != Some(&node))
        } else if self.moving == Half::Front && self.occupancy.has_box(node) {
            PUSH_WEIGHT
        } else {
            0.0
        }
    }

    /// Whether the hero has been in a `node` by the time that it gets to the cut.
    fn is_in_front(&self, node: NodeId) -> bool {
        self.occupancy.visits(node) > 0 && self.halves.nodes(Half::Front).contains(&node)
    }

    /// Whether a `node` is a lock that is still shut at the cut.
    fn is_locked(&self, node: NodeId) -> bool {
        self.terrain.site(node).tile == Tile::Lock
            && !self.terrain.key.is_some_and(|key| self.is_in_front(key))
    }

    /// Adds a free `node` to the moving end, unless it is locked.
    fn extend(&mut self, node: NodeId) -> Option<()> {
        if self.is_locked(node) {
            return None;
        }
        for node in [node].into_iter().chain(self.terrain.site(node).twin) {
            self.halves.push(self.moving, node);
            self.occupancy.add(node);
        }
        self.avoided[self.moving as usize] = None;
        Some(())
    }

    /// Steps into a `node` with a box, if that would come to rest clear of the route.
    fn push(&mut self, node: NodeId) -> Option<()> {
        let is_open = |node| {
            let has_melted =
                self.terrain.site(node).tile != Tile::EmptyBlock && self.is_in_front(node);
            !self.occupancy.ever_has_box(node) && !has_melted && !self.is_locked(node)
        };
        let stop = self
            .terrain
            .slide(self.halves.end(Half::Front), node, is_open)?;
        if self.occupancy.visits(stop) > 0 || self.terrain.site(node).twin.is_some() {
            return None;
        }
        self.occupancy.add_push(Push { from: node, stop });
        self.extend(node)
    }

    /// Drops the moving end, unless that is all of its half, or the key to locks on the route.
    fn retract(&mut self) {
        let end = self.halves.end(self.moving);
        let is_needed = self.terrain.key == Some(end) && self.occupancy.has_locks();
        self.avoided[self.moving as usize] = None;
        if is_needed || self.halves.nodes(self.moving).len() == 1 {
            return;
        }
        for node in [end].into_iter().chain(self.terrain.site(end).twin) {
            self.halves.pop(self.moving);
            self.occupancy.remove(node);
            self.avoided[self.moving as usize] = Some(node);
        }
    }

    /// Joins the moving end to a `node` of the route, and goes on with the end that comes loose.
    fn rotate(&mut self, node: NodeId, dice: &mut Dice) -> Option<()> {
        let skips = match self.occupancy.visits(node) {
            1 => 0,
            visits => dice.roll(0..=visits - 1),
        };
        let rotation = self.halves.rotation(self.moving, node, skips)?;
        let [one, other] = self.halves.parted_by(rotation);
        let stretch = self.halves.reversed_by(rotation);
        if self.terrain.site(one).twin == Some(other)
            || !self.occupancy.can_reverse(stretch, self.keeps_pushes)
        {
            return None;
        }
        self.halves.rotate(self.moving, rotation);
        if rotation.half != self.moving {
            // The end that stood still has changed halves.
            self.avoided.swap(0, 1);
            self.moving = rotation.half;
        }
        self.avoided[self.moving as usize] = Some(node);
        Some(())
    }
}
