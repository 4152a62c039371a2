//! The window's menu button, and what the items of the shared menu do.

use gtk::prelude::*;
use gtk::subclass::prelude::*;
use gtk::{gio, glib};

use super::Window;
use crate::base::i18n::{Language, gettext};
use crate::base::messages::stored_file_error;
use crate::base::settings::LANGUAGE;
use crate::shell::resources::APP_ID;
use crate::widgets::{accessible, app_menu, dialogs, menus, settings};

impl Window {
    /// Fills the menu button, and adds the actions behind the menu.
    pub(super) fn set_up_menu(&self) {
        let button = &self.imp().menu_button;
        button.set_menu_model(Some(&app_menu::model()));
        if let Some(popover) = button.popover() {
            accessible::leave_menus_unnamed(popover.upcast_ref());
            popover.set_has_arrow(false);
            popover.set_halign(gtk::Align::End);
            // After a submenu, GTK 4.8 leaves the focus in the closed menu, where no key works.
            popover.connect_closed(glib::clone!(
                #[weak(rename_to = window)]
                self,
                move |_| window.focus_page()
            ));
        }
        let shortcuts = gio::ActionEntry::builder("shortcuts")
            .activate(|window: &Self, _, _| window.show_shortcuts());
        let about =
            gio::ActionEntry::builder("about").activate(|window: &Self, _, _| window.show_about());
        let language = gio::ActionEntry::builder("language")
            .parameter_type(Some(glib::VariantTy::STRING))
            .state(Language::current().code().to_variant())
            .activate(|window: &Self, action, code| {
                if let Some(language) = code.and_then(|code| Language::of_locale(code.str()?)) {
                    menus::close_all(window);
                    window.focus_page();
                    let (window, action) = (window.clone(), action.clone());
                    glib::spawn_future_local(async move {
                        window.choose_language(language, &action).await;
                        // After a submenu and then a dialog, GTK 4.24 may leave the focus nowhere.
                        window.focus_page();
                    });
                }
            });
        self.add_action_entries([shortcuts.build(), about.build(), language.build()]);
    }

    /// Shows the version, the licence and the developers.
    fn show_about(&self) {
        let authors = gettext("The Recreio contributors");
        gtk::AboutDialog::builder()
            .modal(true)
            .transient_for(self)
            .title(gettext("About Recreio"))
            .program_name("Recreio")
            .logo_icon_name(APP_ID)
            .version(env!("CARGO_PKG_VERSION"))
            .comments(gettext("Draw, battle over the network and solve ice mazes"))
            .copyright(format!("© {authors}"))
            .authors([authors])
            .license_type(gtk::License::Gpl30)
            .build()
            .present();
    }

    /// Stores `language` for the next start, and ticks it in the menus that show `action`.
    async fn choose_language(&self, language: Language, action: &gio::SimpleAction) {
        let Some(account) = self.account() else {
            return;
        };
        let stored = settings::update(account, move |all| all.set(LANGUAGE, language)).await;
        if let Err(error) = stored {
            let heading = gettext("The language could not be saved");
            return dialogs::tell(self, &heading, &stored_file_error(&error)).await;
        }
        action.set_state(&language.code().to_variant());
        if language != Language::current() {
            let detail = gettext("The language changes the next time you open Recreio.");
            dialogs::tell(self, language.own_name(), &detail).await;
        }
    }
}
