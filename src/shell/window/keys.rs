//! The keys that work on every page.

use gtk::gdk::Key;
use gtk::prelude::*;

use super::Window;
use crate::base::i18n::gettext;
use crate::shell::pages::PAGES;
use crate::shell::shortcuts::ShortcutsWindow;
use crate::widgets::app_menu::{QUIT_KEY, SHORTCUTS_KEY};
use crate::widgets::keyboard::{Chord, KeyTable, key_of};

/// What one of the keys asks for.
#[derive(Clone, Copy)]
enum WindowKey {
    ShowPage(usize),
    Profiles,
    Shortcuts,
    Quit,
}

/// The keys.
fn table() -> KeyTable<WindowKey> {
    let mut table = KeyTable::new();
    for ((index, page), digit) in PAGES.iter().enumerate().zip('1'..='9') {
        table = table.key(
            Chord::alt(key_of(digit)),
            WindowKey::ShowPage(index),
            (page.name)(),
        );
    }
    table
        .key(
            Chord::alt(Key::_0),
            WindowKey::Profiles,
            gettext("Profiles"),
        )
        .key(
            SHORTCUTS_KEY,
            WindowKey::Shortcuts,
            gettext("Keyboard Shortcuts"),
        )
        .aliases([(Chord::ctrl(Key::slash), WindowKey::Shortcuts)])
        .key(QUIT_KEY, WindowKey::Quit, gettext("Quit"))
}

impl Window {
    /// Makes the keys act, before any page sees them.
    pub(super) fn set_up_keys(&self) {
        let controller = table().install(self, |window, key| match key {
            WindowKey::ShowPage(index) => window.show_page(index),
            WindowKey::Profiles => window.show_profiles(),
            WindowKey::Shortcuts => window.show_shortcuts(),
            WindowKey::Quit => window.close(),
        });
        controller.set_propagation_phase(gtk::PropagationPhase::Capture);
    }

    /// Opens the list of keys, on those of the page in front.
    pub(super) fn show_shortcuts(&self) {
        let common = table().group(gettext("On every page"));
        ShortcutsWindow::new(self, self.page_index(), &common).present();
    }
}
