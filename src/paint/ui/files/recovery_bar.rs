//! The bar that offers back a drawing which a crash left unsaved.

use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::drawing_name;
use crate::base::i18n::{fill, gettext};
use crate::paint::files::recovery::{self, Backup};
use crate::paint::messages;
use crate::paint::ui::PaintPage;
use crate::widgets::background;
use crate::widgets::dialogs::{self, ButtonStyle};

impl PaintPage {
    /// Offers the newest drawing that was left behind, if there is one.
    pub(in crate::paint::ui) async fn offer_recovery(&self) {
        let found = background::run(|| {
            let backup = Backup::left_behind(&recovery::folder())?;
            Some((backup.origin(), backup))
        });
        let found = found.await;
        let imp = self.imp();
        imp.offer.set_visible(found.is_some());
        if let Some((origin, backup)) = found {
            let name = drawing_name(origin.as_deref());
            let template =
                gettext("Recreio closed before “{name}” was saved. Do you want it back?");
            imp.offer_text
                .set_text(&fill(&template, &[("name", &name)]));
            imp.offered.replace(Some(backup));
        }
    }

    /// Opens the drawing on offer, whose copy becomes this window's.
    pub(in crate::paint::ui) async fn recover(&self) {
        let imp = self.imp();
        let Some(mut offered) = imp.offered.take() else {
            return;
        };
        let read = move || (offered.read(), offered.origin(), offered);
        let (document, path, offered) = self.while_busy(read).await;
        match document {
            Ok(document) if self.confirm_discard().await => {
                self.adopt_backup(offered, document, path).await;
                self.offer_recovery().await;
            }
            Ok(_) => drop(imp.offered.replace(Some(offered))),
            Err(error) => {
                imp.offered.replace(Some(offered));
                dialogs::tell(
                    self,
                    &gettext("Could not recover the drawing"),
                    &messages::open_error(&error),
                )
                .await;
            }
        }
    }

    /// Deletes the drawing on offer, once the user is sure.
    pub(in crate::paint::ui) async fn discard_offer(&self) {
        let answers = [
            (false, gettext("_Cancel"), ButtonStyle::Plain),
            (true, gettext("_Discard"), ButtonStyle::Destructive),
        ];
        let heading = gettext("Discard the unsaved drawing?");
        let detail = gettext("It cannot be brought back afterwards.");
        if dialogs::ask(self, &heading, &detail, &answers).await == Some(true) {
            let offered = self.imp().offered.take();
            background::run(move || offered.map(Backup::discard)).await;
            self.offer_recovery().await;
        }
    }

    /// Leaves the drawing on offer for another time, or another window.
    pub(in crate::paint::ui) fn postpone_offer(&self) {
        self.imp().offered.take();
        self.imp().offer.set_visible(false);
    }
}
