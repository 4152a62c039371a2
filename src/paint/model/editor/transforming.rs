//! Typed transformations of the selection, which may leave the original beside its image.

use std::sync::Arc;

use kurbo::{Affine, Line, Vec2};

use super::{EditKind, Editor};
use crate::paint::model::names::{MAX_NAMED, UsedNames};
use crate::paint::model::shape::Shape;
use crate::paint::model::stack::ShapeEntry;
use crate::paint::model::tools::Preview;
use crate::paint::model::transform::{Original, TransformError, Transformation};

impl Editor {
    /// Moves the selection by a press of an arrow key.
    pub(crate) fn nudge(&mut self, by: Vec2) {
        self.finish();
        if let Ok(shapes) = Transformation::Translate(by).apply(&self.selected()) {
            self.replace(self.with_selected_ids(shapes), Some(EditKind::Nudge));
        }
    }

    /// Shows the selection after `transformation`, until it is [accepted](Self::accept). One that
    /// is refused withdraws the one before.
    pub(crate) fn propose_transformation(
        &mut self,
        transformation: Transformation,
        original: Original,
    ) -> Result<(), TransformError> {
        let is_shown = self
            .proposal
            .source
            .as_ref()
            .is_some_and(|(shown, drawing)| {
                *shown == (transformation, original) && Arc::ptr_eq(drawing, self.drawing())
            });
        if !is_shown {
            self.propose(Preview::Nothing);
            let images = transformation.apply(&self.selected())?;
            self.proposal.preview = match original {
                Original::Moves => Preview::Changed(self.with_selected_ids(images)),
                Original::Stays { is_image_an_answer } => {
                    self.beside_originals(images, is_image_an_answer)
                }
            };
            self.proposal.source = Some(((transformation, original), self.drawing().clone()));
        }
        Ok(())
    }

    /// The matrix of the proposed transformation, in the coordinates that the user types. It is read
    /// off the shapes that show, so it cannot differ from what is applied.
    pub(crate) fn proposed_matrix(&self) -> Option<Affine> {
        let image = match &self.proposal.preview {
            Preview::Changed(shapes) => &shapes.first()?.1,
            Preview::Added { added, .. } => added.first()?,
            _ => return None,
        };
        let on_page = image.movement_since(&self.selected_entries().next()?.1)?;
        let to_page = self.drawing().ruler().to_page();
        Some(to_page.inverse() * on_page * to_page)
    }

    /// The level and the upright line to reflect the selection in: the page's axes, or else those
    /// through its centre of mass.
    pub(crate) fn mirror_axes(&self) -> [Line; 2] {
        self.drawing().axes().unwrap_or_else(|| {
            let frame = self.selection_frame();
            let centre = frame.map(|frame| frame.centre_of_mass).unwrap_or_default();
            [(1.0, 0.0), (0.0, 1.0)].map(|step| Line::new(centre, centre + step))
        })
    }

    /// `shapes` under the ids of the selected ones.
    fn with_selected_ids(&self, shapes: Vec<Arc<Shape>>) -> Vec<ShapeEntry> {
        self.selected_entries()
            .map(|&(id, _)| id)
            .zip(shapes)
            .collect()
    }

    /// The selection, and its `images` as new shapes whose vertices are named after its own.
    fn beside_originals(&self, images: Vec<Arc<Shape>>, are_answers: bool) -> Preview {
        let mut used = UsedNames::of(self.edited_drawing());
        let colour = self.drawing().next_image_colour();
        let counts = self
            .selected_entries()
            .map(|(_, shape)| shape.figure().vertices().len());
        let are_few = counts.sum::<usize>() <= MAX_NAMED;
        let (mut changed, mut added) = (Vec::new(), Vec::new());
        for ((id, original), image) in self.selected_entries().zip(images) {
            let original = match original.nameable_points().len() {
                count @ 1..
                    if are_few
                        && original.names().is_empty()
                        && !original.figure().vertices().is_empty() =>
                {
                    Arc::new(original.marked(|marks| marks.named(used.take(count))))
                }
                _ => original.clone(),
            };
            let image = match original.names() {
                [] => image,
                names => Arc::new(image.marked(|marks| marks.named(used.take_for_image(names)))),
            };
            added.push(if are_answers {
                Arc::new(image.flagged_as_answer(Some(colour)))
            } else {
                image
            });
            changed.push((*id, original));
        }
        Preview::Added { added, changed }
    }
}
