//! Reads the progress file once, and writes it soon after each change, off the main thread.

use std::cell::Cell;
use std::time::Duration;

use async_channel::{Receiver, Sender};
use gtk::glib;
use gtk::subclass::prelude::*;

use super::MazePage;
use crate::maze::files::{Changes, Progress, ProgressFile, Trouble};
use crate::maze::messages;
use crate::widgets::{background, dialogs};

/// How long changes gather before they are written, so that not every step costs a write.
const DELAY: Duration = Duration::from_secs(1);

/// The state of the page's writing.
pub(super) struct Saving {
    /// Whether a write is waiting for [`DELAY`] to pass.
    due: Cell<bool>,
    /// Whether the latest trouble has been told, which once is enough.
    told: Cell<bool>,
    /// Changes that could not be written, for one more try when the window closes.
    refused: Cell<Option<Changes>>,
    /// A channel with room for one: whoever fills it may use the file, which keeps writes in order.
    turn: (Sender<()>, Receiver<()>),
}

impl Default for Saving {
    fn default() -> Self {
        Self {
            due: Cell::default(),
            told: Cell::default(),
            refused: Cell::default(),
            turn: async_channel::bounded(1),
        }
    }
}

impl MazePage {
    /// Starts to read the progress file.
    pub(super) fn load_progress(&self) {
        let page = self.clone();
        let campaign = self.imp().session.borrow().campaign().clone();
        glib::spawn_future_local(async move {
            let progress = background::run(move || ProgressFile::of_user().load(&campaign)).await;
            page.take_in(progress).await;
        });
    }

    /// Sees to it that any change is written shortly.
    pub(super) fn save_soon(&self) {
        let imp = self.imp();
        if imp.session.borrow().has_changes() && !imp.saving.due.replace(true) {
            let page = self.clone();
            glib::spawn_future_local(async move {
                glib::timeout_future(DELAY).await;
                page.imp().saving.due.set(false);
                page.save_progress().await;
            });
        }
    }

    /// Writes any change now, after the write that may be under way.
    pub(super) async fn save_progress(&self) {
        let saving = &self.imp().saving;
        let (take, give_back) = &saving.turn;
        // The page holds both ends, so the channel cannot be closed.
        let _ = take.send(()).await;
        let changes = self.imp().session.borrow_mut().take_changes();
        let Some(changes) = changes.or(saving.refused.take()) else {
            let _ = give_back.try_recv();
            return;
        };
        let copy = changes.clone();
        let progress = background::run(|| ProgressFile::of_user().store(copy)).await;
        if matches!(progress.trouble, Some(Trouble::File(_))) {
            saving.refused.set(Some(changes));
        }
        let _ = give_back.try_recv();
        self.take_in(progress).await;
    }

    /// Shows what the file holds, and tells of any new trouble with it.
    async fn take_in(&self, mut progress: Progress) {
        let trouble = progress.trouble.take();
        let effect = self.imp().session.borrow_mut().merge_progress(progress);
        self.show_effect(effect);
        let told = self.imp().saving.told.replace(trouble.is_some());
        if let Some(trouble) = trouble.filter(|_| !told) {
            let (heading, detail) = messages::trouble(&trouble);
            dialogs::tell(self, &heading, &detail).await;
        }
    }
}
