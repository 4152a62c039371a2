//! What every page's dialogs for opening and saving a file have in common.

use std::path::{Path, PathBuf};

use gtk::gio;
use gtk::prelude::*;

use super::{background, dialogs};
use crate::base::i18n::{fill, gettext};
use crate::base::messages::one_line;

/// What a USB stick refuses in a file's name.
const NOT_IN_NAMES: [char; 9] = ['/', '\\', ':', '*', '?', '"', '<', '>', '|'];

/// The name of the file at `path`, fit to be shown.
pub(crate) fn name_of(path: &Path) -> String {
    one_line(
        &path
            .file_name()
            .unwrap_or(path.as_os_str())
            .to_string_lossy(),
    )
}

/// The heading of a message that the file at `path` was not saved.
pub(super) fn not_saved_heading(path: &Path) -> String {
    fill(
        &gettext("Could not save “{name}”"),
        &[("name", &name_of(path))],
    )
}

/// A modal file dialog, in the folder of `near`.
pub(crate) fn chooser(
    over: &impl IsA<gtk::Widget>,
    title: &str,
    action: gtk::FileChooserAction,
    accept: &str,
    near: Option<&Path>,
) -> gtk::FileChooserNative {
    let window = dialogs::window_of(over);
    let chooser = gtk::FileChooserNative::new(
        Some(title),
        window.as_ref(),
        action,
        Some(accept),
        Some(&gettext("_Cancel")),
    );
    chooser.set_modal(true);
    if let Some(folder) = near.and_then(Path::parent) {
        // If the folder is gone, the dialog starts in its usual one.
        let _ = chooser.set_current_folder(Some(&gio::File::for_path(folder)));
    }
    chooser
}

/// A filter called `name`, for files with one of `extensions` in either case.
pub(crate) fn filter(name: &str, extensions: &[&str]) -> gtk::FileFilter {
    let filter = gtk::FileFilter::new();
    filter.set_name(Some(name));
    for extension in extensions {
        filter.add_suffix(extension);
    }
    filter
}

/// Shows `chooser`, and gives the file that the user chose, or says why it is out of reach.
pub(crate) async fn chosen(chooser: &gtk::FileChooserNative) -> Option<PathBuf> {
    all_chosen(chooser).await.pop()
}

/// Like [`chosen`], for a dialog that takes several files.
pub(crate) async fn all_chosen(chooser: &gtk::FileChooserNative) -> Vec<PathBuf> {
    if chooser.run_future().await != gtk::ResponseType::Accept {
        return Vec::new();
    }
    let files = chooser.files();
    let paths: Option<Vec<_>> = files
        .iter::<gio::File>()
        .map(|file| file.ok()?.path())
        .collect();
    // A network folder has a path only where the desktop mounts it.
    if let (None, Some(window)) = (&paths, chooser.transient_for()) {
        let heading = gettext("Recreio cannot reach that place");
        let detail = gettext("Choose a folder that is on this computer or on a USB stick.");
        dialogs::tell(&window, &heading, &detail).await;
    }
    paths.unwrap_or_default()
}

/// Shows `chooser` with a file name made of `stem` until the user cancels, or settles on a file
/// that may be written. Its name then ends in `extension`.
pub(crate) async fn chosen_target(
    over: &impl IsA<gtk::Widget>,
    chooser: impl Fn() -> gtk::FileChooserNative,
    stem: &str,
    extension: &str,
) -> Option<PathBuf> {
    // A dot in front would hide the file.
    let stem = one_line(stem.trim_matches([' ', '.'])).replace(NOT_IN_NAMES, "-");
    loop {
        let dialog = chooser();
        dialog.set_current_name(&format!("{stem}.{extension}"));
        let typed = chosen(&dialog).await?;
        let path = with_extension(&typed, extension);
        if may_write(over, &path, &typed).await {
            return Some(path);
        }
    }
}

/// `typed`, ending in `extension`.
fn with_extension(typed: &Path, extension: &str) -> PathBuf {
    match typed.extension() {
        Some(own) if own.eq_ignore_ascii_case(extension) => typed.to_owned(),
        Some(own) if !own.is_empty() => {
            typed.with_extension(format!("{}.{extension}", own.display()))
        }
        _ => typed.with_extension(extension),
    }
}

/// Whether `path` may be written. The dialog has asked only about the name as it was `typed`.
pub(crate) async fn may_write(over: &impl IsA<gtk::Widget>, path: &Path, typed: &Path) -> bool {
    let owned = path.to_owned();
    if path == typed || background::run(move || owned.exists()).await == Ok(false) {
        return true;
    }
    let heading = fill(&gettext("Replace “{name}”?"), &[("name", &name_of(path))]);
    let detail = gettext("A file with this name already exists.");
    dialogs::confirm(over, &heading, &detail, gettext("_Replace")).await
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_saved_file_always_ends_in_its_extension() {
        for (typed, saved) in [
            ("a", "a.txt"),
            ("a.", "a.txt"),
            ("a.TXT", "a.TXT"),
            ("3.2", "3.2.txt"),
        ] {
            assert_eq!(with_extension(Path::new(typed), "txt"), Path::new(saved));
        }
    }
}
