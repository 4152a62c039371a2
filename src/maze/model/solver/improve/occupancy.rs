//! What a route and its boxes take up of the map, whatever the order of its nodes.

use super::halves::CHUNK;
use super::replay::{Push, Replay};
use super::terrain::{NodeId, Terrain};
use crate::maze::model::Tile;

/// The marks of a node are bits, so that those of a stretch of the route are quick to gather.
const KEY: u8 = 1;
/// The mark of a lock.
const LOCK: u8 = 2;
/// The mark of a node that a box is pushed out of.
const PUSH: u8 = 4;
/// The mark of a node in which a box is left.
const BOX: u8 = 8;

/// The visits, points and pushes of a route.
#[derive(Clone)]
pub(super) struct Occupancy<'a> {
    terrain: &'a Terrain<'a>,
    visits: Vec<u8>,
    marks: Vec<u8>,
    pushes: Vec<Push>,
    /// How many of the visits are to locks.
    locks: usize,
    /// The points of all the visits, that of the hero's first node included.
    points: i32,
}

impl<'a> Occupancy<'a> {
    /// The occupancy of a `route` that comes to this `end`.
    pub(super) fn new(terrain: &'a Terrain<'a>, route: &[NodeId], end: &Replay) -> Self {
        let marks = terrain.sites().iter().map(|site| match site.tile {
            Tile::Key => KEY,
            Tile::Lock => LOCK,
            _ => 0,
        });
        let mut occupancy = Self {
            terrain,
            visits: vec![0; terrain.sites().len()],
            marks: marks.collect(),
            pushes: Vec::new(),
            locks: 0,
            points: 0,
        };
        route.iter().for_each(|&node| occupancy.add(node));
        occupancy.set_boxes(end);
        occupancy
    }

    /// Becomes a copy of an `other`, without allocating.
    pub(super) fn copy_from(&mut self, other: &Self) {
        self.visits.copy_from_slice(&other.visits);
        self.marks.copy_from_slice(&other.marks);
        self.pushes.clone_from(&other.pushes);
        (self.locks, self.points) = (other.locks, other.points);
    }

    /// Takes the pushes and the places of the boxes from the `end` of a replay.
    pub(super) fn set_boxes(&mut self, end: &Replay) {
        for push in &self.pushes {
            self.marks[usize::from(push.from)] &= !(PUSH | BOX);
            self.marks[usize::from(push.stop)] &= !BOX;
        }
        self.pushes.clone_from(&end.pushes);
        for push in &self.pushes {
            self.marks[usize::from(push.from)] |= PUSH;
        }
        for &node in self
            .terrain
            .boxes
            .iter()
            .chain(end.pushes.iter().map(|push| &push.stop))
        {
            self.marks[usize::from(node)] &= !BOX;
            self.marks[usize::from(node)] |= BOX * u8::from(end.has_box(node));
        }
    }

    /// The points of the route.
    pub(super) fn points(&self) -> i32 {
        self.points
    }

    /// How often the route is in a `node`.
    pub(super) fn visits(&self, node: NodeId) -> u8 {
        self.visits[usize::from(node)]
    }

    /// Whether the route pushes any box.
    pub(super) fn has_pushes(&self) -> bool {
        !self.pushes.is_empty()
    }

    /// Whether the route enters any lock.
    pub(super) fn has_locks(&self) -> bool {
        self.locks > 0
    }

    /// Whether a box is left in a `node`.
    pub(super) fn has_box(&self, node: NodeId) -> bool {
        self.marks[usize::from(node)] & BOX != 0
    }

    /// Whether a box is in a `node` at any time.
    pub(super) fn ever_has_box(&self, node: NodeId) -> bool {
        self.marks[usize::from(node)] & (BOX | PUSH) != 0
    }

    /// Whether a `node` can take another visit.
    pub(super) fn is_free(&self, node: NodeId) -> bool {
        self.visits(node) < self.terrain.site(node).capacity
            && !self.has_box(node)
            && !self.has_box(self.terrain.exit_of(node))
    }

    /// Whether a `stretch` can be walked backwards: not with both the key and a lock in it, and
    /// not with a push if it is to `keep_pushes` as they are.
    pub(super) fn can_reverse(&self, stretch: &[NodeId], keep_pushes: bool) -> bool {
        let for_locks = if self.has_locks() { KEY | LOCK } else { 0 };
        let wanted = for_locks
            | if keep_pushes && self.has_pushes() {
                PUSH
            } else {
                0
            };
        let mut found = 0;
        wanted == 0
            || stretch.rchunks(CHUNK).all(|chunk| {
                let marks = chunk.iter().map(|&node| self.marks[usize::from(node)]);
                found |= wanted & marks.fold(0, |all, mark| all | mark);
                matches!(found, 0 | KEY | LOCK)
            })
    }

    /// Counts a visit to a `node`.
    pub(super) fn add(&mut self, node: NodeId) {
        let site = self.terrain.site(node);
        self.visits[usize::from(node)] += 1;
        self.points += site.points;
        self.locks += usize::from(site.tile == Tile::Lock);
    }

    /// Takes back a visit to a `node`, and the push that was made there.
    pub(super) fn remove(&mut self, node: NodeId) {
        let site = self.terrain.site(node);
        self.visits[usize::from(node)] -= 1;
        self.points -= site.points;
        self.locks -= usize::from(site.tile == Tile::Lock);
        let is_undone = |push: &Push| push.from == node && self.has_box(push.stop);
        if self.ever_has_box(node)
            && self.visits(node) == 0
            && let Some(place) = self.pushes.iter().position(is_undone)
        {
            let push = self.pushes.swap_remove(place);
            self.marks[usize::from(push.stop)] &= !BOX;
            self.marks[usize::from(node)] &= !PUSH;
            self.marks[usize::from(node)] |= BOX;
        }
    }

    /// Moves a box by a `push`.
    pub(super) fn add_push(&mut self, push: Push) {
        self.marks[usize::from(push.from)] &= !BOX;
        self.marks[usize::from(push.from)] |= PUSH;
        self.marks[usize::from(push.stop)] |= BOX;
        self.pushes.push(push);
    }
}
