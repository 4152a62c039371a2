//! Keeps a copy of unsaved work, and offers back the copies that a crash left.

use std::cell::{Cell, RefCell};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::{FileState, name_of};
use crate::document::SaveError;
use crate::document::recovery::{self, Backup};
use crate::i18n::{fill, gettext};
use crate::paint::drawing::Drawing;
use crate::ui::background;
use crate::ui::dialogs::{self, Look};
use crate::ui::paint::PaintPage;
use crate::words;

/// How long after a change the copy is written, which is the most that a crash can cost.
const DELAY: Duration = Duration::from_millis(700);

/// The state of this window's copy, and of one on offer.
#[derive(Default)]
pub(crate) struct Autosave {
    /// The copy. Whoever writes or deletes it holds the lock meanwhile.
    backup: tokio::sync::Mutex<Option<Backup>>,
    /// The drawing that the copy holds or is about to; `None` when there is nothing to keep.
    kept: RefCell<Option<Arc<Drawing>>>,
    is_due: Cell<bool>,
    is_stopped: Cell<bool>,
    has_failed: Cell<bool>,
    /// A copy that another process left behind, held so that no other window offers it too.
    offer: RefCell<Option<Backup>>,
}

impl PaintPage {
    /// Brings the copy up to date shortly, if the unsaved work has changed.
    pub(super) fn autosave_soon(&self) {
        let autosave = &self.imp().autosave;
        let unsaved = self
            .is_unsaved()
            .then(|| self.canvas().editor().drawing().clone());
        let before = autosave.kept.replace(unsaved.clone());
        if before.as_ref().map(Arc::as_ptr) == unsaved.as_ref().map(Arc::as_ptr)
            || autosave.is_due.replace(true)
        {
            return;
        }
        let page = self.clone();
        glib::spawn_future_local(async move {
            glib::timeout_future(DELAY).await;
            page.autosave().await;
        });
    }

    /// Deletes the copy for good, as the window is closing with its work saved or given up.
    pub(super) async fn stop_autosave(&self) {
        self.imp().autosave.is_stopped.set(true);
        self.autosave().await;
    }

    /// Writes or deletes the copy.
    async fn autosave(&self) {
        let autosave = &self.imp().autosave;
        let mut backup = autosave.backup.lock().await;
        autosave.is_due.set(false);
        let drawing = autosave
            .kept
            .borrow()
            .clone()
            .filter(|_| !autosave.is_stopped.get());
        let (mut held, origin) = (backup.take(), self.imp().file.borrow().path.clone());
        let outcome;
        (*backup, outcome) = background::run(move || {
            let outcome = store(&mut held, drawing.as_deref(), origin);
            (held, outcome)
        })
        .await;
        // Said once, and not again at every stroke.
        if let (false, Err(error)) = (autosave.has_failed.replace(outcome.is_err()), outcome) {
            let template = gettext("No safety copy could be kept, so save your drawing. {cause}");
            self.toast(&fill(
                &template,
                &[("cause", &words::paint::save_error(&error))],
            ));
        }
    }

    /// Offers the newest drawing that was left behind, if there is one.
    pub(crate) async fn offer_recovery(&self) {
        let found = background::run(|| {
            let backup = Backup::left_behind(&recovery::folder())?;
            Some((backup.origin(), backup))
        });
        let (imp, found) = (self.imp(), found.await);
        imp.offer.set_visible(found.is_some());
        if let Some((origin, backup)) = found {
            let name = origin
                .as_deref()
                .map_or_else(|| gettext("Untitled"), name_of);
            let template =
                gettext("Recreio closed before “{name}” was saved. Do you want it back?");
            imp.offer_text
                .set_text(&fill(&template, &[("name", &name)]));
            imp.autosave.offer.replace(Some(backup));
        }
    }

    /// Opens the drawing on offer, whose copy becomes this window's.
    pub(crate) async fn recover(&self) {
        let autosave = &self.imp().autosave;
        let Some(mut offered) = autosave.offer.take() else {
            return;
        };
        let read = background::run(move || (offered.read(), offered.origin(), offered));
        let (document, path, offered) = self.while_busy(read).await;
        match document {
            Ok(document) if self.confirm_discard().await => {
                let mut backup = autosave.backup.lock().await;
                let given_up = backup.replace(offered);
                // Save will ask where, as the file may have changed since the crash.
                self.show(
                    document,
                    FileState {
                        path,
                        ..FileState::default()
                    },
                );
                background::run(move || given_up.map(Backup::discard)).await;
                self.offer_recovery().await;
            }
            Ok(_) => drop(autosave.offer.replace(Some(offered))),
            Err(error) => {
                autosave.offer.replace(Some(offered));
                dialogs::tell(
                    self,
                    &gettext("Could not recover the drawing"),
                    &words::paint::open_error(&error),
                )
                .await;
            }
        }
    }

    /// Deletes the drawing on offer, once the user is sure.
    pub(crate) async fn discard_offer(&self) {
        let answers = [
            (false, gettext("_Cancel"), Look::Plain),
            (true, gettext("_Discard"), Look::Destructive),
        ];
        let (heading, detail) = (
            gettext("Discard the unsaved drawing?"),
            gettext("It cannot be brought back afterwards."),
        );
        if dialogs::ask(self, &heading, &detail, &answers).await == Some(true) {
            let offered = self.imp().autosave.offer.take();
            background::run(move || offered.map(Backup::discard)).await;
            self.offer_recovery().await;
        }
    }

    /// Leaves the drawing on offer for another time, or another window.
    pub(crate) fn postpone_offer(&self) {
        self.imp().autosave.offer.take();
        self.imp().offer.set_visible(false);
    }
}

/// Makes `backup` hold `drawing`, or deletes it if there is none.
fn store(
    backup: &mut Option<Backup>,
    drawing: Option<&Drawing>,
    origin: Option<PathBuf>,
) -> Result<(), SaveError> {
    match (drawing, backup.take()) {
        (Some(drawing), held) => {
            let held = held
                .map_or_else(|| Backup::create(&recovery::folder()), Ok)
                .map_err(SaveError::File)?;
            backup.insert(held).write(drawing, origin.as_deref())
        }
        (None, held) => {
            held.into_iter().for_each(Backup::discard);
            Ok(())
        }
    }
}
