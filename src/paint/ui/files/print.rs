//! Printing the page: true to size if it is a scan, or else as large as fits the paper.

use gtk::prelude::*;
use gtk::{gio, glib};
use kurbo::Size;

use crate::base::i18n::gettext;
use crate::paint::messages;
use crate::paint::render::vector::{PaperPage, Printout};
use crate::paint::ui::PaintPage;
use crate::widgets::dialogs;

impl PaintPage {
    /// Prints the drawing, or says why it could not.
    pub(in crate::paint::ui) async fn print(&self) {
        let artwork = self.finished_artwork().await;
        let prepare = move || artwork.paper_page().map(PaperPage::into_printout);
        let Some(printout) = self.document().while_busy(prepare).await else {
            return;
        };
        let outcome = match printout {
            Ok(printout) => self
                .print_page(printout)
                .await
                .map_err(|error| error.to_string()),
            Err(error) => Err(messages::save_error(&error)),
        };
        if let Err(cause) = outcome {
            dialogs::tell(self, &gettext("Could not print"), &cause).await;
        }
    }

    /// Shows the print dialog for `printout`, and waits until the job is sent or cancelled.
    async fn print_page(&self, printout: Printout) -> Result<(), glib::Error> {
        let setup = gtk::PageSetup::new();
        if printout.is_landscape() {
            setup.set_orientation(gtk::PageOrientation::Landscape);
        }
        let operation = gtk::PrintOperation::builder()
            .job_name(self.document().name())
            .n_pages(1)
            .unit(gtk::Unit::Points)
            .default_page_setup(&setup)
            .embed_page_setup(true)
            .allow_async(true)
            .build();
        operation.connect_draw_page(move |operation, paper, _| {
            if printout
                .paint(
                    &paper.cairo_context(),
                    Size::new(paper.width(), paper.height()),
                )
                .is_err()
            {
                operation.cancel();
            }
        });
        let (done, is_done) = async_channel::bounded(1);
        operation.connect_done(move |_, result| _ = done.try_send(result));

        let window = dialogs::window_of(self);
        let mut result = operation.run(gtk::PrintOperationAction::PrintDialog, window.as_ref())?;
        if result == gtk::PrintOperationResult::InProgress {
            result = is_done.recv().await.unwrap_or(result);
        }
        match result {
            gtk::PrintOperationResult::Error => Err(glib::Error::new(
                gio::IOErrorEnum::Failed,
                &gettext("The printer did not take the page."),
            )),
            _ => Ok(()),
        }
    }
}
