//! Which shapes make a child's character.

use std::sync::Arc;

use super::Editor;
use crate::paint::model::polygon;
use crate::paint::model::shape::Shape;
use crate::paint::model::style::Restyle;

/// The thinnest line of a character, as a share of its longer side. It shows at a tile's size.
const MIN_LINE: f64 = 1.0 / 36.0;

impl Editor {
    /// What the user [holds](Self::holds_selection), or else all that was drawn, with thin lines
    /// made thicker.
    pub(crate) fn character_shapes(&self) -> Vec<Arc<Shape>> {
        let shapes = if self.holds_selection() {
            self.selected()
        } else {
            self.drawing().shapes.iter().cloned().collect()
        };
        let bounds = polygon::around(shapes.iter().map(|shape| shape.bounds()));
        let thinnest = MIN_LINE * bounds.unwrap_or_default().size().max_side();
        let thickened = |shape: &Arc<Shape>| {
            Arc::new(shape.restyled(Restyle::Width(shape.style().width.max(thinnest))))
        };
        shapes.iter().map(thickened).collect()
    }
}
