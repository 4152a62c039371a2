//! The form of a transformation, with what all four kinds have: keeping the original, and the matrix.

use std::cell::Cell;
use std::rc::Rc;

use gtk::prelude::*;

use super::matrix::MatrixView;
use super::transformation_fields::{TransformationFields, TransformationKind};
use crate::base::i18n::gettext;
use crate::paint::messages;
use crate::paint::model::editor::Editor;
use crate::paint::model::tools::Pointer;
use crate::paint::model::transform::Original;
use crate::paint::ui::canvas::Canvas;
use crate::paint::ui::cards::fields::Fields;
use crate::paint::ui::cards::form::Form;

/// The boxes that stay ticked from one transformation to the next.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct TransformationOptions {
    keeps_original: bool,
    is_image_an_answer: bool,
    shows_matrix: bool,
}

/// Asks for a transformation of the selection.
pub(crate) struct TransformationForm {
    own: TransformationFields,
    keep: gtk::CheckButton,
    answer: gtk::CheckButton,
    show_matrix: gtk::CheckButton,
    matrix: MatrixView,
    options: Rc<Cell<TransformationOptions>>,
}

impl TransformationForm {
    /// The form of `kind` for the selection of `editor`, which starts from `options` and leaves its own there.
    pub(crate) fn new(
        fields: &Fields,
        kind: TransformationKind,
        editor: &Editor,
        options: Rc<Cell<TransformationOptions>>,
    ) -> Self {
        let last = options.get();
        let form = Self {
            own: TransformationFields::new(fields, kind, editor.drawing()),
            keep: fields.check(&gettext("Keep the original"), last.keeps_original),
            answer: fields.check(&gettext("The image is an answer"), last.is_image_an_answer),
            show_matrix: fields.check(&gettext("Show the matrix"), last.shows_matrix),
            matrix: MatrixView::new(),
            options,
        };
        fields.wide(&form.matrix.grid);
        form
    }
}

impl Form for TransformationForm {
    fn preview(&self, canvas: &Canvas) -> Result<(), String> {
        self.answer.set_visible(self.keep.is_active());
        self.matrix.grid.set_visible(self.show_matrix.is_active());
        let original = match self.keep.is_active() {
            true => Original::Stays {
                is_image_an_answer: self.answer.is_active(),
            },
            false => Original::Moves,
        };
        let transformation = self.own.read(canvas);
        let outcome = transformation.and_then(|transformation| {
            canvas
                .edit(|editor| editor.propose_transformation(transformation, original))
                .map_err(messages::transform_error)
        });
        self.matrix.show(
            canvas
                .editor()
                .proposed_matrix()
                .filter(|_| outcome.is_ok()),
        );
        outcome
    }

    fn apply(&self, canvas: &Canvas) {
        self.options.set(TransformationOptions {
            keeps_original: self.keep.is_active(),
            is_image_an_answer: self.answer.is_active(),
            shows_matrix: self.show_matrix.is_active(),
        });
        canvas.edit(Editor::accept);
    }

    fn pick(&self, canvas: &Canvas, pointer: Pointer) -> bool {
        self.own.pick(pointer, &canvas.editor())
    }
}
