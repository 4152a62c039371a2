//! Save and Save As, which ask before they write over anything that would be missed.

use std::path::{Path, PathBuf};

use gtk::prelude::*;

use super::controller::DocumentController;
use super::kind::{Document, Overwrite};
use super::state::FileState;
use crate::base::i18n::{fill, gettext};
use crate::base::storage::FileStamp;
use crate::widgets::chooser::{name_of, not_saved_heading};
use crate::widgets::dialogs::{self, Answer, ButtonStyle};

/// How an attempt to save to one target ended, unless the user cancelled it.
enum Attempt {
    Saved,
    /// The user has been told why.
    Failed,
    /// The user would rather leave that file as it is, and save a copy.
    CopyWanted,
}

impl<D: Document> DocumentController<D> {
    /// Saves to the work's file, or asks for one.
    pub(crate) async fn save(&self) -> Option<()> {
        self.0.finish_editing().await;
        let file = self.file();
        let Some(target) = file.target.filter(|target| !self.0.is_export(target)) else {
            return self.save_as().await;
        };
        // A held Ctrl+S must not write a large photo again for each of its repeats.
        let is_saved = !file.is_original && self.unsaved().is_none() && file.stamp.is_some();
        if is_saved && self.stamp(&target).await? == file.stamp {
            self.0.on_saved(&target);
            return Some(());
        }
        match self.save_to(&target, file.stamp).await? {
            Attempt::Saved => Some(()),
            Attempt::Failed => None,
            Attempt::CopyWanted => {
                self.save_near(Some(copy_path(target.as_ref())), Some(target))
                    .await
            }
        }
    }

    /// Asks for a file, and saves to it.
    pub(crate) async fn save_as(&self) -> Option<()> {
        self.0.finish_editing().await;
        let FileState { path, target, .. } = self.file();
        self.save_near(path, target.filter(|target| !self.0.is_export(target)))
            .await
    }

    /// Asks for a file, starting from `path` and the `last` target, until one is saved.
    async fn save_near(
        &self,
        mut path: Option<PathBuf>,
        mut last: Option<D::Target>,
    ) -> Option<()> {
        loop {
            let target = self.0.choose_target(path.as_deref(), last.as_ref()).await?;
            // The dialog has asked about any file of that name, but not about changes to this one.
            let file = self.file();
            let known = match file.stamp {
                Some(own) if file.path.as_deref() == Some(target.as_ref()) => Some(own),
                _ => self.stamp(&target).await?,
            };
            let target = self.0.choose_options(target, last.as_ref()).await?;
            path = Some(match self.save_to(&target, known).await? {
                Attempt::Saved => return Some(()),
                // Another name or another disk may do.
                Attempt::Failed => target.as_ref().to_owned(),
                Attempt::CopyWanted => copy_path(target.as_ref()),
            });
            last = Some(target);
        }
    }

    /// The stamp of the file at `target`, if there is one.
    async fn stamp(&self, target: &D::Target) -> Option<Option<FileStamp>> {
        let target = target.clone();
        self.while_busy(move || FileStamp::of(target.as_ref()))
            .await
    }

    /// Saves to `target`, where the user has `known` of a file with this stamp, or of none.
    async fn save_to(&self, target: &D::Target, mut known: Option<FileStamp>) -> Option<Attempt> {
        let file = self.file();
        let is_original = file.is_original && file.path.as_deref() == Some(target.as_ref());
        let mut answer = match file.saved.filter(|_| is_original) {
            Some(original) => self.0.confirm_first_save(target, original).await,
            None => Overwrite::Replace,
        };
        // The file may change under any question, even the one about its having changed.
        loop {
            match answer {
                Overwrite::Replace => {}
                Overwrite::SaveCopy => return Some(Attempt::CopyWanted),
                Overwrite::Cancel => return None,
            }
            // A file that has gone has nothing to lose.
            let Some(changed) = self.stamp(target).await?.filter(|&now| Some(now) != known) else {
                return self.write(target).await;
            };
            known = Some(changed);
            let template = gettext("“{name}” was changed somewhere else");
            let heading = fill(&template, &[("name", &name_of(target.as_ref()))]);
            let detail = gettext(
                "Another window or program has saved this file. If you replace it, those changes are lost. A copy keeps both.",
            );
            answer = ask_to_overwrite(&self.0, &heading, &detail).await;
        }
    }

    /// Writes the work as it is now to `target`.
    async fn write(&self, target: &D::Target) -> Option<Attempt> {
        // What is changed while the file is being written still counts as unsaved.
        let (revision, writer, owned) = (self.0.revision(), self.0.writer(), target.clone());
        let write = move || writer(&owned).map(|()| FileStamp::of(owned.as_ref()));
        let stamp = match self.while_busy(write).await? {
            Ok(stamp) => stamp,
            Err(error) => {
                self.tell_not_saved(target.as_ref(), &D::write_error(&error))
                    .await;
                return Some(Attempt::Failed);
            }
        };
        if !self.0.is_export(target) {
            self.0.state().file.replace(FileState {
                path: Some(target.as_ref().to_owned()),
                stamp,
                target: Some(target.clone()),
                saved: Some(revision),
                is_original: false,
            });
            self.update();
        }
        self.0.on_saved(target);
        Some(Attempt::Saved)
    }

    /// Says that the file at `path` was not saved, for this `cause`.
    pub(crate) async fn tell_not_saved(&self, path: &Path, cause: &str) {
        dialogs::tell(&self.0, &not_saved_heading(path), cause).await;
    }
}

/// Asks whether to replace a file, to save a copy, which Enter does, or to cancel.
pub(crate) async fn ask_to_overwrite(
    over: &impl IsA<gtk::Widget>,
    heading: &str,
    detail: &str,
) -> Overwrite {
    let answers = [
        Answer::discard(Overwrite::Replace, gettext("_Replace")),
        Answer::cancel(Overwrite::Cancel),
        Answer::new(
            Overwrite::SaveCopy,
            gettext("_Save a Copy"),
            ButtonStyle::Suggested,
            "recreio-save",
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
