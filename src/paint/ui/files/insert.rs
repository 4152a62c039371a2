//! Putting pictures from files on the page.

use std::path::Path;
use std::sync::Arc;

use gtk::subclass::prelude::*;

use super::chooser;
use crate::base::i18n::{fill, gettext};
use crate::codec;
use crate::paint::files::{Artwork, OpenError, SaveError};
use crate::paint::messages;
use crate::paint::model::drawing::Drawing;
use crate::paint::model::picture::Picture;
use crate::paint::render::Detail;
use crate::paint::ui::PaintPage;
use crate::widgets::chooser::name_of;

impl PaintPage {
    /// Asks for pictures and adds those that open: several side by side.
    pub(in crate::paint::ui) async fn insert_pictures(&self) {
        let near = self
            .imp()
            .last_inserted
            .borrow()
            .clone()
            .or_else(|| self.document().path());
        let mut pictures = Vec::new();
        for path in chooser::to_insert(self, near.as_deref()).await {
            pictures.extend(self.open_picture(&path).await);
            self.imp().last_inserted.replace(Some(path));
        }
        if pictures.is_empty() {
            return;
        }
        let canvas = self.canvas();
        if pictures.len() == 1 && canvas.editor().drawing().has_picture() {
            self.toast(&gettext(
                "To line them up, choose Transformations ▸ Pictures Side by Side.",
            ));
        }
        self.close_cards();
        let visible = canvas.view().visible();
        canvas.edit(|editor| editor.insert_pictures(pictures, visible));
    }

    /// The picture at `path`, or a picture of the drawing there; `None` after saying why not.
    async fn open_picture(&self, path: &Path) -> Option<Arc<Picture>> {
        let owned = path.to_owned();
        let open = move || Artwork::open(&owned, Detail::Overview);
        let heading = fill(
            &gettext("Could not open “{name}”"),
            &[("name", &name_of(path))],
        );
        let drawing = self.import(heading, open, Artwork::into_picture).await?;
        drawing.page_picture().cloned()
    }

    /// The drawing that `convert` makes of what `open` gives, with its pixels handed to the canvas;
    /// `None` after saying why not, under `heading`.
    pub(super) async fn import(
        &self,
        heading: String,
        open: impl FnOnce() -> Result<Artwork, OpenError> + Send + 'static,
        convert: fn(Artwork) -> Result<Artwork, SaveError>,
    ) -> Option<Arc<Drawing>> {
        let work = move || {
            let artwork = open().map_err(|error| messages::open_error(&error))?;
            convert(artwork).map_err(|error| messages::save_error(&error))
        };
        let artwork = self.run_or_report(heading, String::clone, work).await?;
        if let Some(warning) = artwork.warning() {
            self.toast(&codec::messages::warning(warning));
        }
        self.canvas().rasters().merge(&artwork.rasters);
        Some(artwork.drawing)
    }
}
