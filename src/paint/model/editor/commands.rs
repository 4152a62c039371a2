//! What the menus and the toolbar do to the drawing.

use std::sync::Arc;

use kurbo::{Affine, Rect, Shape as _, Vec2};

use super::stacking::Stacking;
use super::{EditKind, Editor};
use crate::paint::model::drawing::Drawing;
use crate::paint::model::figure::Figure;
use crate::paint::model::polygon;
use crate::paint::model::selection_frame::SelectionFrame;
use crate::paint::model::shape::Shape;
use crate::paint::model::stack::{ShapeEntry, ShapeIds};
use crate::paint::model::style::Restyle;
use crate::paint::model::tools::{Preview, Tool};

/// The most boxes that stand for the selection, in finding what it overlaps.
const MAX_BOXES: usize = 100;

impl Editor {
    /// Adds a ready-made `figure` in the middle of `visible`, at a size that suits it, selected.
    pub(crate) fn insert(&mut self, figure: Figure, visible: Rect) {
        self.set_tool(Tool::Select);
        let shape = Shape::new(figure, self.pen);
        let scale = 0.36 * visible.size().min_side() / shape.bounds().area().sqrt();
        self.paste(&[Arc::new(placed(&shape, scale, visible))], visible);
    }

    /// Adds copied `shapes` where they were, or in the middle of `visible` if that does not show.
    pub(crate) fn paste(&mut self, shapes: &[Arc<Shape>], visible: Rect) {
        self.set_tool(Tool::Select);
        let (Some(frame), Some(first)) = (SelectionFrame::around(shapes), shapes.first()) else {
            return;
        };
        let mut by = if visible.contains(frame.bounds.center()) {
            Vec2::ZERO
        } else {
            visible.center() - frame.bounds.center()
        };
        // A copy that lay exactly on another would seem not to have come.
        for _ in 0..100 {
            let bounds = first.transformed(Affine::translate(by.round())).bounds();
            let lies_on = |shape: &Shape| {
                (shape.bounds().origin() - bounds.origin()).hypot() < 0.5
                    && (shape.bounds().size() - bounds.size()).to_vec2().hypot() < 0.5
            };
            if self.edited_drawing().topmost(lies_on).is_none() && !self.is_unmoved_part(first, by)
            {
                break;
            }
            by += Vec2::splat(20.0 * self.drawing().size.unit());
        }
        // A picture that lay between pixels would be blurred.
        let moved = shapes
            .iter()
            .map(|shape| shape.transformed(Affine::translate(by.round())));
        self.add(Vec::from_iter(
            moved.map(|shape| self.sharing_picture(shape)),
        ));
    }

    /// Whether `shape`, moved `by`, is a part of the page's picture that would lie where it came from.
    fn is_unmoved_part(&self, shape: &Shape, by: Vec2) -> bool {
        let drawing = self.drawing();
        let centre = shape.bounds().center();
        drawing.backdrop.as_ref().is_some_and(|backdrop| {
            by == Vec2::ZERO
                && shape.transform() == backdrop.transform()
                && shape.figure().picture() == drawing.page_picture()
                && !backdrop.is_erased_at(centre)
        })
    }

    /// Adds a copy of the selection beside it.
    pub(crate) fn duplicate(&mut self, visible: Rect) {
        self.finish();
        self.paste(&self.selected(), visible);
    }

    /// Takes away the selected shapes.
    pub(crate) fn delete(&mut self) {
        self.finish();
        self.apply(Preview::Removed(self.selection().clone()));
    }

    /// Selects every shape, or else all of the page's picture.
    pub(crate) fn select_all(&mut self) {
        self.set_tool(Tool::Select);
        if self.drawing().shapes.is_empty() && self.drawing().backdrop.is_some() {
            return self.select_part(&self.drawing().size.rect().to_path(0.0));
        }
        self.select(self.drawing().shapes.ids_where(|_| true).collect());
    }

