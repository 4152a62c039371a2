//! The list of the pack's levels, and the picture of the chosen one.

use std::sync::Arc;
use std::time::Duration;

use gtk::prelude::*;
use gtk::subclass::prelude::*;
use gtk::{glib, pango};
use kurbo::Size;

use super::PackEditor;
use crate::maze::messages;
use crate::maze::model::{DraftEntry, LevelDraft};
use crate::maze::render::EditorView;
use crate::widgets::announce::announce;
use crate::widgets::{background, css};

/// The solver's time for each level. A finish that is walled off takes it far less.
const CHECK_TIME: Duration = Duration::from_millis(100);

impl PackEditor {
    /// Connects the list to the picture, and Enter or a double click to the level editor.
    pub(super) fn connect_list(&self) {
        let imp = self.imp();
        imp.list.connect_row_selected(glib::clone!(
            #[weak(rename_to = editor)]
            self,
            move |_, row| {
                editor.imp().for_chosen.set_sensitive(row.is_some());
                editor.imp().preview.queue_draw();
            }
        ));
        imp.list
            .connect_row_activated(|list, _| _ = list.activate_action("maze.pack-edit", None));
        let editor = self.downgrade();
        imp.preview.set_draw_func(move |_, context, width, height| {
            let size = Size::new(width.into(), height.into());
            editor
                .upgrade()
                .and_then(|editor| editor.draw_preview(context, size));
        });
    }

    /// The level that is chosen.
    pub(in crate::maze::ui) fn chosen(&self) -> Option<Arc<DraftEntry>> {
        self.imp()
            .draft
            .borrow()
            .entries()
            .get(self.chosen_index()?)
            .cloned()
    }

    /// Chooses the level at `index`, and scrolls to it.
    pub(super) fn choose(&self, index: usize) {
        let imp = self.imp();
        imp.list.select_row(self.row(index).as_ref());
        let (list, scroll) = (imp.list.get(), imp.scroller.vadjustment());
        // A new row has no place until the next frame has been laid out.
        glib::idle_add_local_once(move || {
            if let Some(place) = list
                .selected_row()
                .and_then(|row| row.compute_bounds(&list))
            {
                scroll.clamp_page(place.y().into(), (place.y() + place.height()).into());
            }
        });
    }

    /// Moves the chosen level `by` one place, up or down.
    pub(super) fn move_chosen(&self, by: isize) -> Option<()> {
        let from = self.chosen_index()?;
        let to = from
            .checked_add_signed(by)
            .filter(|&to| self.row(to).is_some())?;
        self.edit(|draft| draft.swap(from, to));
        self.choose(to);
        announce(self, &messages::packs::entry(to + 1, &*self.chosen()?));
        Some(())
    }

    /// Takes the chosen level out of the pack.
    pub(super) fn remove_chosen(&self) -> Option<()> {
        let index = self.chosen_index()?;
        let left = self.edit(|draft| {
            draft.remove(index);
            draft.entries().len()
        });
        if left == 0 {
            self.grab_focus();
        }
        announce(self, &messages::packs::levels(left));
        Some(())
    }

    /// Gives each level a row with its name. Rows are kept, and so the keyboard keeps its place.
    pub(super) fn refresh_list(&self) {
        let list = &self.imp().list;
        let entries = self.imp().draft.borrow().entries().to_vec();
        let chosen = self
            .chosen_index()
            .unwrap_or(0)
            .min(entries.len().saturating_sub(1));
        for (index, entry) in entries.iter().enumerate() {
            let row = self.row(index).unwrap_or_else(|| self.add_row());
            let name = messages::packs::entry(index + 1, entry);
            css::set_class(&row, "faulty", entry.is_faulty());
            row.update_property(&[gtk::accessible::Property::Label(&name)]);
            row.child()
                .inspect(|label| label.set_property("label", name));
        }
        list.select_row(self.row(chosen).as_ref());
        while let Some(extra) = self.row(entries.len()) {
            list.remove(&extra);
        }
        self.imp().for_chosen.set_sensitive(!entries.is_empty());
        self.imp().preview.queue_draw();
    }

    /// Has the solver look at each level that it has not seen, and marks any that has no way out.
    pub(super) async fn check_levels(self) {
        let mut entries = self.imp().draft.borrow().entries().to_vec();
        entries.retain(|entry| entry.is_impossible.get().is_none());
        for entry in entries {
            let checked = Arc::clone(&entry);
            // A level that the solver fails on is merely not marked.
            _ = background::run_cancellable(CHECK_TIME, move |keep_going| {
                checked.check(keep_going)
            })
            .await;
            if entry.is_faulty() {
                self.refresh_list();
            }
        }
    }

    /// The number of the first level that a pupil could not finish.
    pub(in crate::maze::ui) fn first_faulty(&self) -> Option<usize> {
        let index = self
            .imp()
            .draft
            .borrow()
            .entries()
            .iter()
            .position(|entry| entry.is_faulty());
        index.map(|index| index + 1)
    }

    /// Adds an empty row at the end.
    fn add_row(&self) -> gtk::ListBoxRow {
        let label = gtk::Label::builder()
            .xalign(0.0)
            .wrap(true)
            .wrap_mode(pango::WrapMode::WordChar);
        let row = gtk::ListBoxRow::builder().child(&label.build()).build();
        self.imp().list.append(&row);
        row
    }

    /// The row at `index`.
    fn row(&self, index: usize) -> Option<gtk::ListBoxRow> {
        self.imp().list.row_at_index(index.try_into().ok()?)
    }

    /// The place of the level that is chosen.
    fn chosen_index(&self) -> Option<usize> {
        self.imp().list.selected_row()?.index().try_into().ok()
    }

    /// Draws the chosen level, as far as its map can be read, on an area of this `size`.
    fn draw_preview(&self, context: &cairo::Context, size: Size) -> Option<()> {
        let view = EditorView {
            draft: &LevelDraft::read(self.chosen()?.entry.text().as_bytes()).ok()?,
            cursor: None,
            route: &[],
        };
        let density = self.scale_factor().into();
        self.imp()
            .painter
            .borrow_mut()
            .draw(context, &view, size, density);
        Some(())
    }
}
