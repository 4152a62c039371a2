//! Where one drawing's shapes look different from another's.

use std::collections::HashMap;
use std::sync::Arc;

use kurbo::Rect;

use super::drawing::Drawing;
use super::stack::{ShapeEntry, ShapeId, ShapeStack};

/// What became of a stack of shapes.
#[derive(Debug, PartialEq)]
pub(crate) struct Changes {
    /// Boxes that cover wherever it looks different.
    pub(crate) boxes: Vec<Rect>,
    /// Whether all that happened is that shapes were added on top.
    pub(crate) are_additions: bool,
}

impl Changes {
    /// The changes from `old` to `new`, which have the same page: to the shapes, and to its picture.
    pub(crate) fn on_page(old: &Drawing, new: &Drawing) -> Self {
        let mut changes = Self::between(&old.shapes, &new.shapes);
        if let (Some(old), Some(new)) = (&old.backdrop, &new.backdrop)
            && !Arc::ptr_eq(old, new)
        {
            changes
                .boxes
                .extend(new.changes_since(old).into_iter().flatten());
            changes.are_additions = false;
        }
        changes
    }

    /// The changes from `old` to `new`.
    fn between(old: &ShapeStack, new: &ShapeStack) -> Self {
        let mut boxes = Vec::new();
        let mut compare = |(old_id, old): &ShapeEntry, (new_id, new): &ShapeEntry| {
            if old_id != new_id {
                boxes.extend([old.painted_bounds(), new.painted_bounds()]);
            } else if !Arc::ptr_eq(old, new) {
                boxes.extend(new.changes_since(old).into_iter().flatten());
            }
        };
        // Most edits leave most of the order alone, and that much needs no looking up.
        let pairs = old.entries().zip(new.entries());
        let in_step = pairs
            .take_while(|(old, new)| old.0 == new.0)
            .inspect(|(old, new)| compare(old, new))
            .count();
        let mut unmatched: HashMap<ShapeId, &ShapeEntry> = old
            .entries()
            .skip(in_step)
            .map(|entry| (entry.0, entry))
            .collect();
        let (kept, added): (Vec<_>, Vec<_>) = new
            .entries()
            .skip(in_step)
            .partition(|(id, _)| unmatched.remove(id).is_some());
        let (removed, were_kept): (Vec<_>, Vec<_>) = old
            .entries()
            .skip(in_step)
            .partition(|(id, _)| unmatched.contains_key(id));
        // A shape that both have, and in the same order among those, is compared with itself.
        for (old, new) in were_kept.into_iter().zip(kept) {
            compare(old, new);
        }
        let are_additions = boxes.is_empty() && in_step == old.len();
        boxes.extend(
            removed
                .iter()
                .chain(&added)
                .map(|(_, shape)| shape.painted_bounds()),
        );
        Self {
            boxes,
            are_additions,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::paint::model::drawing::Drawing;
    use crate::paint::model::testing::{drawing, pass, points, square};
    use crate::paint::model::tools::eraser;

    /// The boxes, and whether they are only additions.
    fn changes(old: &Drawing, new: &Drawing) -> (Vec<Rect>, bool) {
        let changes = Changes::between(&old.shapes, &new.shapes);
        (changes.boxes, changes.are_additions)
    }

    #[test]
    fn only_removed_added_and_reordered_shapes_count_as_changed() {
        let all = drawing([0., 100., 200.].map(|x| square(x, 0., 10.)));
        let bounds = |index: usize| all.shapes[index].painted_bounds();
        let without = |index| all.without_indices(&[index]);
        assert_eq!(changes(&all, &without(0)), (vec![bounds(0)], false));
        assert_eq!(changes(&without(1), &all), (vec![bounds(1)], false));
        assert_eq!(changes(&without(2), &all), (vec![bounds(2)], true));
        let mut swapped = all.clone();
        swapped.shapes.restack(&all.ids_at(&[0]), 1);
        assert_eq!(changes(&all, &swapped).0, [0, 1, 1, 0].map(bounds));
    }

    #[test]
    fn erasing_and_undoing_it_change_only_what_the_eraser_covered() {
        let whole = drawing([square(0., 0., 400.)]);
        let erased = eraser::erase(&whole, &points(&[(100., 0.)]), pass(8.)).unwrap();
        for (boxes, _) in [changes(&whole, &erased), changes(&erased, &whole)] {
            let rounded = Vec::from_iter(boxes.iter().map(|rect| rect.round()));
            assert_eq!(rounded, [Rect::new(96., -4., 104., 4.)]);
        }
    }
}
