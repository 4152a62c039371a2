//! Opens the card of each action that asks for something.

use gtk::subclass::prelude::*;

use super::PaintPage;
use super::cards::forms::{
    MarksForm, PageTurnForm, SizeForm, TransformationForm, TransformationKind, VerticesForm,
};
use super::cards::{Fields, Form};
use crate::base::i18n::gettext;
use crate::paint::messages;
use crate::paint::model::editor::Editor;
use crate::paint::model::limits::Limit;
use crate::paint::model::mark_draft::MarkDraft;
use crate::paint::model::tools::Tool;

impl PaintPage {
    /// Shows the form that `build` makes over the canvas.
    pub(super) fn open_form<F: Form + 'static>(&self, build: impl FnOnce(&Fields, &Editor) -> F) {
        let canvas = self.canvas();
        self.card(&self.imp().form_card)
            .open(canvas, |fields| build(fields, &canvas.editor()));
    }

    /// Like [`open_form`](Self::open_form), for a new figure, which Select then holds.
    pub(super) fn open_figure_form<F: Form + 'static>(&self, build: impl FnOnce(&Fields) -> F) {
        self.canvas().edit(|editor| {
            editor.set_tool(Tool::Select);
            editor.cancel();
        });
        self.open_form(|fields, _| build(fields));
    }

    /// Opens the card of `kind` for the selection. With none, a scale or a rotation is of the whole
    /// picture, unless that is a lesson's.
    pub(super) fn transform(&self, kind: TransformationKind) {
        let is_for_page = !self.has_selection() && self.canvas().editor().drawing().plane.is_none();
        let options = self.imp().transformation_options.clone();
        match kind {
            TransformationKind::Scale if is_for_page => self.open_form(SizeForm::for_page),
            TransformationKind::Rotation if is_for_page => {
                self.open_form(|fields, _| PageTurnForm::new(fields))
            }
            _ if self.asks_for_selection() => {}
            _ => self
                .open_form(|fields, editor| TransformationForm::new(fields, kind, editor, options)),
        }
    }

    /// Opens the card for the size of the selection if that `is_meant`, or else of the whole picture.
    pub(super) fn resize(&self, is_meant: bool) {
        self.open_form(if is_meant {
            SizeForm::for_selection
        } else {
            SizeForm::for_page
        });
    }

    /// Opens the card of the selected shape's vertices, or says which shapes have any.
    pub(super) fn edit_vertices(&self) {
        if self.has_selection() && self.canvas().editor().has_vertices_selected() {
            self.open_form(VerticesForm::for_selection);
        } else {
            self.canvas().edit(|editor| editor.set_tool(Tool::Select));
            self.toast(&gettext("First click one point, line, curve or polygon."));
        }
    }

    /// Opens the card of the selection's marks.
    pub(super) fn choose_marks(&self) {
        if self.asks_for_selection() {
            return;
        }
        let editor = self.canvas().editor();
        let draft = MarkDraft::of(editor.edited_drawing(), editor.selection());
        drop(editor);
        match draft {
            Some(draft) => self.open_form(|fields, _| MarksForm::new(fields, draft)),
            None => self.toast(&messages::limit(Limit::Marks)),
        }
    }

    /// Ends what is being drawn, and says whether anything is then selected.
    pub(super) fn has_selection(&self) -> bool {
        self.canvas().edit(Editor::finish);
        !self.canvas().editor().selection().is_empty()
    }

    /// If nothing is selected, says so and hands the user the tool that selects. Tells whether it did.
    pub(super) fn asks_for_selection(&self) -> bool {
        let is_lacking = !self.has_selection();
        if is_lacking {
            self.canvas().edit(|editor| editor.set_tool(Tool::Select));
            self.toast(&match self.canvas().editor().drawing().plane {
                Some(_) => gettext("First click a shape."),
                None => gettext("First click a shape, or drag around a part of the picture."),
            });
        }
        is_lacking
    }
}
