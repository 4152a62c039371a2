//! The controller itself: the name, the unsaved mark, the order of jobs, and closing.

use std::path::{Path, PathBuf};

use gtk::glib;
use gtk::prelude::*;

use super::kind::{Content, Document, Revision};
use super::state::FileState;
use crate::base::i18n::{fill, gettext};
use crate::base::profile::Profile;
use crate::widgets::background;
use crate::widgets::chooser::name_of;
use crate::widgets::dialogs::{self, Answer, ButtonStyle};

/// What to do with unsaved work that is about to be replaced.
#[derive(Clone, Copy)]
enum UnsavedChoice {
    Discard,
    Cancel,
    Keep,
    Save,
}

/// Does the jobs on files for the widget `D`. Its state is in the widget, so one can be made at will.
#[derive(Clone)]
pub(crate) struct DocumentController<D>(pub(super) D);

// Each step that the user can cancel, or that can fail, has said why and gives `None` then.
impl<D: Document> DocumentController<D> {
    /// The controller of `document`.
    pub(crate) fn of(document: &D) -> Self {
        Self(document.clone())
    }

    /// Takes what the widget shows for a new document, whose crash copies go in `profile`.
    pub(crate) fn start(&self, profile: &Profile) {
        let state = self.0.state();
        state
            .data_folder
            .get_or_init(|| profile.data_folder().to_owned());
        state.file.borrow_mut().saved = Some(self.0.revision());
        self.update();
    }

    /// Runs `job`, which may wait for a dialog or a file, after those that were asked for before.
    pub(crate) fn queue<T>(&self, job: impl AsyncFnOnce(&Self) -> T + 'static) {
        let this = self.clone();
        glib::spawn_future_local(async move {
            let _job_lock = this.0.state().job_lock.lock().await;
            job(&this).await;
        });
    }

    /// Runs `work` on a worker thread, and shows meanwhile that the widget is working.
    pub(crate) async fn while_busy<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Option<T> {
        let _io_lock = self.0.state().io_lock.lock().await;
        self.0.set_cursor_from_name(Some("progress"));
        self.0.show_busy(true);
        let outcome = background::run_or_tell(&self.0, work).await;
        self.0.show_busy(false);
        self.0.set_cursor(None);
        outcome
    }

    /// The file that the work came from or last went to.
    pub(crate) fn path(&self) -> Option<PathBuf> {
        self.0.state().file.borrow().path.clone()
    }

    /// The work's name.
    pub(crate) fn name(&self) -> String {
        Self::name_at(self.0.state().file.borrow().path.as_deref())
    }

    /// The name of work whose file, if it has one, is at `path`.
    pub(super) fn name_at(path: Option<&Path>) -> String {
        path.map_or_else(D::untitled, name_of)
    }

    /// How the work stands with its file.
    pub(super) fn file(&self) -> FileState<D::Target, Revision<D>> {
        self.0.state().file.borrow().clone()
    }

    /// The work, if closing now would lose any of it.
    pub(super) fn unsaved(&self) -> Option<Revision<D>> {
        let revision = Some(self.0.revision());
        let is_saved = self.0.state().file.borrow().saved == revision;
        revision.filter(|_| !is_saved)
    }

    /// Brings the name, the unsaved mark and the crash copy up to date with the work.
    pub(crate) fn update(&self) {
        let unsaved = self.unsaved();
        self.0.show_name(&self.name(), unsaved.is_some());
        if self.0.state().copied.replace(unsaved.clone()) != unsaved {
            self.copy_soon();
        }
    }

    /// Notes that the work as it was at `revision` is [kept](Document::keep). Work that has a file
    /// stays unsaved, as that file lacks the changes.
    pub(crate) fn note_kept(&self, revision: Revision<D>) {
        if self.path().is_none() {
            self.0.state().file.borrow_mut().saved = Some(revision);
            self.update();
        }
    }

    /// Shows `content`, which stands with its file as `file` says, given what the widget then holds.
    pub(super) fn show(
        &self,
        content: Content<D>,
        file: impl FnOnce(Revision<D>) -> FileState<D::Target, Revision<D>>,
    ) {
        self.0.show_content(content);
        self.0.state().file.replace(file(self.0.revision()));
        self.update();
    }

    /// Offers to save any unsaved work, until it is saved or given up.
    pub(super) async fn confirm_discard(&self) -> Option<()> {
        self.show_and_confirm_discard(&|| ()).await
    }

    /// Like [`Self::confirm_discard`], for work that may be out of sight until `show_work` is called.
    async fn show_and_confirm_discard(&self, show_work: &dyn Fn()) -> Option<()> {
        self.0.finish_editing().await;
        // An export, or a stroke made during the save, leaves it unsaved still.
        while self.unsaved().is_some() {
            show_work();
            let keep = D::keep_button().map(|(label, icon)| {
                Answer::new(UnsavedChoice::Keep, label, ButtonStyle::Plain, icon)
            });
            let save = Answer::new(
                UnsavedChoice::Save,
                gettext("_Save"),
                ButtonStyle::Suggested,
                "recreio-save",
            );
            let mut answers = vec![
                Answer::discard(UnsavedChoice::Discard, gettext("_Discard")),
                Answer::cancel(UnsavedChoice::Cancel),
            ];
            answers.extend(keep.into_iter().chain([save]));
            let heading = fill(&D::messages().save_question, &[("name", &self.name())]);
            let detail = gettext("Changes that are not saved will be lost.");
            let picture = self.0.picture();
            match dialogs::ask_about(&self.0, Some(&picture), &heading, &detail, &answers).await? {
                UnsavedChoice::Discard => break,
                UnsavedChoice::Cancel => return None,
                UnsavedChoice::Keep => return self.0.keep().await,
                UnsavedChoice::Save => self.save().await?,
            }
        }
        Some(())
    }

    /// Waits for the jobs under way, then asks about unsaved work; `true` if the window may close.
    /// It calls `show_work` before it asks.
    pub(crate) async fn confirm_close(&self, show_work: &dyn Fn()) -> bool {
        let _job_lock = self.0.state().job_lock.lock().await;
        self.show_and_confirm_discard(show_work).await.is_some()
    }
}
