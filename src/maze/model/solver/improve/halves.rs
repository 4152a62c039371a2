//! A route that is cut in two, and the rotations that move its loose ends over it.

use super::terrain::NodeId;

/// How many nodes are gone over at once, so that the work compiles to vector instructions.
pub(super) const CHUNK: usize = 32;

/// A half of a route.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Half {
    /// The one that starts at the hero.
    #[default]
    Front,
    /// The one that starts at the finish.
    Back,
}

impl Half {
    /// The half that this is not.
    pub(super) fn other(self) -> Self {
        match self {
            Self::Front => Self::Back,
            Self::Back => Self::Front,
        }
    }
}

/// The two halves. Each has its loose end last, and is never empty once cut.
#[derive(Default)]
pub(super) struct Halves([Vec<NodeId>; 2]);

/// A way to join a loose end to a node of the route, which parts beside that node.
///
/// It reverses the stretch from there to the cut, so no loop is left adrift.
#[derive(Clone, Copy)]
pub(super) struct Rotation {
    /// The half that holds the node, and whose end is next to it afterwards.
    pub(super) half: Half,
    /// The place in that half where the stretch starts.
    start: usize,
}

impl Halves {
    /// Takes the halves of a `route` that is cut before a `place`.
    pub(super) fn cut(&mut self, route: &[NodeId], place: usize) {
        let [front, back] = &mut self.0;
        front.clear();
        front.extend_from_slice(&route[..place]);
        back.clear();
        back.extend_from_slice(&route[place..]);
        back.reverse();
    }

    /// Writes the halves into one `route`.
    pub(super) fn join(&self, route: &mut Vec<NodeId>) {
        let [front, back] = &self.0;
        route.clone_from(front);
        route.extend_from_slice(back);
        route[front.len()..].reverse();
    }

    /// The nodes of a `half`.
    pub(super) fn nodes(&self, half: Half) -> &[NodeId] {
        &self.0[half as usize]
    }

    /// The loose end of a `half`.
    pub(super) fn end(&self, half: Half) -> NodeId {
        let nodes = self.nodes(half);
        nodes[nodes.len() - 1]
    }

    /// Adds a `node` to the end of a `half`.
    pub(super) fn push(&mut self, half: Half, node: NodeId) {
        self.0[half as usize].push(node);
    }

    /// Drops the end of a `half`.
    pub(super) fn pop(&mut self, half: Half) {
        self.0[half as usize].pop();
    }

    /// The rotation from the `moving` end to a `node`, after so many `skips` of its visits.
    pub(super) fn rotation(&self, moving: Half, node: NodeId, mut skips: u8) -> Option<Rotation> {
        if let Some(place) = find(self.nodes(moving), node, &mut skips) {
            return Some(Rotation {
                half: moving,
                start: place + 1,
            });
        }
        let half = moving.other();
        let start = find(self.nodes(half), node, &mut skips)?;
        (start > 0).then_some(Rotation { half, start })
    }

    /// The two nodes that a `rotation` parts.
    pub(super) fn parted_by(&self, rotation: Rotation) -> [NodeId; 2] {
        let nodes = self.nodes(rotation.half);
        [nodes[rotation.start - 1], nodes[rotation.start]]
    }

    /// The stretch that a `rotation` reverses.
    pub(super) fn reversed_by(&self, rotation: Rotation) -> &[NodeId] {
        &self.nodes(rotation.half)[rotation.start..]
    }

    /// Makes a `rotation` from the end of the `moving` half.
    pub(super) fn rotate(&mut self, moving: Half, Rotation { half, start }: Rotation) {
        let [front, back] = &mut self.0;
        let (holder, other) = match half {
            Half::Front => (front, back),
            Half::Back => (back, front),
        };
        if half == moving {
            holder[start..].reverse();
        } else {
            other.extend_from_slice(&holder[start..]);
            holder.truncate(start);
        }
    }
}

/// The last place of a `node` among some `nodes`, after using up the `skips` on later ones.
fn find(nodes: &[NodeId], node: NodeId, skips: &mut u8) -> Option<usize> {
    let mut start = nodes.len();
    for chunk in nodes.rchunks(CHUNK) {
        start -= chunk.len();
        if !chunk.contains(&node) {
            continue;
        }
        for place in (0..chunk.len()).rev().filter(|&place| chunk[place] == node) {
            if *skips == 0 {
                return Some(start + place);
            }
            *skips -= 1;
        }
    }
    None
}
