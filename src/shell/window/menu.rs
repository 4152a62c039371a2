//! The menu that every page shares: shortcuts, the About dialog and the language.

use clap::ValueEnum;
use gtk::prelude::*;
use gtk::subclass::prelude::*;
use gtk::{gio, glib};

use super::Window;
use crate::base::i18n::{Language, gettext};
use crate::base::messages::file_error;
use crate::shell::APP_ID;
use crate::shell::shortcuts::ShortcutsWindow;
use crate::widgets::{background, dialogs};

/// The items, for the window's menu button and for Paint's About menu.
pub(crate) fn menu() -> gio::Menu {
    let languages = gio::Menu::new();
    for language in Language::value_variants() {
        let action = format!("win.language::{}", language.code());
        languages.append(Some(language.own_name()), Some(&action));
    }
    let shortcuts = gio::MenuItem::new(Some(&gettext("Keyboard Shortcuts")), Some("win.shortcuts"));
    shortcuts.set_attribute_value("accel", Some(&"<Ctrl>question".to_variant()));

    let menu = gio::Menu::new();
    menu.append_item(&shortcuts);
    menu.append_submenu(Some(&gettext("Language")), &languages);
    menu.append(Some(&gettext("About Recreio")), Some("win.about"));
    menu
}

impl Window {
    /// Fills the menu button, and adds the actions behind the menu.
    pub(super) fn set_up_menu(&self) {
        let button = &self.imp().menu_button;
        button.set_menu_model(Some(&menu()));
        if let Some(popover) = button.popover() {
            popover.set_has_arrow(false);
            popover.set_halign(gtk::Align::End);
            // After a submenu, GTK 4.8 leaves the focus in the closed menu, where no key works.
            popover.connect_closed(glib::clone!(
                #[weak(rename_to = window)]
                self,
                move |_| window.focus_soon(window.page())
            ));
        }
        let shortcuts = gio::ActionEntry::builder("shortcuts")
            .activate(|window: &Self, _, _| ShortcutsWindow::new(window, window.page()).present());
        let about =
            gio::ActionEntry::builder("about").activate(|window: &Self, _, _| window.show_about());
        let language = gio::ActionEntry::builder("language")
            .parameter_type(Some(glib::VariantTy::STRING))
            .state(Language::current().code().to_variant())
            .activate(|window: &Self, action, code| {
                if let Some(language) = code.and_then(|code| Language::of_locale(code.str()?)) {
                    window.imp().paint.close_menus();
                    let (window, action) = (window.clone(), action.clone());
                    glib::spawn_future_local(async move {
                        window.choose_language(language, &action).await;
                        // After a submenu and then a dialog, GTK 4.24 may leave the focus nowhere.
                        window.focus_soon(window.page());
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
        let stored = background::update_settings(move |all| all.language = Some(language)).await;
        if let Err(error) = stored {
            let heading = gettext("The language could not be saved");
            return dialogs::tell(self, &heading, &file_error(&error)).await;
        }
        action.set_state(&language.code().to_variant());
        if language != Language::current() {
            let detail = gettext("The language changes the next time you open Recreio.");
            dialogs::tell(self, language.own_name(), &detail).await;
        }
    }
}
