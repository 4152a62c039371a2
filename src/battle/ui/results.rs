//! What a teacher can do with the last tournament: export its results, or go on with it.

use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::BattlePage;
use crate::base::i18n::{fill, gettext};
use crate::base::messages::file_error;
use crate::battle::files::results;
use crate::battle::messages;
use crate::battle::model::address::DEFAULT_PORT;
use crate::battle::model::backup::Hosted;
use crate::battle::model::tournament::Tournament;
use crate::widgets::{background, chooser, dialogs};

impl BattlePage {
    /// The last tournament that this profile hosted.
    pub(super) fn last_tournament(&self) -> Option<Tournament> {
        self.imp().backup.tournament.borrow().clone()
    }

    /// Opens the room of the last tournament again.
    pub(super) async fn resume_tournament(&self) {
        self.leave().await;
        if let Some(tournament) = self.last_tournament() {
            let port = self.imp().choices.borrow().port.unwrap_or(DEFAULT_PORT);
            self.run_server(port, Hosted::Tournament(tournament));
        }
    }

    /// Asks where to save the results of the last tournament, and saves them there.
    pub(super) async fn export_results(&self) -> Option<()> {
        let (title, accept) = (gettext("Export the Results"), gettext("_Export"));
        let dialog = chooser::chooser(self, &title, gtk::FileChooserAction::Save, &accept, None);
        dialog.add_filter(&chooser::filter(&gettext("Spreadsheet (CSV)"), &["csv"]));
        dialog.set_current_name(&format!("{}.csv", gettext("Tournament")));
        let typed = chooser::chosen(&dialog).await?;
        let mut path = typed.clone();
        if !path
            .extension()
            .is_some_and(|it| it.eq_ignore_ascii_case("csv"))
        {
            path.as_mut_os_string().push(".csv");
        }
        chooser::may_write(self, &path, &typed)
            .await
            .then_some(())?;
        // Read only now, since matches went on while the dialog was open.
        let (rows, name) = (
            messages::results_table(&self.last_tournament()?),
            chooser::name_of(&path),
        );
        let outcome = background::run_or_tell(self, move || results::export(&path, &rows)).await?;
        if let Err(error) = outcome {
            let heading = fill(&gettext("Could not save “{name}”"), &[("name", &name)]);
            dialogs::tell(self, &heading, &file_error(&error)).await;
        }
        Some(())
    }
}
