//! Copying and pasting shapes and pictures.

use std::sync::Arc;

use gtk::prelude::*;
use gtk::{gdk, gio, glib};

use crate::document::{Document, SaveError};
use crate::i18n::gettext;
use crate::paint::drawing::Drawing;
use crate::paint::{format, polygon};
use crate::render::codec::Encoding;
use crate::render::paint::Detail;
use crate::ui::paint::PaintPage;
use crate::ui::{background, dialogs};
use crate::words;

const PNG: &str = "image/png";

impl PaintPage {
    /// Copies the selected shapes, as a drawing of their own.
    pub(in crate::ui::paint) fn copy(&self) {
        // Taken now, since a cut deletes them before the copy's turn comes.
        let drawing = Drawing {
            shapes: self.canvas().editor().selected().into(),
            ..Drawing::default()
        };
        self.spawn(async move |page| {
            let bytes =
                background::run(move || format::write(&drawing).map_err(SaveError::Drawing)).await;
            page.offer(format::MIME_TYPE, bytes).await;
        });
    }

    /// Copies what is seen within the selection's box, or else the whole page, for other programs.
    pub(in crate::ui::paint) async fn copy_as_image(&self) {
        let mut document = self.finished_document().await;
        let scene = self.canvas().scene();
        let bounds = polygon::around(scene.subject.iter().map(|shape| shape.painted_bounds()));
        if let Some(part) = bounds.and_then(|bounds| document.drawing.cropped(bounds)) {
            document.drawing = Arc::new(part);
        }
        let bytes = self
            .while_busy(move || document.encode(Encoding::Png))
            .await;
        if self.offer(PNG, bytes).await {
            self.toast(&gettext("Copied as a picture."));
        }
    }

    /// Puts `bytes` on the clipboard, or says why there are none; `true` if it did.
    async fn offer(&self, mime_type: &str, bytes: Result<Vec<u8>, SaveError>) -> bool {
        let outcome = bytes
            .map_err(|error| words::paint::save_error(&error))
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
        outcome.is_ok()
    }

    /// Pastes shapes, or a picture such as a screenshot.
    pub(in crate::ui::paint) async fn paste(&self) {
        let Ok(bytes) = read(&self.clipboard()).await else {
            return self.toast(&gettext("There is no shape or picture to paste."));
        };
        let decode = move || Document::from_bytes(bytes.to_vec(), Detail::Overview);
        match self.while_busy(decode).await {
            Ok(Document { drawing, rasters }) => {
                self.settle_cards();
                let canvas = self.canvas();
                let visible = self.canvas().view().visible();
                canvas.add_rasters(rasters);
                canvas.edit(|editor| match &drawing.backdrop {
                    Some(backdrop) => editor.insert_picture(backdrop.picture.clone(), visible),
                    None => editor.paste(&Vec::from_iter(drawing.shapes.clone()), visible),
                });
            }
            Err(error) => {
                dialogs::tell(
                    self,
                    &gettext("Could not paste"),
                    &words::paint::open_error(&error),
                )
                .await
            }
        }
    }
}

/// The clipboard's shapes or picture.
async fn read(clipboard: &gdk::Clipboard) -> Result<glib::Bytes, glib::Error> {
    let wanted = [format::MIME_TYPE, PNG, "image/jpeg", "image/bmp"];
    let (stream, _) = clipboard
        .read_future(&wanted, glib::Priority::DEFAULT)
        .await?;
    let memory = gio::MemoryOutputStream::new_resizable();
    let close_both =
        gio::OutputStreamSpliceFlags::CLOSE_SOURCE | gio::OutputStreamSpliceFlags::CLOSE_TARGET;
    memory
        .splice_future(&stream, close_both, glib::Priority::DEFAULT)
        .await?;
    Ok(memory.steal_as_bytes())
}
