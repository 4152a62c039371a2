//! What the document controller needs to know of a level.

use std::io;
use std::path::{Path, PathBuf};

use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::MazeEditor;
use crate::base::i18n::{Language, fill, gettext};
use crate::base::messages::{file_error, one_line};
use crate::base::storage;
use crate::maze::files::{EXTENSION, LevelCopy, LoadError};
use crate::maze::messages;
use crate::maze::model::{Caption, LevelDraft};
use crate::widgets::chooser::{chooser, chosen, filter, may_write, name_of};
use crate::widgets::document::{Document, DocumentController, DocumentMessages, DocumentState};

impl MazeEditor {
    /// The controller of the level's file.
    pub(in crate::maze::ui) fn document(&self) -> DocumentController<Self> {
        DocumentController::of(self)
    }

    /// Goes on with the level that a crash left unsaved, if there is one.
    pub(super) async fn recover(&self) {
        let document = self.document();
        // If the user was quicker and has begun another, it waits for the next time.
        if document.find_crash_copy().await.is_some() && !self.imp().draft.borrow().can_undo() {
            document.recover().await;
        }
        document.postpone_offer();
    }

    /// A dialog that lists level files, in the folder of `near`.
    fn dialog(
        &self,
        title: &str,
        action: gtk::FileChooserAction,
        accept: &str,
        near: Option<&Path>,
    ) -> gtk::FileChooserNative {
        let dialog = chooser(self, title, action, accept, near);
        dialog.add_filter(&filter(&gettext("Maze levels"), &[EXTENSION]));
        dialog
    }

    /// The name of the file at `path`, or one made from its title.
    fn suggested_name(&self, path: Option<&Path>) -> String {
        let draft = self.imp().draft.borrow();
        let title = draft.caption(Caption::Title, Language::current().code());
        let stem: String = title.trim_matches([' ', '.']).chars().take(50).collect();
        match path {
            Some(path) => name_of(path),
            None if stem.is_empty() => format!("{}.{EXTENSION}", gettext("level")),
            None => format!("{}.{EXTENSION}", one_line(&stem).replace('/', "-")),
        }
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
        let action = gtk::FileChooserAction::Open;
        chosen(&self.dialog(&gettext("Open"), action, &gettext("_Open"), near)).await
    }

    async fn choose_target(&self, near: Option<&Path>, _last: Option<&PathBuf>) -> Option<PathBuf> {
        loop {
            let action = gtk::FileChooserAction::Save;
            let dialog = self.dialog(&gettext("Save As"), action, &gettext("_Save"), near);
            dialog.set_current_name(&self.suggested_name(near));
            let typed = chosen(&dialog).await?;
            let path = with_extension(&typed);
            if may_write(self, &path, &typed).await {
                return Some(path);
            }
        }
    }

    fn on_saved(&self, _path: &PathBuf) {
        self.imp().notice.set_visible(false);
    }

    fn show_name(&self, name: &str, is_unsaved: bool) {
        let marked = is_unsaved.then(|| fill(&gettext("{name} (not saved)"), &[("name", &name)]));
        self.imp()
            .file_name
            .set_text(marked.as_deref().unwrap_or(name));
    }

    fn show_notice(&self, message: &str) {
        self.notice(message);
    }

    fn untitled() -> String {
        gettext("New level")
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

/// `typed`, ending in the extension by which the program knows a level.
fn with_extension(typed: &Path) -> PathBuf {
    match typed.extension() {
        Some(extension) if extension.eq_ignore_ascii_case(EXTENSION) => typed.to_owned(),
        Some(extension) if !extension.is_empty() => {
            typed.with_extension(format!("{}.{EXTENSION}", extension.display()))
        }
        _ => typed.with_extension(EXTENSION),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_saved_level_always_ends_in_txt() {
        for (typed, saved) in [
            ("a", "a.txt"),
            ("a.", "a.txt"),
            ("a.TXT", "a.TXT"),
            ("3.2", "3.2.txt"),
        ] {
            assert_eq!(with_extension(Path::new(typed)), Path::new(saved));
        }
    }
}
