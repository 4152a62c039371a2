//! The canvas's work on pixels: the bucket, which is done off the main thread, and the eyedropper.

use gtk::glib;
use gtk::subclass::prelude::*;
use kurbo::Point;

use super::Canvas;
use crate::paint::files::Artwork;
use crate::paint::model::bucket;
use crate::paint::model::editor::Editor;
use crate::paint::model::style::Restyle;
use crate::paint::model::text::Text;
use crate::paint::render::flat;
use crate::widgets::background;

impl Canvas {
    /// Pours the foreground colour into the region around the page's `point`.
    pub(super) fn fill(&self, point: Point) {
        let style = self.editor().style();
        self.imp().fills.borrow_mut().push_back((point, style));
        self.emit_changed();
        let canvas = self.clone();
        glib::spawn_future_local(async move {
            let _fill_lock = canvas.imp().fill_lock.lock().await;
            let oldest = || canvas.imp().fills.borrow().front().copied();
            while let Some(click @ (point, style)) = oldest() {
                let Artwork { drawing, rasters } = canvas.artwork();
                let before = drawing.clone();
                let pour = move || {
                    flat::flood(&drawing, &rasters, point)
                        .map(|flood| bucket::pour(&drawing, &flood, style))
                };
                let poured = background::run_or_tell(&canvas, pour).await.flatten();
                // Meanwhile the click may have been undone, or the region changed with the drawing.
                if oldest() == Some(click) {
                    canvas.edit(|editor| {
                        if poured.is_none_or(|poured| editor.fill(&before, poured)) {
                            canvas.imp().fills.borrow_mut().pop_front();
                        }
                    });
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
        let _ = self.rasters().add(text.pictures());
    }

    /// Waits until every click of the bucket so far has landed.
    pub(crate) async fn wait_for_fills(&self) {
        drop(self.imp().fill_lock.lock().await);
    }
}
