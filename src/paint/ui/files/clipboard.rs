//! Copying shapes and pictures.

use std::sync::Arc;

use gtk::prelude::*;
use gtk::{gdk, glib};

use crate::base::i18n::gettext;
use crate::codec::{Encoding, Format};
use crate::paint::files::{SaveError, format};
use crate::paint::messages;
use crate::paint::model::drawing::Drawing;
use crate::paint::model::polygon;
use crate::paint::ui::PaintPage;
use crate::widgets::{background, dialogs};

impl PaintPage {
    /// Copies the selected shapes, as a drawing of their own.
    pub(in crate::paint::ui) fn copy(&self) {
        // Taken now, since a cut deletes them before the copy's turn comes.
        let drawing = Drawing {
            shapes: self.canvas().editor().selected().into(),
            ..Drawing::default()
        };
        self.queue(async move |page| {
            let write = move || format::write(&drawing).map_err(SaveError::Drawing);
            let bytes = background::run_or_tell(page, write).await?;
            page.set_clipboard(format::MIME_TYPE, bytes).await
        });
    }

    /// Copies what is seen within the selection's box, or else the whole page, for other programs.
    pub(in crate::paint::ui) async fn copy_as_image(&self) -> Option<()> {
        let mut artwork = self.finished_artwork().await;
        let scene = self.canvas().scene();
        let bounds = polygon::around(scene.subject.iter().map(|shape| shape.painted_bounds()));
        if let Some(part) = bounds.and_then(|bounds| artwork.drawing.cropped(bounds)) {
            artwork.drawing = Arc::new(part);
        }
        let bytes = self
            .document()
            .while_busy(move || artwork.encode(Encoding::Png))
            .await?;
        self.set_clipboard(Format::Png.mime_type(), bytes).await?;
        self.toast(&gettext("Copied as a picture."));
        Some(())
    }

    /// Puts `bytes` on the clipboard, or says why there are none and gives `None`.
    async fn set_clipboard(
        &self,
        mime_type: &str,
        bytes: Result<Vec<u8>, SaveError>,
    ) -> Option<()> {
        let outcome = bytes
            .map_err(|error| messages::save_error(&error))
            .and_then(|bytes| {
                let content =
                    gdk::ContentProvider::for_bytes(mime_type, &glib::Bytes::from_owned(bytes));
                self.clipboard()
                    .set_content(Some(&content))
                    .map_err(|error| error.to_string())
            });
        if let Err(cause) = &outcome {
            dialogs::tell(self, &gettext("Could not copy"), cause).await;
        }
        outcome.ok()
    }
}
