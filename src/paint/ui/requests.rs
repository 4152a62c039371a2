//! Does for the canvas what takes a card, a menu, a message or a worker.

use gtk::subclass::prelude::*;
use kurbo::Rect;

use super::PaintPage;
use super::canvas::Request;
use crate::base::i18n::gettext;
use crate::paint::files::Artwork;
use crate::paint::messages;
use crate::paint::model::editor::Notice;
use crate::paint::render::flat;
use crate::widgets::dialogs;

impl PaintPage {
    /// Does what the canvas asks for.
    pub(super) fn handle_request(&self, request: Request) {
        let text_card = || self.card(&self.imp().text_card);
        match request {
            Request::Type { at, box_width } => text_card().open(self.canvas(), at, box_width),
            Request::PointAtText(action, at) => text_card().point(action, at),
            Request::ContextMenu(at) => self.open_context_menu(at),
            Request::Pixelate(area) => self.pixelate(area),
            Request::EditVertices => self.edit_vertices(),
            Request::Tell(notice) => self.tell(notice),
        }
    }

    /// Says why what the user did had no effect.
    fn tell(&self, notice: Notice) {
        let message = messages::notice(notice);
        match notice {
            Notice::Full(_) => {
                return dialogs::notify(self, gettext("The drawing is full"), message);
            }
            Notice::PictureSpared => self.imp().style_bar.point_to_picture_switch(),
            _ => {}
        }
        self.toast(&message);
    }

    /// Hides the page's `area`. It takes its turn with the files, so no later save is without it.
    fn pixelate(&self, area: Rect) {
        let Artwork { drawing, rasters } = self.canvas().artwork();
        let source = drawing.clone();
        self.queue(async move |page| {
            let make = move || flat::mosaic(&drawing, &rasters, area);
            if let Some(Some(mosaic)) = page.document().while_busy(make).await {
                page.canvas()
                    .edit(|editor| editor.add_mosaic(mosaic, &source));
            }
        });
    }
}
