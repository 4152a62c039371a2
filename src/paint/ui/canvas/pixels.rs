//! The canvas's work on pixels: the bucket, which is done off the main thread, and the eyedropper.

use std::time::Duration;

use gtk::glib;
use gtk::subclass::prelude::*;
use kurbo::Point;

use super::Canvas;
use crate::paint::files::Artwork;
use crate::paint::model::bucket;
use crate::paint::model::style::Restyle;
use crate::paint::model::text::Text;
use crate::paint::render::flat;
use crate::widgets::background;

impl Canvas {
    /// Pours the foreground colour into the region around the page's `point`.
    pub(super) fn fill(&self, point: Point) {
        self.edit(|editor| editor.ask_for_fill(point, editor.style()));
        let canvas = self.clone();
        glib::spawn_future_local(async move {
            let _fill_lock = canvas.imp().fill_lock.lock().await;
            while canvas.editor().is_filling() {
                canvas.pour_next().await;
            }
        });
    }

    /// Pours the oldest click of the bucket, or waits a little if that has to wait.
    async fn pour_next(&self) {
        let next = self.imp().editor.borrow_mut().next_fill();
        let Some(fill) = next else {
            return glib::timeout_future(Duration::from_millis(50)).await;
        };
        let (job, rasters) = (fill.clone(), self.rasters());
        let pour = move || {
            flat::flood(&job.drawing, &rasters, job.point)
                .map(|flood| bucket::pour(&job.drawing, &flood, job.style))
        };
        let poured = background::run_or_tell(self, pour).await.flatten();
        self.edit(|editor| editor.finish_fill(&fill, poured));
    }

    /// Takes the colour at the page's `point`, for the outline or else `for_fill`.
    pub(super) fn pick_colour(&self, point: Point, for_fill: bool) {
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
