//! Reads the progress file, and writes it soon after each change, off the main thread.

use gtk::subclass::prelude::*;

use super::MazePage;
use crate::base::storage::{Loaded, StoredFileError};
use crate::maze::files::ProgressFile;
use crate::maze::messages;
use crate::maze::model::{Changes, Progress};
use crate::widgets::dialogs::Warning;
use crate::widgets::{background, dialogs};

impl MazePage {
    /// Reads the packs and then the progress, whose games are played in them. Any change is written
    /// first, or a game that has just ended would come back.
    pub(super) async fn load_progress(&self) {
        let load = async {
            dialogs::warn(self, self.write_progress().await);
            dialogs::warn(self, self.load_packs().await);
            // The file's games are older than those that could not be written.
            if self.imp().unwritten.borrow().is_some() {
                return;
            }
            let (campaign, packs) = {
                let session = self.imp().session.borrow();
                (session.campaign().clone(), session.packs().to_vec())
            };
            let loaded = self
                .use_file(move |file| file.load(&campaign, &packs))
                .await;
            dialogs::warn(self, self.merge_progress(loaded));
        };
        self.imp().progress_writes.run(load).await;
    }

    /// Sees to it that any change is written shortly.
    pub(super) fn save_soon(&self) {
        if self.imp().session.borrow().has_changes() {
            let page = self.clone();
            let write = async move { dialogs::warn(&page, page.write_progress().await) };
            self.imp().progress_writes.schedule(write);
        }
    }

    /// Writes any change now, after the write that may be under way.
    pub(super) async fn save_progress(&self) -> Option<Warning> {
        self.imp().progress_writes.run(self.write_progress()).await
    }

    /// Writes any change.
    async fn write_progress(&self) -> Option<Warning> {
        let imp = self.imp();
        let newer = imp.session.borrow_mut().take_changes();
        let changes = imp
            .unwritten
            .take()
            .into_iter()
            .chain(newer)
            .reduce(Changes::then)?;
        let copy = changes.clone();
        let stored = self.use_file(move |file| file.store(copy)).await;
        if matches!(stored, Err(StoredFileError::File(_))) {
            imp.unwritten.replace(Some(changes));
        }
        self.merge_progress(stored)
    }

    /// Runs `work` on the profile's progress file.
    async fn use_file(
        &self,
        work: impl FnOnce(ProgressFile) -> Result<Loaded<Progress>, StoredFileError> + Send + 'static,
    ) -> Result<Loaded<Progress>, StoredFileError> {
        let Some(profile) = self.imp().profile.get() else {
            return Ok(Loaded::default());
        };
        let file = ProgressFile::new(profile.data_folder());
        background::run(move || work(file)).await?
    }

    /// Shows what the file holds, and gives what is wrong with it, if that is news.
    fn merge_progress(&self, loaded: Result<Loaded<Progress>, StoredFileError>) -> Option<Warning> {
        let outcome = match loaded {
            Ok(Loaded { value, set_aside }) => {
                let effect = self.imp().session.borrow_mut().merge_progress(value);
                self.show_effect(effect);
                set_aside.map_or(Ok(()), |path| Err(messages::progress_set_aside(&path)))
            }
            Err(error) => Err(messages::progress_error(&error)),
        };
        self.imp().progress_writes.new_error(outcome)
    }
}
