//! Opens what is dropped on the window.

use gtk::prelude::*;
use gtk::{gdk, gio, glib};

use super::Window;
use crate::base::i18n::gettext;
use crate::base::messages::not_a_local_file;
use crate::widgets::dialogs;

impl Window {
    /// Opens a dropped file in the page that reads it, and explains why a web address is none.
    pub(super) fn accept_drops(&self) {
        let target = gtk::DropTarget::new(glib::Type::INVALID, gdk::DragAction::COPY);
        // Some browsers hand an address over only as text.
        target.set_types(&[gio::File::static_type(), glib::Type::STRING]);
        target.connect_drop(glib::clone!(
            #[weak(rename_to = window)]
            self,
            #[upgrade_or]
            false,
            move |_, value, _, _| {
                match value.get::<gio::File>().ok().and_then(|file| file.path()) {
                    Some(path) => window.open(path),
                    None => {
                        let heading = gettext("That is not a file on this computer");
                        dialogs::notify(&window, heading, not_a_local_file());
                    }
                }
                true
            }
        ));
        self.add_controller(target);
    }
}
