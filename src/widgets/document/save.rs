//! Save and Save As, which ask before they write over anything that would be missed.

use std::path::{Path, PathBuf};

use gtk::prelude::*;

use super::controller::DocumentController;
use super::kind::{Document, Overwrite};
use super::state::FileState;
use crate::base::i18n::{fill, gettext};
use crate::base::storage::FileStamp;
use crate::widgets::chooser::name_of;
use crate::widgets::dialogs::{self, ButtonStyle};

impl<D: Document> DocumentController<D> {
    /// Saves to the work's file, or asks for one.
    pub(crate) async fn save(&self) -> Option<()> {
        let Some(target) = self.file().target else {
            return self.save_as().await;
        };
        match self.confirm_overwrite(&target).await? {
            Overwrite::Replace => self.write(target).await,
            Overwrite::SaveCopy => {
                self.save_near(Some(copy_path(target.as_ref())), Some(target))
                    .await
            }
            Overwrite::Cancel => None,
        }
    }

    /// Asks for a file, and saves to it.
    pub(crate) async fn save_as(&self) -> Option<()> {
        let FileState { path, target, .. } = self.file();
        self.save_near(path, target).await
    }

    /// Asks for a file, starting from `path` and the `last` target, until one is saved.
    async fn save_near(
        &self,
        mut path: Option<PathBuf>,
        mut last: Option<D::Target>,
    ) -> Option<()> {
        self.0.finish_editing().await;
        loop {
            let target = self.0.choose_target(path.as_deref(), last.as_ref()).await?;
            path = Some(match self.confirm_overwrite(&target).await? {
                Overwrite::Replace if self.write(target.clone()).await.is_some() => return Some(()),
                // Another name or another disk may do.
                Overwrite::Replace => target.as_ref().to_owned(),
                Overwrite::SaveCopy => copy_path(target.as_ref()),
                Overwrite::Cancel => return None,
            });
            last = Some(target);
        }
    }

    /// Asks first if `target` is the work's own file, and holds something that the work does not.
    async fn confirm_overwrite(&self, target: &D::Target) -> Option<Overwrite> {
        let file = self.file();
        let Some(path) = file.path.filter(|path| path == target.as_ref()) else {
            return Some(Overwrite::Replace);
        };
        let name = name_of(&path);
        let stamp = self.while_busy(move || FileStamp::of(&path)).await?;
        // A file that has gone has nothing to lose.
        if stamp
            .zip(file.stamp)
            .is_some_and(|(now, known)| now != known)
        {
            let heading = fill(
                &gettext("“{name}” was changed somewhere else"),
                &[("name", &name)],
            );
            let detail = gettext(
                "Another window or program has saved this file. If you replace it, those changes are lost. A copy keeps both.",
            );
            return Some(ask_to_overwrite(&self.0, &heading, &detail).await);
        }
        Some(match file.saved.filter(|_| file.is_original) {
            Some(original) => self.0.confirm_first_save(target, original).await,
            None => Overwrite::Replace,
        })
    }

    /// Writes the work as it is now to `target`.
    async fn write(&self, target: D::Target) -> Option<()> {
        self.0.finish_editing().await;
        // What is changed while the file is being written still counts as unsaved.
        let (revision, writer, owned) = (self.0.revision(), self.0.writer(), target.clone());
        let write = move || writer(&owned).map(|()| FileStamp::of(owned.as_ref()));
        let stamp = match self.while_busy(write).await? {
            Ok(stamp) => stamp,
            Err(error) => {
                self.tell_not_saved(target.as_ref(), &D::write_error(&error))
                    .await;
                return None;
            }
        };
        if !D::is_export(&target) {
            self.0.state().file.replace(FileState {
                path: Some(target.as_ref().to_owned()),
                stamp,
                target: Some(target.clone()),
                saved: Some(revision),
                is_original: false,
            });
            self.update();
        }
        self.0.on_saved(&target);
        Some(())
    }

    /// Says that the file at `path` was not saved, for this `cause`.
    pub(crate) async fn tell_not_saved(&self, path: &Path, cause: &str) {
        let heading = fill(
            &gettext("Could not save “{name}”"),
            &[("name", &name_of(path))],
        );
        dialogs::tell(&self.0, &heading, cause).await;
    }
}

/// Asks whether to replace a file, to save a copy, which Enter does, or to cancel.
pub(crate) async fn ask_to_overwrite(
    over: &impl IsA<gtk::Widget>,
    heading: &str,
    detail: &str,
) -> Overwrite {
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
    let answer = dialogs::ask(over, heading, detail, &answers).await;
    answer.unwrap_or(Overwrite::Cancel)
}

/// Where to suggest that a copy of the file at `path` goes.
fn copy_path(path: &Path) -> PathBuf {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let name = fill(&gettext("{name} (copy)"), &[("name", &stem)]);
    let extension = path.extension().unwrap_or_default().display();
    path.with_file_name(format!("{name}.{extension}"))
}
