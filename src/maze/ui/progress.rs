//! Reads the progress file once, and writes it soon after each change, off the main thread.

use std::cell::{Cell, OnceCell};

use gtk::glib;
use gtk::subclass::prelude::*;

use super::MazePage;
use crate::base::storage::{self, Loaded, StoredFileError};
use crate::maze::files::ProgressFile;
use crate::maze::messages;
use crate::maze::model::{Changes, Progress};
use crate::widgets::debounce::DebouncedWrite;
use crate::widgets::{background, dialogs};

/// The state of the page's writing.
#[derive(Default)]
pub(super) struct Saving {
    file: OnceCell<ProgressFile>,
    writes: DebouncedWrite,
    /// Changes that could not be written, for one more try when the window closes.
    refused: Cell<Option<Changes>>,
}

impl MazePage {
    /// Starts to read the progress file.
    pub(super) fn load_progress(&self) {
        let page = self.clone();
        let file = ProgressFile::new(&storage::data_folder());
        self.imp().saving.file.get_or_init(|| file.clone());
        let campaign = self.imp().session.borrow().campaign().clone();
        glib::spawn_future_local(async move {
            let loaded = background::run(move || file.load(&campaign)).await;
            page.merge_progress(loaded).await;
        });
    }

    /// Sees to it that any change is written shortly.
    pub(super) fn save_soon(&self) {
        if self.imp().session.borrow().has_changes() {
            let page = self.clone();
            self.imp()
                .saving
                .writes
                .schedule(async move { page.write_progress().await });
        }
    }

    /// Writes any change now, after the write that may be under way.
    pub(super) async fn save_progress(&self) {
        self.imp().saving.writes.run(self.write_progress()).await;
    }

    /// Writes any change.
    async fn write_progress(&self) {
        let saving = &self.imp().saving;
        let changes = self.imp().session.borrow_mut().take_changes();
        let (Some(changes), Some(file)) = (
            changes.or(saving.refused.take()),
            saving.file.get().cloned(),
        ) else {
            return;
        };
        let copy = changes.clone();
        let stored = background::run(move || file.store(copy)).await;
        if matches!(stored, Err(StoredFileError::File(_))) {
            saving.refused.set(Some(changes));
        }
        self.merge_progress(stored).await;
    }

    /// Shows what the file holds, and tells of anything new that is wrong with it.
    async fn merge_progress(&self, loaded: Result<Loaded<Progress>, StoredFileError>) {
        let outcome = loaded
            .map_err(|error| messages::progress_error(&error))
            .and_then(|loaded| {
                let effect = self.imp().session.borrow_mut().merge_progress(loaded.value);
                self.show_effect(effect);
                loaded
                    .set_aside
                    .map_or(Ok(()), |path| Err(messages::progress_set_aside(&path)))
            });
        if let Some((heading, detail)) = self.imp().saving.writes.new_error(outcome) {
            dialogs::tell(self, &heading, &detail).await;
        }
    }
}
