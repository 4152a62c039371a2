//! Saves a table of results for a spreadsheet, wherever the teacher says.

use std::path::PathBuf;

use gtk::prelude::*;

use super::chooser::{chooser, chosen_target, filter, not_saved_heading};
use super::{background, dialogs};
use crate::base::i18n::gettext;
use crate::base::messages::file_error;
use crate::base::spreadsheet;

const EXTENSION: &str = "csv";

/// Asks where to save the results, and suggests a file of this `name`.
pub(crate) async fn choose_file(over: &impl IsA<gtk::Widget>, name: &str) -> Option<PathBuf> {
    let dialog = || {
        let (title, accept) = (gettext("Export the Results"), gettext("_Export"));
        let dialog = chooser(over, &title, gtk::FileChooserAction::Save, &accept, None);
        dialog.add_filter(&filter(&gettext("Spreadsheet (CSV)"), &[EXTENSION]));
        dialog
    };
    chosen_target(over, dialog, name, EXTENSION).await
}

/// Writes `rows` to `path`; `None` after saying why not.
pub(crate) async fn write(
    over: &impl IsA<gtk::Widget>,
    path: PathBuf,
    rows: Vec<Vec<String>>,
) -> Option<()> {
    let heading = not_saved_heading(&path);
    let outcome = background::run_or_tell(over, move || spreadsheet::write(&path, &rows)).await?;
    if let Err(error) = &outcome {
        dialogs::tell(over, &heading, &file_error(error)).await;
    }
    outcome.ok()
}
