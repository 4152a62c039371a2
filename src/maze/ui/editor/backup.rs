//! Keeps a copy of the unsaved level, and takes up the one that a crash left.

use std::io;
use std::path::PathBuf;
use std::time::Duration;

use gtk::glib;
use gtk::subclass::prelude::*;

use super::MazeEditor;
use crate::base::storage::{self, RecoveryDir};
use crate::maze::model::LevelDraft;
use crate::widgets::background;

/// The copy, which is an ordinary level file.
const LEVEL: &str = "level.txt";

/// How long after a change the copy is written, which is the most that a crash can cost.
const DELAY: Duration = Duration::from_millis(700);

/// The folder that holds every window's copy.
fn folder() -> PathBuf {
    storage::data_folder().join("unsaved-levels")
}

impl MazeEditor {
    /// Goes on with the level that a crash left unsaved, if there is one.
    pub(super) async fn recover(&self) {
        let mut held = self.imp().backup.lock().await;
        let found = background::run(|| {
            let locker = RecoveryDir::left_behind(&folder(), LEVEL)?;
            Some((LevelDraft::load(&locker.path(LEVEL)).ok()?, locker))
        });
        // If the user was quicker and has begun another, it waits for the next time.
        if let Some((mut draft, locker)) = found
            .await
            .filter(|_| !self.imp().draft.borrow().can_undo())
        {
            draft.mark_saved(String::new());
            *held = Some(locker);
            self.edit(|old| *old = draft);
        }
    }

    /// Brings the copy up to date shortly.
    pub(super) fn back_up_soon(&self) {
        if !self.imp().backup_is_due.replace(true) {
            let editor = self.clone();
            glib::spawn_future_local(async move {
                glib::timeout_future(DELAY).await;
                editor.imp().backup_is_due.set(false);
                editor.back_up().await;
            });
        }
    }

    /// Writes the copy, or deletes it if nothing is unsaved.
    async fn back_up(&self) {
        let mut held = self.imp().backup.lock().await;
        let text = self.is_unsaved().then(|| self.imp().draft.borrow().text());
        let mut locker = held.take();
        *held = background::run(move || {
            // The level is still in the editor, and saving it would name the cause.
            let _ = store(&mut locker, text);
            locker
        })
        .await;
    }

    /// Deletes the copy, as the window is closing with the level saved or given up.
    pub(crate) async fn forget_backup(&self) {
        let text = self.imp().draft.borrow().text();
        self.imp().draft.borrow_mut().mark_saved(text);
        self.back_up().await;
    }
}

/// Makes `locker` hold `text`, or deletes it if there is none.
fn store(locker: &mut Option<RecoveryDir>, text: Option<String>) -> io::Result<()> {
    let Some(text) = text else {
        locker.take().into_iter().for_each(RecoveryDir::discard);
        return Ok(());
    };
    let held = locker
        .take()
        .map_or_else(|| RecoveryDir::create(&folder(), LEVEL), Ok)?;
    storage::write(&locker.insert(held).path(LEVEL), text.as_bytes())
}
