//! The list of files that were opened or saved lately.

use std::path::Path;

use gtk::prelude::*;
use gtk::subclass::prelude::*;
use gtk::{gio, glib};

use crate::base::i18n::gettext;
use crate::base::settings::{Setting, Settings};
use crate::paint::ui::PaintPage;
use crate::widgets::chooser::name_of;
use crate::widgets::settings;

/// The URIs of the latest drawings, newest first.
const RECENT_FILES: Setting<Vec<String>> = Setting::new("recent_files");

/// How many files the list holds.
const LENGTH: usize = 8;

impl PaintPage {
    /// Adds the action that the list's items call.
    pub(in crate::paint::ui) fn set_up_recent(&self) {
        let action = gio::SimpleAction::new("open-uri", Some(glib::VariantTy::STRING));
        action.connect_activate(glib::clone!(
            #[weak(rename_to = page)]
            self,
            move |_, uri| {
                page.close_menus();
                if let Some(path) = uri.and_then(|uri| gio::File::for_uri(uri.str()?).path()) {
                    page.document()
                        .queue(async |document| document.open(path).await);
                }
            }
        ));
        self.imp().action_group.add_action(&action);
    }

    /// Shows the files that `settings` list in the menu.
    pub(in crate::paint::ui) fn show_recent(&self, settings: &Settings) {
        let uris = settings.get(RECENT_FILES).unwrap_or_default();
        let menu = self.recent_menu();
        menu.remove_all();
        for uri in uris.iter().filter(|uri| !uri.contains('\0')).take(LENGTH) {
            // A lone underscore in a menu would mark the next letter as a shortcut.
            let name = gio::File::for_uri(uri)
                .path()
                .map(|path| name_of(&path).replace('_', "__"));
            let item = gio::MenuItem::new(name.as_deref(), None);
            item.set_action_and_target_value(Some("paint.open-uri"), Some(&uri.to_variant()));
            menu.append_item(&item);
        }
        if menu.n_items() == 0 {
            // An action that does not exist greys its item out.
            menu.append(Some(&gettext("No recent files")), Some("paint.none"));
        }
    }

    /// Puts the file at `path` at the top of the list.
    pub(super) fn add_recent(&self, path: &Path) {
        // A URI is text even when the path is not.
        let uri = gio::File::for_path(path).uri().to_string();
        let add = move |settings: &mut Settings| {
            let mut uris = settings.get(RECENT_FILES).unwrap_or_default();
            uris.retain(|other| *other != uri);
            uris.insert(0, uri);
            uris.truncate(LENGTH);
            settings.set(RECENT_FILES, uris);
        };
        let page = self.clone();
        glib::spawn_future_local(async move {
            if let Some(profile) = page.imp().profile.get()
                && let Ok(settings) = settings::update(profile, add).await
            {
                page.show_recent(&settings);
            }
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn settings_of_version_1_give_the_recent_files() {
        assert_eq!(
            Settings::sample().get(RECENT_FILES).unwrap(),
            ["file:///casa.recreio"]
        );
    }
}
