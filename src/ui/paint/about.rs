//! The About menu: the dialog, and the choice of language.

use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::PaintPage;
use crate::i18n::{Language, gettext};
use crate::ui::{APP_ID, background, dialogs};
use crate::words;

/// Shows the version, the licence and the developers.
pub(super) fn show(over: &impl IsA<gtk::Widget>) {
    let dialog = gtk::AboutDialog::builder()
        .modal(true)
        .title(gettext("About Recreio"))
        .program_name("Recreio")
        .logo_icon_name(APP_ID)
        .version(env!("CARGO_PKG_VERSION"))
        .comments(gettext("Draw, battle over the network and solve ice mazes"))
        .copyright(format!("© {}", env!("CARGO_PKG_AUTHORS")))
        .authors([env!("CARGO_PKG_AUTHORS")])
        .license_type(gtk::License::Gpl30)
        .build();
    dialog.set_transient_for(dialogs::window_of(over).as_ref());
    dialog.present();
}

impl PaintPage {
    /// Stores `language` for the next start.
    pub(super) async fn choose_language(&self, language: Language) {
        match background::update_settings(move |settings| settings.language = Some(language)).await
        {
            Ok(_) => {
                self.imp().language.set(Some(language));
                self.imp().actions.update(self);
                if language != Language::current() {
                    self.toast(&gettext(
                        "The language changes the next time you open Recreio.",
                    ));
                }
            }
            Err(error) => {
                dialogs::tell(
                    self,
                    &gettext("The language could not be saved"),
                    &words::file_error(&error),
                )
                .await;
            }
        }
    }
}