    /// Selects the shape above the selected ones, or the one below, going round at the ends and past
    /// what is locked.
    pub(crate) fn select_next(&mut self, way: Stacking) {
        self.set_tool(Tool::Select);
        self.put_part_back();
        let (shapes, selected) = (&self.drawing().shapes, self.selected_indices());
        let count = shapes.len();
        let mut round = (1..=count).map(|step| match way {
            Stacking::Raise => (selected.last().unwrap_or(&(count - 1)) + step) % count,
            Stacking::Lower => (selected.first().unwrap_or(&0) + count - step) % count,
        });
        let next = round.find(|&index| {
            shapes
                .get(index)
                .is_some_and(|shape| !shape.tags().is_locked)
        });
        self.select(ShapeIds::from_iter(
            next.and_then(|index| shapes.id_at(index)),
        ));
    }

    /// Moves the selection past the nearest shape that it overlaps, so the change can be seen.
    pub(crate) fn restack(&mut self, way: Stacking) {
        self.finish();
        let selected = self.selected();
        let rest = self.edited_drawing().without(self.selection()).shapes;
        let indices = self.selected_indices();
        let (Some(&lowest), Some(&highest)) = (indices.first(), indices.last()) else {
            return;
        };
        // A large selection is taken in groups, or each shape would be tried against each other one.
        let groups = selected.chunks(selected.len().div_ceil(MAX_BOXES));
        let boxes: Vec<_> = groups
            .filter_map(|group| polygon::around(group.iter().map(|shape| shape.painted_bounds())))
            .collect();
        let overlaps = |other: &Arc<Shape>| {
            boxes
                .iter()
                .any(|rect| rect.overlaps(other.painted_bounds()))
        };
        let others = rest.iter().enumerate();
        let place = match way {
            Stacking::Raise => {
                let mut above = others.skip(highest + 1 - selected.len());
                above
                    .find(|(_, other)| overlaps(other))
                    .map_or(rest.len(), |(index, _)| index + 1)
            }
            Stacking::Lower => others
                .take(lowest)
                .rfind(|(_, other)| overlaps(other))
                .map_or(0, |(index, _)| index),
        };
        if !indices.iter().copied().eq(place..place + selected.len()) {
            let mut drawing = Drawing::clone(self.edited_drawing());
            drawing.shapes.restack(self.selection(), place);
            self.commit(drawing, self.selection().clone(), None);
        }
    }

    /// Changes the pen, and the selection too if the change is meant for it.
    pub(crate) fn restyle(&mut self, change: Restyle) {
        self.pen = self.pen.with(change);
        if let Preview::Added { added, .. } = &mut self.proposal.preview {
            added
                .iter_mut()
                .for_each(|shape| *shape = Arc::new(shape.restyled(change)));
        }
        if self.styles_selection() && !self.is_busy() {
            let kind = match change {
                Restyle::Width(_) => Some(EditKind::Width),
                Restyle::Opacity(_) => Some(EditKind::Opacity),
                _ => None,
            };
            let restyled = |(id, shape): &ShapeEntry| (*id, Arc::new(shape.restyled(change)));
            if let Preview::Changed(shapes) = &mut self.proposal.preview {
                *shapes = shapes.iter().map(restyled).collect();
            }
            self.replace(self.selected_entries().map(restyled).collect(), kind);
        }
    }

    /// Takes the colour that the eyedropper read, and goes back to the tool before it.
    pub(crate) fn take_colour(&mut self, change: Restyle) {
        self.restyle(change);
        self.tool = self.tool_before;
    }
}

/// `shape` at `scale`, with the middle of its box in the middle of `visible`.
fn placed(shape: &Shape, scale: f64, visible: Rect) -> Shape {
    let transform = Affine::translate(-shape.bounds().center().to_vec2());
    shape.transformed(
        transform
            .then_scale(scale)
            .then_translate(visible.center().to_vec2()),
    )
}
