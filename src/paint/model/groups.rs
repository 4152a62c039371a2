//! Groups, whose shapes are selected together, and so move and turn as one body.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::drawing::Drawing;
use super::shape::Shape;
use super::stack::ShapeIds;
use super::tags::GroupNumber;

impl Drawing {
    /// What selecting `ids` takes hold of: the rest of their groups too, and nothing that is locked.
    pub(super) fn selectable(&self, ids: ShapeIds) -> ShapeIds {
        let is_plain = |shape: &Arc<Shape>| shape.tags().group.is_none() && !shape.tags().is_locked;
        if ids.is_empty() || self.shapes.iter().all(is_plain) {
            return ids;
        }
        let free = || {
            self.shapes
                .entries()
                .filter(|(_, shape)| !shape.tags().is_locked)
        };
        let chosen = free().filter(|(id, _)| ids.contains(id));
        let groups = BTreeSet::from_iter(chosen.filter_map(|(_, shape)| shape.tags().group));
        free()
            .filter(|(id, shape)| {
                ids.contains(id)
                    || shape
                        .tags()
                        .group
                        .is_some_and(|group| groups.contains(&group))
            })
            .map(|&(id, _)| id)
            .collect()
    }

    /// The numbers that none of its groups has, from the lowest.
    pub(super) fn free_group_numbers(&self) -> impl Iterator<Item = GroupNumber> + use<> {
        let used = BTreeSet::from_iter(self.all_shapes().filter_map(|shape| shape.tags().group));
        (0..).filter(move |number| !used.contains(number))
    }

    /// `copies` as they join this drawing: unlocked, and in groups of their own.
    pub(super) fn adopted(&self, copies: Vec<Arc<Shape>>) -> Vec<Arc<Shape>> {
        let (mut free, mut renumbered) = (None, BTreeMap::new());
        let adopt = |copy: Arc<Shape>| match copy.tags().group {
            None if !copy.tags().is_locked => copy,
            group => {
                let next = || free.get_or_insert_with(|| self.free_group_numbers()).next();
                let group = group.and_then(|old| *renumbered.entry(old).or_insert_with(next));
                Arc::new(copy.tagged(|tags| (tags.group, tags.is_locked) = (group, false)))
            }
        };
        copies.into_iter().map(adopt).collect()
    }
}
