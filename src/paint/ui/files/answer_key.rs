//! Exporting the pupils' sheet with its key.

use super::chooser;
use crate::base::i18n::{fill, gettext};
use crate::paint::messages;
use crate::paint::model::editor::Notice;
use crate::paint::ui::PaintPage;
use crate::widgets::chooser::name_of;

impl PaintPage {
    /// Asks where, and writes a PDF of the sheet without its answers and then with them.
    pub(in crate::paint::ui) async fn export_with_key(&self) -> Option<()> {
        let artwork = self.finished_artwork().await;
        if !artwork.drawing.has_answers() {
            self.toast(&messages::notice(Notice::NoAnswers));
            return None;
        }
        let path = chooser::to_export_pdf(self, self.document().path().as_deref()).await?;
        let (owned, heading) = (path.clone(), gettext("ANSWER KEY"));
        let export = move || artwork.export_with_key(&owned, heading);
        match self.document().while_busy(export).await? {
            Ok(()) => self.toast(&fill(
                &gettext("Exported “{name}”."),
                &[("name", &name_of(&path))],
            )),
            Err(error) => {
                self.document()
                    .tell_not_saved(&path, &messages::save_error(&error))
                    .await
            }
        }
        Some(())
    }
}
