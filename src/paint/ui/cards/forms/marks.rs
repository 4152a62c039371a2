//! The form that chooses what is marked on the selection, and which marks are answers.

use std::cell::RefCell;

use gtk::prelude::*;

use crate::base::i18n::{fill, gettext};
use crate::paint::messages;
use crate::paint::model::limits::Limit;
use crate::paint::model::mark_draft::MarkDraft;
use crate::paint::model::marks::MarkKind;
use crate::paint::model::names::MAX_NAME;
use crate::paint::model::tools::{Pointer, Preview};
use crate::paint::ui::canvas::Canvas;
use crate::paint::ui::cards::fields::{Entry, Fields};
use crate::paint::ui::cards::form::Form;

/// The most characters in the names of all the vertices.
const MAX_NAMES: usize = Limit::Marks.max() * (MAX_NAME + 2);

/// The two boxes to tick for one kind of mark.
struct KindRow {
    kind: MarkKind,
    shown: gtk::CheckButton,
    answer: gtk::CheckButton,
}

/// Asks which marks show.
pub(crate) struct MarksForm {
    draft: RefCell<MarkDraft>,
    rows: Vec<KindRow>,
    names: Entry,
    /// What that field held when the draft last took it in.
    seen_names: RefCell<String>,
}

impl MarksForm {
    /// The form for `draft`.
    pub(crate) fn new(fields: &Fields, draft: MarkDraft) -> Self {
        fields.heading(
            &gettext("Marks"),
            &gettext(
                "They follow the shape. To make just one of them an answer, click it on the page.",
            ),
        );
        let table = gtk::Grid::builder().column_spacing(12).build();
        fields.wide(&table);
        let kinds = MarkKind::ALL.into_iter().filter(|&kind| draft.offers(kind));
        let rows = kinds.zip(0..).map(|(kind, row)| {
            let name = messages::mark_kind(kind);
            let [shown, answer] =
                [&name, &gettext("Answer")].map(|label| fields.loose_check(label, false));
            let spoken = fill(&gettext("Answer: {marks}"), &[("marks", &name)]);
            answer.reset_relation(gtk::AccessibleRelation::LabelledBy);
            answer.update_property(&[gtk::accessible::Property::Label(&spoken)]);
            table.attach(&shown, 0, row, 1, 1);
            table.attach(&answer, 1, row, 1, 1);
            KindRow {
                kind,
                shown,
                answer,
            }
        });
        let (rows, names_text) = (rows.collect(), draft.names_text());
        let names = fields.entry_of_length(&gettext("Names"), &names_text, MAX_NAMES);
        names.set_visible(!names_text.is_empty(), false);
        let form = Self {
            draft: RefCell::new(draft),
            rows,
            names,
            seen_names: RefCell::new(names_text),
        };
        form.show_draft();
        form
    }

    /// Ticks the boxes as the draft has it.
    fn show_draft(&self) {
        let draft = self.draft.borrow();
        for KindRow {
            kind,
            shown,
            answer,
        } in &self.rows
        {
            let (answers, all) = draft.answers(*kind);
            shown.set_active(draft.shows(*kind));
            answer.set_active(answers > 0);
            answer.set_inconsistent((1..all).contains(&answers));
        }
    }

    /// Has the draft take in each box that differs from it, and then the names.
    fn read(&self) -> Result<(), String> {
        let mut draft = self.draft.borrow_mut();
        for KindRow {
            kind,
            shown,
            answer,
        } in &self.rows
        {
            if shown.is_active() != draft.shows(*kind) {
                draft.show(*kind, shown.is_active());
            } else if answer.is_active() != (draft.answers(*kind).0 > 0) {
                draft.flag(*kind, answer.is_active());
            }
        }
        if self.names.text() != *self.seen_names.borrow() {
            draft
                .rename(&self.names.text())
                .map_err(messages::input_error)?;
            self.seen_names.replace(self.names.text().into());
        }
        Ok(())
    }
}

impl Form for MarksForm {
    fn preview(&self, canvas: &Canvas) -> Result<(), String> {
        let outcome = self.read();
        self.show_draft();
        outcome?;
        let shapes = self.draft.borrow().shapes().map_err(messages::limit)?;
        canvas.edit(|editor| editor.propose(Preview::Changed(shapes)));
        Ok(())
    }

    fn pick(&self, canvas: &Canvas, pointer: Pointer) -> bool {
        let marks = canvas.marks();
        let is_taken = marks
            .mark_at(pointer.at)
            .is_some_and(|(shape, id)| self.draft.borrow_mut().toggle_answer(shape, id));
        self.show_draft();
        is_taken
    }
}
