//! New, Open and Save, and the questions that keep work from being lost.

mod autosave;
mod chooser;
mod clipboard;
mod original;
mod paste;
mod print;
mod recent;
mod recovery_bar;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use gtk::prelude::*;
use gtk::subclass::prelude::*;

pub(super) use self::autosave::Autosave;
use self::original::Overwrite;
use super::PaintPage;
use crate::base::i18n::{fill, gettext};
use crate::codec;
use crate::paint::files::{Artwork, SaveError, SaveTarget};
use crate::paint::messages;
use crate::paint::model::drawing::Drawing;
use crate::paint::model::editor::Editor;
use crate::paint::render::Detail;
use crate::widgets::background;
use crate::widgets::chooser::name_of;
use crate::widgets::dialogs::{self, ButtonStyle};

/// How the drawing stands with its file.
#[derive(Clone, Default)]
pub(super) struct FileState {
    /// The file that it came from or last went to.
    path: Option<PathBuf>,
    /// Where Save writes without asking.
    target: Option<SaveTarget>,
    /// The drawing that the file holds, or that a new page started as.
    saved: Option<Arc<Drawing>>,
    /// The drawing that the file opened as, until this window first saves.
    original: Option<Arc<Drawing>>,
}

/// What to do with unsaved work that is about to be replaced.
#[derive(Clone, Copy)]
enum Fate {
    Discard,
    KeepOpen,
    Save,
}

/// The name of a drawing whose file, if it has one, is at `path`.
fn drawing_name(path: Option<&Path>) -> String {
    path.map_or_else(|| gettext("Untitled"), name_of)
}

impl PaintPage {
    /// Whether closing now would lose work.
    fn is_unsaved(&self) -> bool {
        let file = self.imp().file.borrow();
        let editor = self.canvas().editor();
        file.saved
            .as_ref()
            .is_none_or(|saved| !Arc::ptr_eq(saved, editor.drawing()))
    }

    /// The drawing's name.
    fn name(&self) -> String {
        drawing_name(self.imp().file.borrow().path.as_deref())
    }

    /// Brings the title and the copy kept for a crash up to date.
    pub(super) fn follow_file(&self) {
        let mark = if self.is_unsaved() { "• " } else { "" };
        let title = format!("{mark}{}", self.name());
        if self.imp().title.replace(title.clone()) != title {
            self.notify_title();
        }
        self.autosave_soon();
    }

    /// Shows `document`, which stands with its file as `file` says.
    fn show(&self, document: Artwork, file: FileState) {
        self.close_cards();
        self.imp().file.replace(file);
        self.canvas().open(document);
    }

    /// Shows a white page, with no question asked.
    pub(super) fn show_blank_page(&self) {
        let document = Artwork::default();
        let file = FileState {
            saved: Some(document.drawing.clone()),
            ..FileState::default()
        };
        self.show(document, file);
    }

    /// Starts a new drawing.
    pub(super) async fn new_drawing(&self) {
        if self.confirm_discard().await {
            self.show_blank_page();
        }
    }

    /// Asks for a file, and opens it.
    pub(super) async fn choose_and_open(&self) {
        let near = self.imp().file.borrow().path.clone();
        if let Some(path) = chooser::to_open(self, near.as_deref()).await {
            self.open(path).await;
        }
    }

    /// Opens the file at `path`; if it cannot be opened, says why and changes nothing.
    pub(super) async fn open(&self, path: PathBuf) {
        let Some(mut document) = self.load(&path).await else {
            return;
        };
        let held = self.imp().file.borrow().saved.clone();
        if !self.confirm_discard().await {
            return;
        }
        // Answering “Save” may have written this very file.
        if self.imp().file.borrow().saved.as_ref().map(Arc::as_ptr)
            != held.as_ref().map(Arc::as_ptr)
        {
            let Some(again) = self.load(&path).await else {
                return;
            };
            document = again;
        }
        let warning = document.warning();
        // Saving over a picture that opened only in part would destroy whatever else it holds.
        let target = SaveTarget::new(path.clone())
            .ok()
            .filter(|target| target.format.can_reopen() && warning.is_none());
        let saved = Some(document.drawing.clone());
        self.show(
            document,
            FileState {
                path: Some(path.clone()),
                target,
                original: saved.clone(),
                saved,
            },
        );
        self.add_recent(&path);
        if let Some(warning) = warning {
            let heading = codec::messages::warning_heading(warning, &name_of(&path));
            dialogs::tell(self, &heading, &codec::messages::warning(warning)).await;
        }
    }

    /// Reads the file at `path`, or says why it cannot.
    async fn load(&self, path: &Path) -> Option<Artwork> {
        let owned = path.to_owned();
        match self
            .while_busy(move || Artwork::open(&owned, Detail::Overview))
            .await
        {
            Ok(document) => Some(document),
            Err(error) => {
                let heading = fill(
                    &gettext("Could not open “{name}”"),
                    &[("name", &name_of(path))],
                );
                dialogs::tell(self, &heading, &messages::open_error(&error)).await;
                None
            }
        }
    }

