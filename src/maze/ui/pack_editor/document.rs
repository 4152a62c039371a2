//! What the document controller needs to know of a pack.

use std::io;
use std::path::{Path, PathBuf};

use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::PackEditor;
use crate::base::i18n::gettext;
use crate::base::messages::file_error;
use crate::base::storage;
use crate::maze::files::{LoadError, PackCopy};
use crate::maze::messages;
use crate::maze::model::{PackDraft, PackText};
use crate::maze::ui::file_kind::FileKind;
use crate::widgets::announce::announce;
use crate::widgets::document::{Document, DocumentController, DocumentMessages, DocumentState};

impl PackEditor {
    /// The controller of the pack's file.
    pub(in crate::maze::ui) fn document(&self) -> DocumentController<Self> {
        DocumentController::of(self)
    }
}

impl Document for PackEditor {
    type Target = PathBuf;
    type Copy = PackCopy;

    fn state(&self) -> &DocumentState<PathBuf, PackCopy> {
        &self.imp().document
    }

    fn revision(&self) -> String {
        self.imp().draft.borrow().text()
    }

    async fn finish_editing(&self) {}

    fn show_content(&self, draft: PackDraft) {
        self.imp().opened_packs.update(|count| count + 1);
        self.edit(|old| *old = draft);
    }

    fn read(path: &Path) -> Result<PackDraft, LoadError> {
        PackText::load(path).map(PackDraft::new)
    }

    fn writer(&self) -> impl FnOnce(&PathBuf) -> io::Result<()> + Send + 'static {
        let text = self.revision();
        move |path| storage::write(path, text.as_bytes())
    }

    fn target_of(path: &Path, _draft: &PackDraft) -> Option<PathBuf> {
        Some(path.to_owned())
    }

    async fn choose_file(&self, near: Option<&Path>) -> Option<PathBuf> {
        FileKind::Pack.choose_file(self, near).await
    }

    async fn choose_target(&self, near: Option<&Path>, _last: Option<&PathBuf>) -> Option<PathBuf> {
        FileKind::Pack
            .choose_target(self, near, &self.imp().name.text())
            .await
    }

    fn on_saved(&self, path: &PathBuf) {
        _ = self.activate_action("maze.pack-saved", Some(&path.to_variant()));
    }

    fn show_name(&self, name: &str, is_unsaved: bool) {
        self.imp()
            .file_name
            .set_text(&messages::editor::file_name(name, is_unsaved));
    }

    fn show_notice(&self, message: &str) {
        self.imp().notice.set_text(message);
        self.imp()
            .notice
            .set_opacity(f64::from(!message.is_empty()));
        if !message.is_empty() {
            announce(self, message);
        }
    }

    fn untitled() -> String {
        gettext("New pack")
    }

    fn messages() -> DocumentMessages {
        DocumentMessages {
            save_question: gettext("Save the pack in the editor?"),
            not_opened: messages::packs::not_opened(),
            not_copied: gettext("No safety copy could be kept, so save your pack. {cause}"),
        }
    }

    fn read_error(error: &LoadError) -> String {
        messages::load_error(error)
    }

    fn write_error(error: &io::Error) -> String {
        file_error(error)
    }
}
