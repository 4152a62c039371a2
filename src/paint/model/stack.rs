//! The shapes of a drawing in their order, and the identity of each.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::shape::Shape;

/// Which shape of a drawing is meant, however it is changed or restacked.
///
/// Only a [`ShapeStack`] makes them. They are not saved, and mean nothing in another drawing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct ShapeId(u64);

/// Some shapes of a drawing. The set's own order is not that of the stack.
pub(crate) type ShapeIds = BTreeSet<ShapeId>;

/// A shape with its id.
pub(crate) type ShapeEntry = (ShapeId, Arc<Shape>);

/// Taking out more shapes than this one by one is slower than stacking the rest anew.
const FEW: usize = 32;

/// Shapes from the bottom to the top, each under an id that no other of them has.
///
/// An index is a height in the stack, and holds only until the stack changes. A clone shares
/// the shapes. Finding shapes by id takes a pass over them all, so those calls take many at once.
#[derive(Clone, Debug, Default)]
pub(crate) struct ShapeStack {
    entries: imbl::Vector<ShapeEntry>,
    /// It never goes down, so a new shape does not inherit the id of a removed one.
    next_id: u64,
}

impl ShapeStack {
    /// How many shapes there are.
    pub(crate) fn len(&self) -> usize {
        self.entries.len()
    }

    /// Whether there are none.
    pub(crate) fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// The shapes, from the bottom.
    pub(crate) fn iter(&self) -> impl DoubleEndedIterator<Item = &Arc<Shape>> + ExactSizeIterator {
        self.entries.iter().map(|(_, shape)| shape)
    }

    /// The shapes with their ids, from the bottom.
    pub(crate) fn entries(&self) -> impl DoubleEndedIterator<Item = &ShapeEntry> {
        self.entries.iter()
    }

    /// The shape at `index`.
    pub(crate) fn get(&self, index: usize) -> Option<&Arc<Shape>> {
        self.entry(index).map(|(_, shape)| shape)
    }

    /// The shape at `index`, with its id.
    pub(crate) fn entry(&self, index: usize) -> Option<&ShapeEntry> {
        self.entries.get(index)
    }

    /// The id of the shape at `index`.
    pub(crate) fn id_at(&self, index: usize) -> Option<ShapeId> {
        self.entry(index).map(|&(id, _)| id)
    }

    /// The ids of the shapes that pass `test`.
    pub(crate) fn ids_where(&self, test: impl Fn(&Shape) -> bool) -> impl Iterator<Item = ShapeId> {
        self.entries()
            .filter(move |(_, shape)| test(shape))
            .map(|&(id, _)| id)
    }

    /// Where the shapes with these `ids` are, from the bottom.
    pub(crate) fn indices_of(&self, ids: &ShapeIds) -> Vec<usize> {
        let found = self
            .entries()
            .enumerate()
            .filter(|(_, (id, _))| ids.contains(id));
        found.map(|(index, _)| index).take(ids.len()).collect()
    }

    /// This stack without its lowest `count` shapes.
    pub(crate) fn skip(&self, count: usize) -> Self {
        Self {
            entries: self.entries.skip(count),
            next_id: self.next_id,
        }
    }

    /// This stack with each shape as `change` makes it, under the id that it has.
    pub(crate) fn map(&self, mut change: impl FnMut(&Arc<Shape>) -> Arc<Shape>) -> Self {
        Self {
            entries: self
                .entries()
                .map(|(id, shape)| (*id, change(shape)))
                .collect(),
            next_id: self.next_id,
        }
    }

    /// Adds `shape` on top, under a new id.
    pub(crate) fn push(&mut self, shape: Arc<Shape>) -> ShapeId {
        self.insert(self.len(), shape)
    }

    /// Adds `shape` at `index`, or on top if that is past the end, under a new id.
    pub(crate) fn insert(&mut self, index: usize, shape: Arc<Shape>) -> ShapeId {
        let id = ShapeId(self.next_id);
        self.next_id += 1;
        self.entries.insert(index.min(self.len()), (id, shape));
        id
    }

