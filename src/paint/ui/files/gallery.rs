//! Puts the drawing in the gallery, and takes one out.

use std::sync::Arc;
use std::time::Duration;

use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::gallery_dialog;
use crate::base::i18n::gettext;
use crate::paint::files::gallery::{Gallery, GalleryEntry, KeptDrawing};
use crate::paint::files::recovery::Revision;
use crate::paint::messages;
use crate::paint::ui::PaintPage;
use crate::paint::ui::tiles::{Thumbnail, TileKind};
use crate::widgets::announce::announce;
use crate::widgets::background::Task;
use crate::widgets::icon::icon;
use crate::widgets::sound::{self, Effect};

/// How long the picture of what has been kept shows.
const RECEIPT_TIME: Duration = Duration::from_millis(2500);

impl PaintPage {
    /// Puts the drawing in the gallery; `None` after saying why not.
    pub(in crate::paint::ui) async fn keep_in_gallery(&self) -> Option<()> {
        let (gallery, artwork) = (
            Gallery::of(self.imp().profile.get()?),
            self.finished_artwork().await,
        );
        let (revision, before) = (
            Revision(artwork.drawing.clone()),
            self.imp().kept.borrow().clone(),
        );
        let heading = gettext("Could not put the drawing in the gallery");
        let keep = move || gallery.keep(&artwork, before);
        let kept = self
            .run_or_report(heading, messages::save_error, keep)
            .await?;
        sound::play(Effect::Keep);
        self.show_receipt(kept.entry.clone());
        self.imp().kept.replace(Some(kept));
        self.document().note_kept(revision);
        Some(())
    }

    /// Like [`Self::keep_in_gallery`], unless there is nothing on the page.
    pub(in crate::paint::ui) async fn keep_unless_blank(&self) {
        if self.finished_artwork().await.drawing.is_plain_white() {
            self.toast(&gettext("The page is empty. Draw something first!"));
        } else {
            self.keep_in_gallery().await;
        }
    }

    /// Shows the gallery, and goes on with the drawing that is chosen there.
    pub(in crate::paint::ui) async fn open_gallery(&self) -> Option<()> {
        let entry = gallery_dialog::choose(self, Gallery::of(self.imp().profile.get()?)).await?;
        let chosen = entry.clone();
        let open = async || {
            let heading = gettext("Could not open the drawing");
            self.run_or_report(heading, messages::open_error, move || chosen.open())
                .await
        };
        self.document().start_on(open).await?;
        let drawing = self.canvas().editor().drawing().clone();
        self.imp()
            .kept
            .replace(Some(KeptDrawing { entry, drawing }));
        Some(())
    }

    /// Shows for a moment, under the gallery's button, that `entry` has gone there.
    fn show_receipt(&self, entry: GalleryEntry) {
        let (imp, thumbnail) = (self.imp(), Thumbnail::new(TileKind::Page));
        thumbnail.load(Arc::new(move |_| entry.thumbnail().ok()));
        let words = gtk::Box::builder()
            .spacing(6)
            .halign(gtk::Align::Center)
            .build();
        words.append(&icon("recreio-tick", 28));
        let message = gettext("It is in the gallery!");
        words.append(&gtk::Label::new(Some(&message)));
        announce(self, &message);
        let receipt = imp.receipt.get();
        while let Some(child) = receipt.first_child() {
            receipt.remove(&child);
        }
        receipt.append(&thumbnail);
        receipt.append(&words);
        receipt.set_visible(true);
        imp.receipt_timer.set(Some(Task::spawn(async move {
            glib::timeout_future(RECEIPT_TIME).await;
            receipt.set_visible(false);
        })));
    }
}
