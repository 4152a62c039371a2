//! Starting from a ready-made page, and making a colouring page of the drawing.

use std::rc::Rc;

use crate::base::i18n::gettext;
use crate::paint::messages;
use crate::paint::ui::tiles::{Tile, TileChooser};
use crate::paint::ui::{PaintPage, catalogue};

impl PaintPage {
    /// Shows the pages to start from, and starts on the one that is chosen.
    pub(in crate::paint::ui) async fn choose_starter(&self) -> Option<()> {
        let (chooser, chosen) = (
            TileChooser::new(self, &gettext("New Drawing")),
            Rc::default(),
        );
        chooser
            .grid
            .show(catalogue::starters().into_iter().map(|(name, starter)| {
                let choose = chooser.picking(&chosen, starter.clone());
                Tile::new(name, move |side| starter.thumbnail(side).ok(), choose)
            }));
        chooser.run().await;
        let starter = chosen.take()?;
        let make = async || {
            let heading = gettext("Could not make the page");
            self.run_or_report(heading, messages::open_error, move || starter.artwork())
                .await
        };
        self.document().start_on(make).await
    }

    /// Makes the page's picture, or else all that was drawn, into lines that stay on top.
    pub(in crate::paint::ui) async fn make_colouring_page(&self) -> Option<()> {
        let mut line_art = self.finished_artwork().await;
        if !line_art.drawing.has_line_art() {
            self.toast(&gettext("First open a line drawing, or draw one."));
            return None;
        }
        line_art.drawing = line_art.drawing.line_art().into();
        let source = line_art.drawing.clone();
        let heading = gettext("Could not make the page");
        let lines = self
            .run_or_report(heading, messages::open_error, move || line_art.lines())
            .await?;
        let picture = lines.drawing.page_picture()?.clone();
        self.canvas().rasters().merge(&lines.rasters);
        self.canvas()
            .edit(|editor| editor.take_lines(&source, picture));
        self.toast(&gettext("Ready to colour! The lines now stay on top."));
        Some(())
    }
}
