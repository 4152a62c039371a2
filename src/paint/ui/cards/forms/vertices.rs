//! The form that takes the vertices of a new figure, or edits those of the selected one.

use std::sync::Arc;

use gtk::prelude::*;

use super::figure::propose;
use super::point_field::coordinates;
use crate::base::i18n::gettext;
use crate::paint::messages;
use crate::paint::model::editor::Editor;
use crate::paint::model::tools::{Pointer, Preview};
use crate::paint::render::notation;
use crate::paint::ui::canvas::Canvas;
use crate::paint::ui::cards::fields::{Fields, text_of};
use crate::paint::ui::cards::form::Form;

/// Asks for a list of points.
pub(crate) struct VerticesForm {
    lines: gtk::TextBuffer,
    /// Whether they are those of a new figure.
    is_new: bool,
}

impl VerticesForm {
    /// The form for a new figure.
    pub(crate) fn for_new(fields: &Fields) -> Self {
        fields.heading(
            &gettext("Figure from Coordinates"),
            &gettext("Type one vertex on each line, such as (1, 1) or P (2.5, −3), or click them on the page. Enter on an empty line ends."),
        );
        Self {
            lines: fields.lines(&gettext("Vertices"), ""),
            is_new: true,
        }
    }

    /// The form for the selected shape of `editor`.
    pub(crate) fn for_selection(fields: &Fields, editor: &Editor) -> Self {
        fields.heading(
            &gettext("Edit the Vertices"),
            &gettext("Change, add or delete a line. Enter on an empty line ends."),
        );
        let text = editor
            .only_selected()
            .map(|shape| editor.drawing().vertices_text(shape, notation()));
        Self {
            lines: fields.lines(&gettext("Vertices"), &(text.unwrap_or_default() + "\n")),
            is_new: false,
        }
    }
}

impl Form for VerticesForm {
    fn preview(&self, canvas: &Canvas) -> Result<(), String> {
        let (drawing, text) = (canvas.editor().drawing().clone(), text_of(&self.lines));
        if self.is_new {
            let pen = canvas.editor().pen();
            return propose(canvas, drawing.shape_of_vertices(&text, pen));
        }
        canvas.edit(|editor| {
            let edited = editor
                .selected_entries()
                .map(|(id, shape)| Ok((*id, Arc::new(drawing.with_vertices(shape, &text)?))));
            let edited = edited
                .collect::<Result<_, _>>()
                .map_err(messages::input_error)?;
            editor.propose(Preview::Changed(edited));
            Ok(())
        })
    }

    fn pick(&self, canvas: &Canvas, pointer: Pointer) -> bool {
        if self.is_new {
            let editor = canvas.editor();
            let line = coordinates(editor.picked_point(pointer), editor.drawing());
            let start = if self.lines.end_iter().starts_line() {
                ""
            } else {
                "\n"
            };
            self.lines
                .insert(&mut self.lines.end_iter(), &format!("{start}{line}\n"));
        }
        self.is_new
    }
}