    /// Saves to the drawing's file, asking for one if it has none; `true` once it is saved.
    pub(super) async fn save(&self) -> bool {
        let Some(target) = self.imp().file.borrow().target.clone() else {
            return self.save_as().await;
        };
        match self.confirm_overwrite(&target).await {
            Overwrite::Replace => self.write(target).await,
            Overwrite::SaveCopy => {
                self.save_near(Some(original::copy_path(&target.path)), Some(target))
                    .await
            }
            Overwrite::Cancel => false,
        }
    }

    /// Asks for a file and saves to it; `true` once it is saved.
    pub(super) async fn save_as(&self) -> bool {
        let FileState { path, target, .. } = self.imp().file.borrow().clone();
        self.save_near(path, target).await
    }

    /// Asks for a file, starting from `path` and the `last` target, until one is saved.
    async fn save_near(&self, mut path: Option<PathBuf>, mut last: Option<SaveTarget>) -> bool {
        while let Some(target) = chooser::to_save(self, path.as_deref(), last.as_ref()).await {
            path = Some(match self.confirm_overwrite(&target).await {
                Overwrite::Replace if self.write(target.clone()).await => return true,
                // Another name or another disk may do.
                Overwrite::Replace => target.path.clone(),
                Overwrite::SaveCopy => original::copy_path(&target.path),
                Overwrite::Cancel => break,
            });
            last = Some(target);
        }
        false
    }

    /// Writes the drawing as it is now, or says why it could not; `true` once it is written.
    async fn write(&self, target: SaveTarget) -> bool {
        let document = self.finished_artwork().await;
        let drawing = document.drawing.clone();
        let owned = target.clone();
        let name = name_of(&target.path);
        if let Err(error) = self.while_busy(move || document.save(&owned)).await {
            self.tell_unsaved(&target.path, &error).await;
            return false;
        }
        if target.format.can_reopen() {
            self.add_recent(&target.path);
            // What was drawn while the file was being written still counts as unsaved.
            let file = FileState {
                path: Some(target.path.clone()),
                target: Some(target),
                saved: Some(drawing),
                original: None,
            };
            self.imp().file.replace(file);
            self.follow_file();
            self.toast(&fill(&gettext("Saved “{name}”."), &[("name", &name)]));
        } else {
            self.toast(&fill(&gettext("Exported “{name}”."), &[("name", &name)]));
        }
        true
    }

    /// Says why the file at `path` was not saved.
    async fn tell_unsaved(&self, path: &Path, error: &SaveError) {
        let heading = fill(
            &gettext("Could not save “{name}”"),
            &[("name", &name_of(path))],
        );
        dialogs::tell(self, &heading, &messages::save_error(error)).await;
    }

    /// Runs `work` on a worker thread, and shows meanwhile that the page is working.
    async fn while_busy<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> T {
        self.set_cursor_from_name(Some("progress"));
        self.imp().status_bar.set_busy(true);
        let outcome = background::run(work).await;
        self.imp().status_bar.set_busy(false);
        self.set_cursor(None);
        outcome
    }

    /// The document, with everything that was still in the making.
    async fn finished_artwork(&self) -> Artwork {
        self.close_cards();
        self.canvas().edit(Editor::finish);
        self.canvas().wait_for_fills().await;
        self.canvas().artwork()
    }

    /// Asks about unsaved work; `true` once it is saved or given up.
    async fn confirm_discard(&self) -> bool {
        self.finished_artwork().await;
        // An export to PDF, or a stroke made during the save, leaves it unsaved still.
        while self.is_unsaved() {
            let answers = [
                (Fate::Discard, gettext("_Discard"), ButtonStyle::Destructive),
                (Fate::KeepOpen, gettext("_Cancel"), ButtonStyle::Plain),
                (Fate::Save, gettext("_Save"), ButtonStyle::Suggested),
            ];
            let heading = fill(
                &gettext("Save the drawing “{name}”?"),
                &[("name", &self.name())],
            );
            let detail = gettext("Changes that are not saved will be lost.");
            match dialogs::ask(self, &heading, &detail, &answers).await {
                Some(Fate::Discard) => break,
                Some(Fate::Save) if self.save().await => {}
                _ => return false,
            }
        }
        true
    }

    /// Waits for any save under way, then asks about unsaved work; `true` if the window may close.
    pub(crate) async fn confirm_close(&self) -> bool {
        let _turn = self.imp().turn.lock().await;
        let may_close = self.confirm_discard().await;
        if may_close {
            self.stop_autosave().await;
        }
        may_close
    }
}
