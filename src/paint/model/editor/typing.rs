//! The text that is being typed.

use std::sync::Arc;

use kurbo::{Affine, Point};

use super::Editor;
use crate::paint::model::figure::Figure;
use crate::paint::model::shape::{Shape, mean_stretch};
use crate::paint::model::text::{TEXT_SIZES, Text};
use crate::paint::model::tools::Preview;

impl Editor {
    /// Selects the text at `point`; `false` if there is none.
    pub(crate) fn select_text(&mut self, point: Point) -> bool {
        self.finish();
        let found = self.drawing().topmost(|shape| {
            matches!(shape.figure(), Figure::Text(_))
                && !shape.tags().is_locked
                && shape.encloses(point)
        });
        if let Some(index) = found {
            self.select_index(index);
        }
        found.is_some()
    }

    /// The selected shape and its text, if the selection is one text.
    pub(crate) fn selected_text(&self) -> Option<(&Shape, &Text)> {
        let shape = self.only_selected()?;
        match shape.figure() {
            Figure::Text(text) => Some((shape, text)),
            _ => None,
        }
    }

    /// The selected text, or else a new one that starts at `at` or in a box of `width` from there.
    /// With it comes its transform to the page.
    pub(crate) fn text_to_type(&self, at: Point, width: Option<f64>) -> (Text, Affine) {
        if let Some((shape, text)) = self.selected_text() {
            return (text.clone(), shape.transform());
        }
        let mut text = Text {
            lettering: self.lettering.clone(),
            ..Text::blank(self.text_size, at)
        };
        if let Some(width) = width {
            text.origin.y += text.size * 0.6;
            text.set_box(width);
        }
        (text, Affine::IDENTITY)
    }

    /// Shows `text` in place of the selected text, or else as a new one, until it is accepted.
    pub(crate) fn propose_text(&mut self, text: Text) {
        let stretch = self
            .selected_text()
            .map_or(1.0, |(shape, _)| mean_stretch(shape.transform()));
        self.text_size = (text.size * stretch)
            .round()
            .clamp(*TEXT_SIZES.start(), *TEXT_SIZES.end());
        self.lettering = text.lettering.clone();
        let is_blank = text.is_blank();
        let edited = self.selected_text().and(self.selected_entries().next());
        self.propose(match (edited, is_blank) {
            (Some(_), true) => Preview::Removed(self.selection().clone()),
            (Some((id, shape)), false) => {
                Preview::Changed(vec![(*id, Arc::new(shape.with_figure(Figure::Text(text))))])
            }
            (None, true) => Preview::Nothing,
            (None, false) => Preview::New(Figure::Text(text)),
        });
        self.proposal.is_typing = true;
    }

    /// Drops what has been typed, as a step that can be undone.
    pub(crate) fn discard_text(&mut self) {
        let before = self.history.present().clone();
        self.accept();
        if !Arc::ptr_eq(before.drawing(), self.drawing()) {
            self.history.commit(before, None);
        }
    }
}
