//! Printing. A worker makes the printer's file, since `GtkPrintOperation` would draw it on the main
//! thread, and tells the paper's margins only once it is too late to warn of them.

use gtk::prelude::*;
use gtk::subclass::prelude::*;
use gtk::{gio, glib};
use tempfile::TempPath;

use super::print_panel::PrintPanel;
use crate::base::i18n::{fill, gettext};
use crate::base::messages::one_line;
use crate::paint::files::Artwork;
use crate::paint::messages;
use crate::paint::model::drawing::Drawing;
use crate::paint::model::paper::PaperFormat;
use crate::paint::render::vector::Printout;
use crate::paint::ui::PaintPage;
use crate::widgets::dialogs;

impl PaintPage {
    /// Prints the drawing, or says why it could not.
    pub(in crate::paint::ui) async fn print(&self) {
        let artwork = self.finished_artwork().await;
        let dialog =
            gtk::PrintUnixDialog::new(Some(&gettext("Print")), dialogs::window_of(self).as_ref());
        dialog.set_modal(true);
        dialog.set_embed_page_setup(true);
        dialog.set_manual_capabilities(
            gtk::PrintCapabilities::GENERATE_PDF
                | gtk::PrintCapabilities::GENERATE_PS
                | gtk::PrintCapabilities::PREVIEW,
        );
        let settings = gtk::PrintSettings::new();
        settings.set(
            gtk::PRINT_SETTINGS_OUTPUT_BASENAME,
            Some(&self.output_name()),
        );
        dialog.set_settings(Some(&settings));
        dialog.set_page_setup(&page_setup(&artwork.drawing));
        let panel = PrintPanel::add_to(&dialog, &artwork);

        let response = dialog.run_future().await;
        dialog.hide();
        let printout = panel.printout();
        let outcome = match (response, dialog.selected_printer()) {
            (gtk::ResponseType::Apply, _) => self.preview(artwork, printout).await,
            (gtk::ResponseType::Ok, Some(printer)) => {
                self.send(artwork, printout, &printer, &dialog).await
            }
            _ => Ok(()),
        };
        dialog.destroy();
        if let Err(cause) = outcome {
            dialogs::tell(self, &gettext("Could not print"), &cause).await;
        }
    }

    /// What a file that is printed to is called, but for its extension.
    fn output_name(&self) -> String {
        let path = self.document().path();
        let stem = path.as_deref().and_then(std::path::Path::file_stem);
        stem.map_or_else(
            || gettext("drawing"),
            |stem| stem.to_string_lossy().into_owned(),
        )
    }

    /// Sends `artwork` to `printer` as `dialog` says, and waits until that has taken it.
    async fn send(
        &self,
        artwork: Artwork,
        printout: Printout,
        printer: &gtk::Printer,
        dialog: &gtk::PrintUnixDialog,
    ) -> Result<(), String> {
        let settings = dialog.settings();
        // Or CUPS would shrink a page that reaches into the margins.
        settings.set("cups-print-scaling", Some("none"));
        let job = gtk::PrintJob::new(
            &self.document().name(),
            printer,
            &settings,
            &dialog.page_setup(),
        );
        let format = settings
            .get(gtk::PRINT_SETTINGS_OUTPUT_FILE_FORMAT)
            .filter(|_| printer.is_virtual());
        let printout = Printout {
            is_turned: job.is_rotate() && printout.sheet.width > printout.sheet.height,
            is_postscript: format.map_or(!printer.accepts_pdf(), |format| format == "ps"),
            ..printout
        };
        let Some(file) = self.write_printout(artwork, printout).await? else {
            return Ok(());
        };
        job.set_source_file(&file)
            .map_err(|error| error.to_string())?;
        let (done, outcome) = async_channel::bounded(1);
        job.send(move |_, result| _ = done.try_send(result));
        match outcome.recv().await {
            Ok(sent) => sent.map_err(|error| error.to_string())?,
            Err(_) => return Err(gettext("The printer did not take the page.")),
        }
        let uri = settings
            .get(gtk::PRINT_SETTINGS_OUTPUT_URI)
            .filter(|_| printer.is_virtual());
        self.toast(
            &match uri.map(|uri| gio::File::for_uri(&uri).parse_name()) {
                Some(path) => fill(
                    &gettext("Printed to “{name}”."),
                    &[("name", &one_line(&path))],
                ),
                None => gettext("Sent to the printer."),
            },
        );
        Ok(())
    }

    /// Shows `artwork` as it would be printed, in the desktop's previewer or else its PDF reader.
    async fn preview(&self, artwork: Artwork, printout: Printout) -> Result<(), String> {
        let Some(path) = self.write_printout(artwork, printout).await? else {
            return Ok(());
        };
        let (file, context) = (
            gio::File::for_path(&path),
            self.display().app_launch_context(),
        );
        self.imp().previews.borrow_mut().push(path);
        let command = self
            .settings()
            .gtk_print_preview_command()
            .unwrap_or_default();
        // The file is ready to print as it is, so there are no settings to pass.
        let command = command.replace("--print-settings %s", "");
        let previewer =
            gio::AppInfo::create_from_commandline(command, None, gio::AppInfoCreateFlags::NONE);
        if previewer
            .and_then(|previewer| previewer.launch(std::slice::from_ref(&file), Some(&context)))
            .is_ok()
        {
            return Ok(());
        }
        let shown = gio::AppInfo::launch_default_for_uri_future(&file.uri(), Some(&context)).await;
        shown.map_err(|_: glib::Error| gettext("This computer has no program that shows a PDF."))
    }

    /// A temporary file of `artwork` as `printout` describes it; `None` if the user has been told why not.
    async fn write_printout(
        &self,
        artwork: Artwork,
        printout: Printout,
    ) -> Result<Option<TempPath>, String> {
        let write = move || artwork.print_to_temporary_file(printout);
        let written = self.document().while_busy(write).await;
        written
            .transpose()
            .map_err(|error| messages::save_error(&error))
    }
}

/// The sheet to offer for `drawing`. A smaller page goes on the usual one, which is what a printer holds.
fn page_setup(drawing: &Drawing) -> gtk::PageSetup {
    let setup = gtk::PageSetup::new();
    let name = match drawing.paper_format() {
        Some(PaperFormat::A4) => Some(gtk::PAPER_NAME_A4.as_str()),
        Some(PaperFormat::Letter) => Some(gtk::PAPER_NAME_LETTER.as_str()),
        _ => None,
    };
    setup.set_paper_size_and_default_margins(&gtk::PaperSize::new(name));
    if drawing.millimetres().width > drawing.millimetres().height {
        setup.set_orientation(gtk::PageOrientation::Landscape);
    }
    setup
}
