//! Reads and writes the league's badges, off the main thread.

use gtk::glib;
use gtk::subclass::prelude::*;

use super::BattlePage;
use crate::base::storage::{Loaded, StoredFileError};
use crate::battle::files::LeagueFile;
use crate::battle::messages;
use crate::battle::model::league::LeagueProgress;
use crate::widgets::dialogs::Warning;
use crate::widgets::{background, dialogs};

impl BattlePage {
    /// Takes in what the file holds.
    pub(super) async fn load_league(&self) -> Option<Warning> {
        self.use_league_file(|file| file.load()).await
    }

    /// Starts to write the progress. All of it, so that this makes up for a write that failed.
    pub(super) fn save_league(&self) {
        let (page, progress) = (self.clone(), self.imp().league.progress.borrow().clone());
        glib::spawn_future_local(async move {
            let warning = page.use_league_file(|file| file.store(progress)).await;
            dialogs::warn(&page, warning);
        });
    }

    /// Waits for the writes that are under way.
    pub(super) async fn finish_league_writes(&self) {
        self.imp().league.file_queue.run(async {}).await;
    }

    /// Runs `work` on the profile's file, takes in its result, and gives what is newly wrong.
    async fn use_league_file(
        &self,
        work: impl FnOnce(LeagueFile) -> Result<Loaded<LeagueProgress>, StoredFileError>
        + Send
        + 'static,
    ) -> Option<Warning> {
        let league = &self.imp().league;
        let file = LeagueFile::new(self.imp().profile.get()?.data_folder());
        let loaded = async { background::run(move || work(file)).await? };
        let outcome = match league.file_queue.run(loaded).await {
            Ok(Loaded { value, set_aside }) => {
                league.progress.borrow_mut().merge(value);
                set_aside.map_or(Ok(()), |path| Err(messages::league::file_set_aside(&path)))
            }
            Err(error) => Err(messages::league::file_error(&error)),
        };
        league.file_queue.new_error(outcome)
    }
}
