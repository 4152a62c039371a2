//! What a card asks for, and what it makes of the answers.

use std::sync::Arc;

use crate::paint::model::editor::Editor;
use crate::paint::model::shape::Shape;
use crate::paint::model::tools::{Pointer, Preview};
use crate::paint::ui::canvas::Canvas;

/// The questions in a card. It holds the fields that it was built with.
pub(crate) trait Form {
    /// Reads the fields, and shows on `canvas` what they ask for; or says what is wrong with them.
    fn preview(&self, canvas: &Canvas) -> Result<(), String>;

    /// Whether what has just been previewed would leave something off the page.
    fn overflows(&self, canvas: &Canvas) -> bool {
        let scene = canvas.scene();
        let is_off = |shape: &Arc<Shape>| !scene.still.size.rect().contains_rect(shape.bounds());
        matches!(&scene.preview, Preview::Added { added, .. } if added.iter().any(is_off))
    }

    /// Does what the fields ask for, which has just been previewed.
    fn apply(&self, canvas: &Canvas) {
        canvas.edit(Editor::accept);
    }

    /// Whether the page shows the outcome before it is applied. If not, applying it because the
    /// user went on to something else would come as a surprise.
    fn shows_outcome(&self) -> bool {
        true
    }

    /// Takes a click on `canvas` as an answer, and says whether it did.
    fn pick(&self, _canvas: &Canvas, _pointer: Pointer) -> bool {
        false
    }
}
