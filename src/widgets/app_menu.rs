//! The menu that every page shares: shortcuts, the language and the About dialog.

use clap::ValueEnum;
use gtk::gdk::Key;
use gtk::gio;
use gtk::prelude::*;

use super::keyboard::Chord;
use crate::base::i18n::{Language, gettext};

/// The key that opens the shortcuts window.
pub(crate) const SHORTCUTS_KEY: Chord = Chord::ctrl(Key::question);
/// The key that closes the window.
pub(crate) const QUIT_KEY: Chord = Chord::ctrl(Key::q);

/// The items, whose actions are the window's.
pub(crate) fn model() -> gio::Menu {
    let languages = gio::Menu::new();
    for language in Language::value_variants() {
        let action = format!("win.language::{}", language.code());
        languages.append(Some(language.own_name()), Some(&action));
    }
    let shortcuts = gio::MenuItem::new(Some(&gettext("Keyboard Shortcuts")), Some("win.shortcuts"));
    shortcuts.set_attribute_value("accel", Some(&SHORTCUTS_KEY.to_string().to_variant()));

    let menu = gio::Menu::new();
    menu.append_item(&shortcuts);
    menu.append_submenu(Some(&gettext("Language")), &languages);
    menu.append(Some(&gettext("About Recreio")), Some("win.about"));
    menu
}
