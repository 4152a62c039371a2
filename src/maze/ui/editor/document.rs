//! What the document controller needs to know of a level.

use std::io;
use std::path::{Path, PathBuf};

use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::MazeEditor;
use crate::base::i18n::gettext;
use crate::base::messages::file_error;
use crate::base::storage;
use crate::maze::files::{LevelCopy, LoadError, PACK_EXTENSION, has_extension};
use crate::maze::messages;
use crate::maze::model::LevelDraft;
use crate::maze::ui::file_kind::FileKind;
use crate::widgets::document::{Document, DocumentController, DocumentMessages, DocumentState};

impl MazeEditor {
    /// The controller of the level's file.
    pub(in crate::maze::ui) fn document(&self) -> DocumentController<Self> {
        DocumentController::of(self)
    }
}

impl Document for MazeEditor {
    type Target = PathBuf;
    type Copy = LevelCopy;

    fn state(&self) -> &DocumentState<PathBuf, LevelCopy> {
        &self.imp().document
    }

    fn revision(&self) -> String {
        self.imp().draft.borrow().text()
    }

    async fn finish_editing(&self) {
        self.commit_fields();
    }

    fn show_content(&self, draft: LevelDraft) {
        self.imp().opened_levels.update(|count| count + 1);
        self.edit(|old| *old = draft);
        self.grab_focus();
    }

    fn read(path: &Path) -> Result<LevelDraft, LoadError> {
        LevelDraft::load(path)
    }

    fn writer(&self) -> impl FnOnce(&PathBuf) -> io::Result<()> + Send + 'static {
        let text = self.revision();
        move |path| storage::write(path, text.as_bytes())
    }

    fn target_of(path: &Path, _draft: &LevelDraft) -> Option<PathBuf> {
        Some(path.to_owned())
    }

    async fn choose_file(&self, near: Option<&Path>) -> Option<PathBuf> {
        let path = FileKind::Either.choose_file(self, near).await?;
        if has_extension(&path, PACK_EXTENSION) {
            _ = self.activate_action("maze.pack-open", Some(&path.to_variant()));
            return None;
        }
        Some(path)
    }

    async fn choose_target(&self, near: Option<&Path>, _last: Option<&PathBuf>) -> Option<PathBuf> {
        FileKind::Level
            .choose_target(self, near, &self.imp().title.text())
            .await
    }

    fn on_saved(&self, _path: &PathBuf) {
        self.imp().notice.set_visible(false);
    }

    fn show_name(&self, name: &str, is_unsaved: bool) {
        self.imp()
            .file_name
            .set_text(&messages::editor::file_name(name, is_unsaved));
    }

    fn show_notice(&self, message: &str) {
        self.notice(message);
    }

    fn untitled() -> String {
        gettext("Level")
    }

    fn messages() -> DocumentMessages {
        DocumentMessages {
            save_question: gettext("Save the level in the editor?"),
            not_opened: gettext("Cannot open the level “{name}”"),
            not_copied: gettext("No safety copy could be kept, so save your level. {cause}"),
        }
    }

    fn read_error(error: &LoadError) -> String {
        messages::load_error(error)
    }

    fn write_error(error: &io::Error) -> String {
        file_error(error)
    }
}