    /// Makes the shape at `index`, if there is one, into `shape`. It keeps its id.
    pub(crate) fn set(&mut self, index: usize, shape: Arc<Shape>) {
        if let Some((_, old)) = self.entries.get_mut(index) {
            *old = shape;
        }
    }

    /// Puts each of the `changed` shapes in place of the one with its id, if that is still there.
    pub(crate) fn replace(&mut self, changed: impl IntoIterator<Item = ShapeEntry>) {
        let changed = BTreeMap::from_iter(changed);
        // Only what changes is written to, so that the rest stays shared with the undo history.
        for (index, (id, _)) in self.entries.clone().iter().enumerate() {
            if let Some(shape) = changed.get(id) {
                self.set(index, shape.clone());
            }
        }
    }

    /// Takes out the shapes with these `ids`, and gives them from the top.
    pub(crate) fn remove(&mut self, ids: &ShapeIds) -> Vec<ShapeEntry> {
        if ids.len() > FEW {
            let entries = self.entries().rev().cloned();
            let (removed, kept): (Vec<_>, Vec<_>) = entries.partition(|(id, _)| ids.contains(id));
            self.entries = kept.into_iter().rev().collect();
            return removed;
        }
        let indices = self.indices_of(ids).into_iter().rev();
        indices.map(|index| self.entries.remove(index)).collect()
    }

    /// Gathers the shapes with these `ids`, in their order, above the lowest `count` of the others.
    pub(crate) fn restack(&mut self, ids: &ShapeIds, count: usize) {
        let moved = self.remove(ids);
        let above = self.entries.split_off(count.min(self.len()));
        self.entries.extend(moved.into_iter().rev());
        self.entries.append(above);
    }
}

impl IntoIterator for ShapeStack {
    type Item = Arc<Shape>;
    type IntoIter = std::vec::IntoIter<Arc<Shape>>;

    fn into_iter(self) -> Self::IntoIter {
        Vec::from_iter(self.iter().cloned()).into_iter()
    }
}

impl FromIterator<Arc<Shape>> for ShapeStack {
    fn from_iter<I: IntoIterator<Item = Arc<Shape>>>(shapes: I) -> Self {
        let mut stack = Self::default();
        for shape in shapes {
            stack.push(shape);
        }
        stack
    }
}

impl From<Vec<Arc<Shape>>> for ShapeStack {
    fn from(shapes: Vec<Arc<Shape>>) -> Self {
        shapes.into_iter().collect()
    }
}

impl PartialEq for ShapeStack {
    /// Ids do not count, so a drawing equals the one that its file gives.
    fn eq(&self, other: &Self) -> bool {
        let mut pairs = self.iter().zip(other.iter());
        self.len() == other.len() && pairs.all(|(a, b)| Arc::ptr_eq(a, b) || a == b)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::paint::model::testing::square;

    /// A stack of `count` copies of one shape, and their ids.
    fn copies(count: usize) -> (ShapeStack, Vec<ShapeId>) {
        let shape = Arc::new(square(0., 0., 1.));
        let stack = ShapeStack::from(vec![shape; count]);
        let ids = stack.ids_where(|_| true).collect();
        (stack, ids)
    }

    #[test]
    fn restacking_many_shapes_keeps_their_order_and_that_of_the_rest() {
        let (mut stack, ids) = copies(10_000);
        let (moved, rest): (Vec<_>, Vec<_>) = ids.into_iter().partition(|id| id.0 % 3 == 0);
        stack.restack(&moved.iter().copied().collect(), 4321);
        let expected = [&rest[..4321], &moved, &rest[4321..]].concat();
        assert!(stack.ids_where(|_| true).eq(expected));
    }

    #[test]
    fn the_id_of_a_removed_shape_means_no_other() {
        let (mut stack, ids) = copies(2);
        let gone = ShapeIds::from([ids[1]]);
        stack.remove(&gone);
        stack.push(square(5., 5., 5.).into());
        let before = stack.clone();
        stack.replace([(ids[1], square(9., 9., 9.).into())]);
        stack.remove(&gone);
        assert_eq!(stack, before);
    }
}
