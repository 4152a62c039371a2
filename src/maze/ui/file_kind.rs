//! The dialogs that ask for a level's file or a pack's.

use std::path::{Path, PathBuf};

use gtk::FileChooserAction;
use gtk::prelude::*;

use crate::base::i18n::gettext;
use crate::maze::files::{LEVEL_EXTENSION, PACK_EXTENSION};
use crate::widgets::chooser::{chooser, chosen, chosen_target, filter};

/// A kind of file that Maze opens and saves.
#[derive(Clone, Copy)]
pub(super) enum FileKind {
    Level,
    Pack,
    /// Both, of which a level is the usual one.
    Either,
}

impl FileKind {
    /// A dialog that lists such files, in the folder of `near`.
    pub(super) fn dialog(
        self,
        over: &impl IsA<gtk::Widget>,
        action: FileChooserAction,
        near: Option<&Path>,
    ) -> gtk::FileChooserNative {
        let (title, accept) = match action {
            FileChooserAction::Save => (gettext("Save As"), gettext("_Save")),
            _ => (gettext("Open"), gettext("_Open")),
        };
        let (name, extensions): (_, &[_]) = match self {
            Self::Level => (gettext("Maze levels"), &[LEVEL_EXTENSION]),
            Self::Pack => (gettext("Packs of levels"), &[PACK_EXTENSION]),
            Self::Either => (
                gettext("Levels and packs"),
                &[LEVEL_EXTENSION, PACK_EXTENSION],
            ),
        };
        let dialog = chooser(over, &title, action, &accept, near);
        dialog.add_filter(&filter(&name, extensions));
        dialog
    }

    /// Asks for such a file to open.
    pub(super) async fn choose_file(
        self,
        over: &impl IsA<gtk::Widget>,
        near: Option<&Path>,
    ) -> Option<PathBuf> {
        chosen(&self.dialog(over, FileChooserAction::Open, near)).await
    }

    /// Asks where to save, and suggests the name of `near`, or else one made from a `title`.
    pub(super) async fn choose_target(
        self,
        over: &impl IsA<gtk::Widget>,
        near: Option<&Path>,
        title: &str,
    ) -> Option<PathBuf> {
        let stem = match (near.and_then(Path::file_stem), self) {
            (Some(stem), _) => stem.to_string_lossy().into_owned(),
            _ if !title.trim_matches([' ', '.']).is_empty() => format!("{title:.50}"),
            (None, Self::Level | Self::Either) => gettext("level"),
            (None, Self::Pack) => gettext("pack"),
        };
        let dialog = || self.dialog(over, FileChooserAction::Save, near);
        chosen_target(over, dialog, &stem, self.extension()).await
    }

    /// The extension of such files.
    fn extension(self) -> &'static str {
        match self {
            Self::Level | Self::Either => LEVEL_EXTENSION,
            Self::Pack => PACK_EXTENSION,
        }
    }
}
