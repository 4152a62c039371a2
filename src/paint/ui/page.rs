//! Paint as a page of the window.

use std::path::PathBuf;

use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::{PaintPage, initial, keys};
use crate::base::i18n::gettext;
use crate::base::profile::Profile;
use crate::base::settings::Settings;
use crate::widgets::document::ReadAhead;
use crate::widgets::page::{FileOpener, Page, PageFuture, PageInfo};

/// The page. Its files are known by their content, so it claims no extension.
pub(crate) const PAGE: PageInfo = PageInfo {
    id: "paint",
    name: || gettext("Paint"),
    extensions: &[],
    opens_folders: false,
    read_ahead: Some(read_ahead),
    shortcuts: keys::groups,
    build,
};

/// Starts to read the drawing or picture at `path`.
fn read_ahead(path: PathBuf) -> FileOpener {
    let file = ReadAhead::start(path);
    Box::new(|page| {
        if let Some(page) = page.as_ref().downcast_ref::<PaintPage>() {
            page.document()
                .queue(async |document| document.open_read_ahead(file).await);
        }
    })
}

/// A white page, which offers back any drawing that a crash left.
fn build(profile: &Profile, settings: &Settings) -> Box<dyn Page> {
    let page: PaintPage = glib::Object::new();
    page.imp().profile.get_or_init(|| profile.clone());
    page.document().start(profile);
    page.update_actions();
    page.show_initial(initial::of_settings(settings));
    page.show_recent(settings);
    let offering = page.clone();
    glib::spawn_future_local(async move { offering.offer_recovery().await });
    Box::new(page)
}

impl Page for PaintPage {
    fn title(&self) -> Option<String> {
        Some(self.imp().title.borrow().clone())
    }

    fn connect_status_changed(&self, handler: Box<dyn Fn()>) {
        self.connect_title_notify(move |_| handler());
    }

    fn open_file(&self, path: PathBuf) {
        self.document()
            .queue(async |document| document.open(path).await);
    }

    fn confirm_close<'a>(&'a self, bring_to_front: &'a dyn Fn()) -> PageFuture<'a, bool> {
        Box::pin(async move { self.document().confirm_close(bring_to_front).await })
    }

    fn close(&self) -> PageFuture<'_, ()> {
        Box::pin(async { self.document().close().await })
    }

    fn keep_unsaved_work(&self) -> PageFuture<'_, ()> {
        Box::pin(async { self.document().keep_unsaved_work().await })
    }
}
