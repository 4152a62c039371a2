//! The dialogs that ask for a file to open or to save to.

use std::path::{Path, PathBuf};

use gtk::prelude::*;

use crate::base::i18n::gettext;
use crate::codec::{Format, JPEG_QUALITY};
use crate::paint::files::file_format::{suggested_name, with_extension, with_own_extension};
use crate::paint::files::{FileFormat, SaveTarget};
use crate::paint::messages;
use crate::paint::ui::PaintPage;
use crate::widgets::chooser::{all_chosen, chooser, chosen, filter, may_write};
use crate::widgets::dialogs::{self, Answer, ButtonStyle};

/// Asks for a picture or a drawing, starting in the folder of `near`.
pub(super) async fn to_open(page: &PaintPage, near: Option<&Path>) -> Option<PathBuf> {
    chosen(&for_pictures(
        page,
        &gettext("Open"),
        &gettext("_Open"),
        near,
    ))
    .await
}

/// Asks for any number of pictures, starting in the folder of `near`.
pub(super) async fn to_insert(page: &PaintPage, near: Option<&Path>) -> Vec<PathBuf> {
    let chooser = for_pictures(
        page,
        &gettext("Insert a Picture"),
        &gettext("_Insert"),
        near,
    );
    chooser.set_select_multiple(true);
    all_chosen(&chooser).await
}

/// A dialog that shows drawings and pictures.
fn for_pictures(
    page: &PaintPage,
    title: &str,
    accept: &str,
    near: Option<&Path>,
) -> gtk::FileChooserNative {
    let chooser = chooser(page, title, gtk::FileChooserAction::Open, accept, near);
    let pictures = filter(
        &gettext("Drawings and pictures"),
        FileFormat::Recreio.extensions(),
    );
    for format in Format::ALL {
        format
            .extensions()
            .iter()
            .for_each(|extension| pictures.add_suffix(extension));
        // By type as well, for a picture that came with no extension, or a wrong one.
        pictures.add_mime_type(format.mime_type());
    }
    chooser.add_filter(&pictures);
    let all = filter(&gettext("All files"), &[]);
    all.add_pattern("*");
    chooser.add_filter(&all);
    chooser
}

/// Asks where to save, starting from the drawing's `path` and `last` target, until the name will do.
pub(super) async fn to_save(
    page: &PaintPage,
    path: Option<&Path>,
    last: Option<&SaveTarget>,
) -> Option<SaveTarget> {
    let mut format = last.map_or(FileFormat::Recreio, |target| target.format);
    let mut path = path.map(Path::to_owned);
    loop {
        let chooser = chooser(
            page,
            &gettext("Save As"),
            gtk::FileChooserAction::Save,
            &gettext("_Save"),
            path.as_deref(),
        );
        let filters = FileFormat::ALL.map(|each| {
            (
                each,
                filter(&messages::file_format(each), each.extensions()),
            )
        });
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

        let typed = chosen(&chooser).await?;
        let filter_name = chooser.filter().and_then(|filter| filter.name());
        format = filters
            .iter()
            .find(|(_, filter)| filter.name() == filter_name)
            .map_or(format, |(each, _)| *each);
        if let Some(target) = target_for(page, &typed, format).await {
            return Some(target);
        }
        path = Some(typed);
    }
}

/// Asks where a PDF goes, starting from the drawing's `path`.
pub(super) async fn to_export_pdf(page: &PaintPage, path: Option<&Path>) -> Option<PathBuf> {
    let (title, format) = (gettext("Export with the Answer Key"), FileFormat::Pdf);
    let chooser = chooser(
        page,
        &title,
        gtk::FileChooserAction::Save,
        &gettext("_Save"),
        path,
    );
    chooser.add_filter(&filter(&messages::file_format(format), format.extensions()));
    chooser.set_current_name(&path.map_or_else(|| gettext("drawing"), suggested_name));
    let typed = chosen(&chooser).await?;
    // Under any other extension, the PDF could take the place of the drawing itself.
    let path = with_own_extension(&typed, format);
    may_write(page, &path, &typed).await.then_some(path)
}

/// The target that the `typed` name means; `None`, after saying why, if it will not do.
async fn target_for(page: &PaintPage, typed: &Path, format: FileFormat) -> Option<SaveTarget> {
    let path = with_extension(typed, format);
    match SaveTarget::new(path.clone()) {
        Ok(target) => may_write(page, &path, typed).await.then_some(target),
        Err(error) => {
            page.document()
                .tell_not_saved(&path, &messages::save_error(&error))
                .await;
            None
        }
    }
}

/// `target`, with the quality that the user picks if it is a JPG. Enter picks that of the `last` one.
///
/// It is a question of its own because a file dialog cannot tell which extension is being typed.
pub(super) async fn with_quality(
    page: &PaintPage,
    target: SaveTarget,
    last: Option<&SaveTarget>,
) -> Option<SaveTarget> {
    if target.format != FileFormat::Jpeg {
        return Some(target);
    }
    let usual = last.map_or(JPEG_QUALITY, |last| last.jpeg_quality);
    let levels = [
        (50, gettext("Low")),
        (75, gettext("Medium")),
        (JPEG_QUALITY, gettext("High")),
        (100, gettext("Best")),
    ];
    let levels = levels.map(|(quality, name)| {
        let style = if quality == usual {
            ButtonStyle::Suggested
        } else {
            ButtonStyle::Plain
        };
        Answer {
            value: Some(quality),
            label: format!("{name} ({quality})"),
            style,
            icon: None,
        }
    });
    let answers = [&[Answer::cancel(None)], &levels[..]].concat();
    let heading = gettext("Which quality for the JPG?");
    let detail = gettext("A higher quality looks better, and makes a larger file.");
    Some(SaveTarget {
        jpeg_quality: dialogs::ask(page, &heading, &detail, &answers).await??,
        ..target
    })
}
