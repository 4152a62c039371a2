//! Plays routes on nodes, many times faster than a game does, to see what order does to them.
//!
//! It only guides the search: a route counts once the game's own rules have played it.

use super::terrain::{NodeId, Terrain};
use crate::maze::model::Tile;

/// One move of a box.
#[derive(Clone, Copy)]
pub(super) struct Push {
    pub(super) from: NodeId,
    pub(super) stop: NodeId,
}

/// The state of the map part of the way along a route.
#[derive(Clone)]
pub(super) struct Replay<'a> {
    terrain: &'a Terrain<'a>,
    /// How many more times each node can be entered.
    entries: Vec<u8>,
    has_box: Vec<bool>,
    pub(super) pushes: Vec<Push>,
    pub(super) has_key: bool,
    pub(super) hero: NodeId,
}

impl<'a> Replay<'a> {
    /// The state before the first move.
    pub(super) fn new(terrain: &'a Terrain<'a>) -> Self {
        let entries = terrain.sites().iter().map(|site| match site.tile {
            Tile::EmptyBlock => u8::MAX,
            Tile::DoubleIce => 2,
            _ => 1,
        });
        let mut replay = Self {
            terrain,
            entries: entries.collect(),
            has_box: vec![false; terrain.sites().len()],
            pushes: Vec::new(),
            has_key: false,
            hero: terrain.hero,
        };
        replay.entries[usize::from(terrain.hero)] -= 1;
        for &node in &terrain.boxes {
            replay.has_box[usize::from(node)] = true;
        }
        replay
    }

    /// The state after a `route` that starts where the hero is, if the rules allow it.
    pub(super) fn after(&self, route: &[NodeId]) -> Option<Self> {
        let mut replay = self.clone();
        let mut rest = route.iter().skip(1);
        while let Some(&node) = rest.next() {
            replay.enter(node)?;
            if replay.hero != node {
                rest.next();
            }
        }
        Some(replay)
    }

    /// Whether there is a box in a `node`.
    pub(super) fn has_box(&self, node: NodeId) -> bool {
        self.has_box[usize::from(node)]
    }

    /// Whether a `node` is neither melted nor locked.
    pub(super) fn is_open(&self, node: NodeId) -> bool {
        self.entries[usize::from(node)] > 0
            && (self.has_key || self.terrain.site(node).tile != Tile::Lock)
    }

    /// Steps into a `node` next to the hero. If that is not allowed, the state is of no more use.
    #[inline]
    pub(super) fn enter(&mut self, node: NodeId) -> Option<()> {
        if !self.is_open(node) {
            return None;
        }
        if self.has_box(node) {
            self.push(node)?;
        }
        self.entries[usize::from(node)] -= 1;
        self.has_key |= self.terrain.key == Some(node);
        self.hero = node;
        if let Some(twin) = self.terrain.site(node).twin {
            self.entries[usize::from(twin)] = 0;
            self.hero = twin;
            return (!self.has_box(twin)).then_some(());
        }
        Some(())
    }

    /// Moves the box in a `node` away from the hero, if it can be moved.
    fn push(&mut self, node: NodeId) -> Option<()> {
        let stop = self.stop_of(self.hero, node)?;
        self.has_box[usize::from(node)] = false;
        self.has_box[usize::from(stop)] = true;
        self.pushes.push(Push { from: node, stop });
        Some(())
    }

    /// Where the box in a `node` would stop if it were pushed from `behind`.
    pub(super) fn stop_of(&self, behind: NodeId, node: NodeId) -> Option<NodeId> {
        self.terrain.slide(behind, node, |next| {
            self.is_open(next) && !self.has_box(next)
        })
    }
}
