//! The question before the first save over a picture that came from elsewhere.

use std::path::{Path, PathBuf};

use gtk::subclass::prelude::*;

use super::FileState;
use crate::base::i18n::{fill, gettext};
use crate::paint::files::SaveTarget;
use crate::paint::messages;
use crate::paint::ui::PaintPage;
use crate::widgets::chooser::name_of;
use crate::widgets::dialogs::{self, ButtonStyle};

/// What to do about the file that a save would write over.
#[derive(Clone, Copy)]
pub(super) enum Overwrite {
    Replace,
    SaveCopy,
    Cancel,
}

impl PaintPage {
    /// Asks first if `target` is the picture that was opened, and has never been saved over.
    pub(super) async fn confirm_overwrite(&self, target: &SaveTarget) -> Overwrite {
        let FileState { path, original, .. } = self.imp().file.borrow().clone();
        let is_at_risk = target.format.is_flat() && path.as_ref() == Some(&target.path);
        let Some(original) = original.filter(|_| is_at_risk) else {
            return Overwrite::Replace;
        };
        let (document, format) = (self.finished_artwork().await, target.format);
        let losses = self
            .while_busy(move || document.losses(&original, format))
            .await;
        let heading = fill(
            &gettext("Replace the original “{name}”?"),
            &[("name", &name_of(&target.path))],
        );
        let answers = [
            (
                Overwrite::Replace,
                gettext("_Replace"),
                ButtonStyle::Destructive,
            ),
            (Overwrite::Cancel, gettext("_Cancel"), ButtonStyle::Plain),
            (
                Overwrite::SaveCopy,
                gettext("_Save a Copy"),
                ButtonStyle::Suggested,
            ),
        ];
        let answer = dialogs::ask(self, &heading, &messages::losses(&losses), &answers).await;
        answer.unwrap_or(Overwrite::Cancel)
    }
}

/// Where to suggest that a copy of the file at `path` goes.
pub(super) fn copy_path(path: &Path) -> PathBuf {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let name = fill(&gettext("{name} (copy)"), &[("name", &stem)]);
    let extension = path.extension().unwrap_or_default().display();
    path.with_file_name(format!("{name}.{extension}"))
}
