//! The canvas's work on pixels, done off the main thread: the bucket, the eyedropper, and
//! decoding a photo in full once the zoom asks for it.

use std::sync::Arc;

use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;
use kurbo::Point;

use super::Canvas;
use crate::paint::files::Artwork;
use crate::paint::model::drawing::Drawing;
use crate::paint::model::editor::Editor;
use crate::paint::model::figure::Figure;
use crate::paint::model::shape::stretches;
use crate::paint::model::style::Restyle;
use crate::paint::model::text::Text;
use crate::paint::render::{Detail, Rasters, flat};
use crate::widgets::background;

impl Canvas {
    /// Pours the foreground colour into the region around the page's `point`.
    pub(super) fn fill(&self, point: Point) {
        let colour = self.editor().style().foreground;
        self.imp().fills.borrow_mut().push_back((point, colour));
        self.emit_changed();
        let canvas = self.clone();
        glib::spawn_future_local(async move {
            let _fill_lock = canvas.imp().fill_lock.lock().await;
            let oldest = || canvas.imp().fills.borrow().front().copied();
            while let Some(click @ (point, colour)) = oldest() {
                let Artwork { drawing, rasters } = canvas.artwork();
                let flooded = drawing.clone();
                let flood = move || flat::flood(&flooded, &rasters, point);
                let flood = background::run_or_tell(&canvas, flood).await.flatten();
                // Meanwhile the click may have been undone, or the region changed with the drawing.
                if oldest() == Some(click) && Arc::ptr_eq(canvas.editor().drawing(), &drawing) {
                    canvas.imp().fills.borrow_mut().pop_front();
                    canvas.edit(|editor| flood.map(|flood| editor.fill(&flood, colour)));
                }
            }
        });
    }

    /// Whether [`undo`](Self::undo) would do anything.
    pub(crate) fn can_undo(&self) -> bool {
        self.editor().can_undo() || !self.imp().fills.borrow().is_empty()
    }

    /// Takes back the last thing done, which may be a click of the bucket that has not landed yet.
    pub(crate) fn undo(&self) {
        let is_busy = self.editor().is_busy();
        if !is_busy && self.imp().fills.borrow_mut().pop_back().is_some() {
            self.emit_changed();
        } else {
            self.edit(Editor::undo);
        }
    }

    /// Takes the colour at the page's `point`, for the outline or else `for_fill`.
    pub(super) fn pick(&self, point: Point, for_fill: bool) {
        let Artwork { drawing, rasters } = self.artwork();
        if let Some(colour) = flat::colour_at(&drawing, &rasters, point) {
            let change = if for_fill {
                Restyle::Background(Some(colour))
            } else {
                Restyle::Foreground(colour)
            };
            self.edit(|editor| editor.take_colour(change));
        }
    }

    /// Decodes the emoji of `text` that are new here. They are small enough not to be waited for.
    pub(crate) fn load_emoji(&self, text: &Text) {
        // One that fails is left out of the screen, and a save then names the cause.
        let _ = self
            .imp()
            .rasters
            .borrow_mut()
            .load(text.pictures(), Detail::Full);
    }

    /// Waits until every click of the bucket so far has landed.
    pub(crate) async fn wait_for_fills(&self) {
        drop(self.imp().fill_lock.lock().await);
    }

    /// Decodes in full the pictures of `drawing` that show larger than they have been decoded.
    pub(super) fn sharpen_pictures(&self, drawing: &Drawing) {
        let imp = self.imp();
        if imp.is_sharpening.get() || !imp.rasters.borrow().has_overviews() {
            return;
        }
        let zoom = self.view().zoom() * f64::from(self.scale_factor());
        let pasted = drawing
            .shapes
            .iter()
            .filter_map(|shape| match shape.figure() {
                Figure::Picture(picture) => Some((picture, zoom * stretches(shape.transform()).0)),
                _ => None,
            });
        let shown = drawing
            .backdrop
            .iter()
            .map(|backdrop| (&backdrop.picture, zoom))
            .chain(pasted);
        let rasters = imp.rasters.borrow();
        let blurred = shown.filter(|(picture, scale)| {
            rasters
                .get(picture)
                .is_some_and(|raster| !raster.suffices_for(*scale))
        });
        let blurred: Vec<_> = blurred.map(|(picture, _)| picture.clone()).collect();
        if blurred.is_empty() {
            return;
        }
        imp.is_sharpening.set(true);
        let canvas = self.clone();
        glib::spawn_future_local(async move {
            let decode = move || {
                let mut sharp = Rasters::default();
                sharp.load(blurred.iter(), Detail::Full).map(|()| sharp)
            };
            // After a failure the overview stays, and no more is tried for this drawing.
            if let Some(Ok(sharp)) = background::run_or_tell(&canvas, decode).await {
                canvas.imp().is_sharpening.set(false);
                canvas.add_rasters(sharp);
            }
        });
    }
}
