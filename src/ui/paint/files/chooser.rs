//! The dialogs that ask for a file to open or to save to.

use std::path::{Path, PathBuf};

use gtk::prelude::*;

use crate::document::{FileFormat, Target};
use crate::i18n::gettext;
use crate::render::codec::JPEG_QUALITY;
use crate::ui::chooser::{chooser, chosen, may_write};

use crate::ui::paint::PaintPage;
use crate::words;

/// The name of the save dialog's choice of JPEG quality.
const QUALITY: &str = "quality";

/// Asks for a picture or a drawing, starting in the folder of `near`.
pub(super) async fn to_open(page: &PaintPage, near: Option<&Path>) -> Option<PathBuf> {
    let chooser = chooser(
        page,
        &gettext("Open"),
        gtk::FileChooserAction::Open,
        &gettext("_Open"),
        near,
    );
    let readable: Vec<_> = FileFormat::ALL
        .into_iter()
        .filter(|format| format.can_reopen())
        .collect();
    let pictures = filter(&gettext("Drawings and pictures"), &readable);
    // By type as well, for a picture that came with no extension, or a wrong one.
    for mime_type in ["image/jpeg", "image/png", "image/bmp", "image/gif"] {
        pictures.add_mime_type(mime_type);
    }
    chooser.add_filter(&pictures);
    let all = filter(&gettext("All files"), &[]);
    all.add_pattern("*");
    chooser.add_filter(&all);
    chosen(&chooser).await
}

/// Asks where to save, starting from the drawing's `path` and `last` target, until the name will do.
pub(super) async fn to_save(
    page: &PaintPage,
    path: Option<&Path>,
    last: Option<&Target>,
) -> Option<Target> {
    let mut format = last.map_or(FileFormat::Recreio, |target| target.format);
    let mut quality = last.map_or(JPEG_QUALITY, |target| target.jpeg_quality);
    let mut path = path.map(Path::to_owned);
    loop {
        let chooser = chooser(
            page,
            &gettext("Save As"),
            gtk::FileChooserAction::Save,
            &gettext("_Save"),
            path.as_deref(),
        );
        let filters =
            FileFormat::ALL.map(|each| (each, filter(&words::paint::file_format(each), &[each])));
        for (each, filter) in &filters {
            chooser.add_filter(filter);
            if *each == format {
                chooser.set_filter(filter);
            }
        }
        chooser.set_current_name(
            &path
                .as_deref()
                .map_or_else(|| gettext("drawing"), suggested_name),
        );
        add_quality(&chooser, quality);

        let typed = chosen(&chooser).await?;
        let filter_name = chooser.filter().and_then(|filter| filter.name());
        format = filters
            .iter()
            .find(|(_, filter)| filter.name() == filter_name)
            .map_or(format, |(each, _)| *each);
        quality = chooser
            .choice(QUALITY)
            .and_then(|choice| choice.parse().ok())
            .unwrap_or(quality);
        if let Some(target) = target_for(page, &typed, format).await {
            return Some(Target {
                jpeg_quality: quality,
                ..target
            });
        }
        path = Some(typed);
    }
}

/// The target that the `typed` name means; `None`, after saying why, if it will not do.
async fn target_for(page: &PaintPage, typed: &Path, format: FileFormat) -> Option<Target> {
    let path = with_extension(typed, format);
    match Target::new(path.clone()) {
        Ok(target) => may_write(page, &path, typed).await.then_some(target),
        Err(error) => {
            page.tell_unsaved(&path, &error).await;
            None
        }
    }
}

/// The name of `path` without its extension, which the format chosen in the dialog then gives.
fn suggested_name(path: &Path) -> String {
    let stem = path
        .file_stem()
        .filter(|stem| !has_extension(Path::new(stem)));
    stem.or(path.file_name())
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned()
}

/// Whether `path` ends in an extension. The end of “Aula 3.2” is none.
fn has_extension(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    extension.starts_with(|first: char| first.is_ascii_alphabetic()) && !extension.contains(' ')
}

/// `typed`, with the extension of `format` if it has none.
fn with_extension(typed: &Path, format: FileFormat) -> PathBuf {
    if has_extension(typed) {
        return typed.to_owned();
    }
    let mut path = typed.as_os_str().to_owned();
    if !path.as_encoded_bytes().ends_with(b".") {
        path.push(".");
    }
    path.push(format.extensions().first().copied().unwrap_or_default());
    path.into()
}

/// Adds the choice of JPEG quality, set to `quality`.
fn add_quality(chooser: &gtk::FileChooserNative, quality: u8) {
    let mut levels = [
        (100, gettext("Best")),
        (JPEG_QUALITY, gettext("High")),
        (75, gettext("Medium")),
        (50, gettext("Low")),
    ];
    // GTK 4.8's own dialog starts on the first option, whichever is set.
    levels.sort_by_key(|(value, _)| *value != quality);
    let levels = levels.map(|(value, name)| (value.to_string(), format!("{name} ({value})")));
    let options: Vec<_> = levels
        .iter()
        .map(|(value, label)| (value.as_str(), label.as_str()))
        .collect();
    chooser.add_choice(QUALITY, gettext("JPG quality:"), &options);
    chooser.set_choice(QUALITY, &quality.to_string());
}

/// A filter called `name`, for files with the extensions of `formats` in either case.
fn filter(name: &str, formats: &[FileFormat]) -> gtk::FileFilter {
    let filter = gtk::FileFilter::new();
    filter.set_name(Some(name));
    for extension in formats.iter().flat_map(|format| format.extensions()) {
        filter.add_suffix(extension);
    }
    filter
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_suggested_name_leads_back_to_the_same_file() {
        for name in ["casa.jpg", "Aula 3.2.jpg", "casa.final.jpg"] {
            let suggested = suggested_name(Path::new(name));
            assert_eq!(
                with_extension(Path::new(&suggested), FileFormat::Jpeg),
                Path::new(name)
            );
        }
    }

    #[test]
    fn only_a_name_with_no_extension_is_given_one() {
        let named = |typed| with_extension(Path::new(typed), FileFormat::Jpeg);
        let cases = [
            ("casa", "casa.jpg"),
            ("casa.", "casa.jpg"),
            ("Aula 3.2", "Aula 3.2.jpg"),
            ("casa.BMP", "casa.BMP"),
            ("casa.xyz", "casa.xyz"),
        ];
        for (typed, expected) in cases {
            assert_eq!(named(typed), Path::new(expected));
        }
    }
}
