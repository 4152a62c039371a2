//! The list of files that were opened or saved lately.

use std::path::Path;

use gtk::prelude::*;
use gtk::subclass::prelude::*;
use gtk::{gio, glib};

use super::name_of;
use crate::base::i18n::gettext;
use crate::paint::ui::PaintPage;
use crate::widgets::background;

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
                    page.spawn(async |page| page.open(path).await);
                }
            }
        ));
        self.imp().actions.group.add_action(&action);
    }

    /// Shows `uris` in the menu.
    pub(in crate::paint::ui) fn show_recent(&self, uris: &[String]) {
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
        let page = self.clone();
        let uri = gio::File::for_path(path).uri().to_string();
        let stored = background::update_settings(move |settings| {
            settings.recent_files.retain(|other| *other != uri);
            settings.recent_files.insert(0, uri);
            settings.recent_files.truncate(LENGTH);
        });
        glib::spawn_future_local(async move {
            if let Ok(settings) = stored.await {
                page.show_recent(&settings.recent_files);
            }
        });
    }
}
