//! Opens what is dropped on the window.

use std::path::PathBuf;

use gtk::prelude::*;
use gtk::{gdk, gio, glib};

use super::Window;
use crate::base::i18n::gettext;
use crate::base::messages::not_a_local_file;
use crate::shell::pages;
use crate::widgets::{background, dialogs};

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
                    Some(path) => {
                        _ = glib::spawn_future_local(async move { window.open(path).await })
                    }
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

    /// Opens the file or the folder at `path`, and shows the page that reads it.
    async fn open(&self, path: PathBuf) -> Option<()> {
        let owned = path.clone();
        let index = background::run_or_tell(self, move || pages::index_for_file(&owned)).await?;
        self.show_page(index);
        self.page(index)?.open_file(path);
        Some(())
    }
}
