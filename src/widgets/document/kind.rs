//! What differs from one kind of document to another.

use std::path::{Path, PathBuf};

use gtk::gdk;
use gtk::prelude::*;

use super::state::DocumentState;
use crate::base::storage::CopyFormat;

// The types of a document's work, which it shares with its crash copies.
pub(super) type Revision<D> = <<D as Document>::Copy as CopyFormat>::Revision;
pub(super) type Content<D> = <<D as Document>::Copy as CopyFormat>::Content;
pub(super) type ReadError<D> = <<D as Document>::Copy as CopyFormat>::ReadError;
type WriteError<D> = <<D as Document>::Copy as CopyFormat>::WriteError;

/// The translated texts that name the kind of work.
pub(crate) struct DocumentMessages {
    /// Asks whether to save the work called `{name}`.
    pub(crate) save_question: String,
    /// Says that the file called `{name}` did not open.
    pub(crate) not_opened: String,
    /// Says that the crash copy was not written, for a `{cause}`.
    pub(crate) not_copied: String,
}

/// What to do about the file that a save would write over.
#[derive(Clone, Copy)]
pub(crate) enum Overwrite {
    Replace,
    SaveCopy,
    Cancel,
}

/// A widget that edits one file at a time.
pub(crate) trait Document: IsA<gtk::Widget> {
    /// Where and how to save.
    type Target: AsRef<Path> + Clone + Send + 'static;
    /// The format of its crash copies.
    type Copy: CopyFormat;

    /// The state that the widget keeps for its controller.
    fn state(&self) -> &DocumentState<Self::Target, Self::Copy>;

    /// The work as it is now.
    fn revision(&self) -> Revision<Self>;

    /// Makes a part of the work whatever is still being drawn or typed.
    async fn finish_editing(&self);

    /// Starts afresh on `content`, with nothing to undo.
    fn show_content(&self, content: Content<Self>);

    /// Reads the file at `path`, on a worker thread.
    fn read(path: &Path) -> Result<Content<Self>, ReadError<Self>>;

    /// The job that saves the work as it is now, on a worker thread.
    fn writer(&self)
    -> impl FnOnce(&Self::Target) -> Result<(), WriteError<Self>> + Send + 'static;

    /// Where Save writes `content` that came from `path`; `None` if it has to ask.
    fn target_of(path: &Path, content: &Content<Self>) -> Option<Self::Target>;

    /// Whether `target` would not give the work back, so that work written there is still unsaved.
    fn is_export(&self, _target: &Self::Target) -> bool {
        false
    }

    /// Asks for a file to open, in the folder of `near`.
    async fn choose_file(&self, near: Option<&Path>) -> Option<PathBuf>;

    /// Asks where to save, starting from `path` and the `last` target.
    async fn choose_target(
        &self,
        path: Option<&Path>,
        last: Option<&Self::Target>,
    ) -> Option<Self::Target>;

    /// Asks anything more about how to save to `target`, starting from the `last` one.
    async fn choose_options(
        &self,
        target: Self::Target,
        _last: Option<&Self::Target>,
    ) -> Option<Self::Target> {
        Some(target)
    }

    /// Asks, if need be, before the first save over a file that opened as `original`.
    async fn confirm_first_save(
        &self,
        _target: &Self::Target,
        _original: Revision<Self>,
    ) -> Overwrite {
        Overwrite::Replace
    }

    /// The file at `path` has been opened.
    async fn on_opened(&self, _path: &Path) {}

    /// The work has been written to `target`.
    fn on_saved(&self, _target: &Self::Target) {}

    /// The label and the icon of a way to save that asks for no file, if it has one.
    fn keep_button() -> Option<(String, &'static str)> {
        None
    }

    /// Saves in that way; `None` after saying why not.
    async fn keep(&self) -> Option<()> {
        None
    }

    /// How the work looks, for a question about it.
    fn picture(&self) -> gdk::Paintable {
        gtk::WidgetPaintable::new(Some(self)).upcast()
    }

    /// Shows the work's `name`, and whether it `is_unsaved`.
    fn show_name(&self, name: &str, is_unsaved: bool);

    /// Shows whether a worker is running, beyond the pointer that says so.
    fn show_busy(&self, _is_busy: bool) {}

    /// Shows `message` without interrupting.
    fn show_notice(&self, message: &str);

    /// The name of work that has no file.
    fn untitled() -> String;

    /// The texts that name this kind of work.
    fn messages() -> DocumentMessages;

    /// Why reading failed, as a sentence.
    fn read_error(error: &ReadError<Self>) -> String;

    /// Why writing failed, as a sentence.
    fn write_error(error: &WriteError<Self>) -> String;
}
