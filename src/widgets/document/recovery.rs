//! Keeps a copy of unsaved work in case of a crash, and takes up the copy that one left.

use super::controller::DocumentController;
use super::kind::Document;
use super::state::FileState;
use crate::base::i18n::fill;
use crate::base::storage::CrashCopy;
use crate::widgets::background;

impl<D: Document> DocumentController<D> {
    /// Brings the copy up to date shortly.
    pub(super) fn copy_soon(&self) {
        let this = self.clone();
        let write = async move { this.write_copy().await };
        self.0.state().copy_writes.schedule(write);
    }

    /// Brings the copy up to date now.
    async fn copy_now(&self) {
        self.0.state().copy_writes.run(self.write_copy()).await;
    }

    /// Writes the copy, or deletes it if nothing is unsaved.
    async fn write_copy(&self) {
        let state = self.0.state();
        let Some(data) = state.data_folder.get().cloned() else {
            return;
        };
        let unsaved = state
            .copied
            .borrow()
            .clone()
            .filter(|_| !state.is_closed.get());
        let (mut held, origin) = (state.copy.take(), self.path());
        let written = background::run(move || {
            let outcome = match unsaved {
                Some(revision) => CrashCopy::keep(&mut held, &data, &revision, origin.as_deref()),
                None => {
                    held.take().into_iter().for_each(CrashCopy::discard);
                    Ok(())
                }
            };
            (held, outcome)
        });
        let outcome = match written.await {
            Ok((held, outcome)) => {
                state.copy.set(held);
                outcome.map_err(|error| D::write_error(&error))
            }
            Err(panic) => Err(panic.cause()),
        };
        if let Some(cause) = state.copy_writes.new_error(outcome) {
            self.0
                .show_notice(&fill(&D::messages().not_copied, &[("cause", &cause)]));
        }
    }

    /// Copies all that is unsaved, finished or not, and lets a save under way end. It asks nothing.
    pub(crate) async fn keep_unsaved_work(&self) {
        self.0.finish_editing().await;
        // The copy comes first, as the disk of that save may never answer.
        self.copy_now().await;
        let _io_lock = self.0.state().io_lock.lock().await;
        if self.0.state().copied.borrow().is_none() {
            self.copy_now().await;
        }
    }

    /// Deletes the copy for good, as the window is closing with its work saved or given up.
    pub(crate) async fn close(&self) {
        self.0.state().is_closed.set(true);
        self.copy_now().await;
    }

    /// Puts on offer the newest copy that a crash left, if there is one, and gives its work's name.
    pub(crate) async fn find_crash_copy(&self) -> Option<String> {
        let data = self.0.state().data_folder.get()?.clone();
        let find = move || CrashCopy::left_behind(&data).map(|copy| (copy.origin(), copy));
        let (origin, copy) = background::run_or_tell(&self.0, find).await??;
        self.0.state().offered.set(Some(copy));
        Some(Self::name_at(origin.as_deref()))
    }

    /// Opens the copy on offer, which becomes this window's. If it cannot be read, this gives the
    /// cause, and if the user cancels, `None`; either way it stays on offer.
    pub(crate) async fn recover(&self) -> Option<Result<(), String>> {
        let state = self.0.state();
        let mut offered = state.offered.take()?;
        let read = move || (offered.read(), offered.origin(), offered);
        let (content, path, offered) = self.while_busy(read).await?;
        let content = match content {
            Ok(content) if self.confirm_discard().await.is_some() => content,
            refused => {
                state.offered.set(Some(offered));
                return refused.err().map(|error| Err(D::read_error(&error)));
            }
        };
        let adopt = async {
            // Save will ask where, as the file may have changed since the crash.
            self.show(content, |_| FileState {
                path,
                ..FileState::default()
            });
            self.discard(state.copy.replace(Some(offered))).await;
        };
        state.copy_writes.run(adopt).await;
        Some(Ok(()))
    }

    /// Goes on, unasked, with the work that a crash left, if there is any.
    pub(crate) async fn resume_after_crash(&self) {
        // If the user was quicker and has begun other work, it waits for the next time.
        if self.find_crash_copy().await.is_some() && self.unsaved().is_none() {
            self.recover().await;
        }
        self.postpone_offer();
    }

    /// Deletes the copy on offer.
    pub(crate) async fn discard_offer(&self) {
        self.discard(self.0.state().offered.take()).await;
    }

    /// Leaves the copy on offer for another time, or another window.
    pub(crate) fn postpone_offer(&self) {
        self.0.state().offered.take();
    }

    /// Deletes `copy`, if there is one.
    async fn discard(&self, copy: Option<CrashCopy<D::Copy>>) {
        background::run_or_tell(&self.0, move || copy.map(CrashCopy::discard)).await;
    }
}
