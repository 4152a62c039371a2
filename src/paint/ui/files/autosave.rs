//! Keeps a copy of unsaved work, in case of a crash.

use std::cell::{Cell, RefCell};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use gtk::glib;
use gtk::subclass::prelude::*;

use super::FileState;
use crate::base::i18n::{fill, gettext};
use crate::paint::files::recovery::{self, Backup};
use crate::paint::files::{Artwork, SaveError};
use crate::paint::model::drawing::Drawing;
use crate::widgets::background;

use crate::paint::messages;
use crate::paint::ui::PaintPage;

/// How long after a change the copy is written, which is the most that a crash can cost.
const DELAY: Duration = Duration::from_millis(700);

/// The state of this window's copy.
#[derive(Default)]
pub(crate) struct Autosave {
    /// The copy. Whoever writes or deletes it holds the lock meanwhile.
    backup: tokio::sync::Mutex<Option<Backup>>,
    /// The drawing that the copy holds or is about to; `None` when there is nothing to keep.
    kept: RefCell<Option<Arc<Drawing>>>,
    is_due: Cell<bool>,
    is_stopped: Cell<bool>,
    has_failed: Cell<bool>,
}

impl PaintPage {
    /// Brings the copy up to date shortly, if the unsaved work has changed.
    pub(super) fn autosave_soon(&self) {
        let autosave = &self.imp().autosave;
        let unsaved = self
            .is_unsaved()
            .then(|| self.canvas().editor().drawing().clone());
        let before = autosave.kept.replace(unsaved.clone());
        let is_same = before.as_ref().map(Arc::as_ptr) == unsaved.as_ref().map(Arc::as_ptr);
        if is_same || autosave.is_due.replace(true) {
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
        let mut held = backup.take();
        let origin = self.imp().file.borrow().path.clone();
        let outcome;
        (*backup, outcome) = background::run(move || {
            let outcome = store(&mut held, drawing.as_deref(), origin);
            (held, outcome)
        })
        .await;
        // Said once, and not again at every stroke.
        let had_failed = autosave.has_failed.replace(outcome.is_err());
        if let Err(error) = outcome
            && !had_failed
        {
            let template = gettext("No safety copy could be kept, so save your drawing. {cause}");
            self.toast(&fill(
                &template,
                &[("cause", &messages::save_error(&error))],
            ));
        }
    }

    /// Shows the `document` that was read from `recovered`, which becomes this window's copy.
    pub(super) async fn adopt_backup(
        &self,
        recovered: Backup,
        document: Artwork,
        path: Option<PathBuf>,
    ) {
        let mut backup = self.imp().autosave.backup.lock().await;
        let given_up = backup.replace(recovered);
        // Save will ask where, as the file may have changed since the crash.
        let file = FileState {
            path,
            ..FileState::default()
        };
        self.show(document, file);
        background::run(move || given_up.map(Backup::discard)).await;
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
