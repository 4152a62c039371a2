//! New, Open, Save and Save As, none of which loses work without asking.

use std::path::{Path, PathBuf};

use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::{MazeEditor, imp};
use crate::base::i18n::{Language, fill, gettext};
use crate::base::messages::{file_error, one_line};
use crate::base::storage;
use crate::maze::messages;
use crate::maze::model::{CampaignLevel, Caption, LevelDraft, Solvability};
use crate::maze::ui::tell_load_error;
use crate::widgets::background;
use crate::widgets::chooser::{chooser, chosen, may_write, name_of};
use crate::widgets::dialogs::{self, ButtonStyle};

/// The extension of a level file.
const EXTENSION: &str = "txt";

/// Gives the editor's `class` its file actions, which run one at a time.
pub(super) fn install_actions(class: &mut <imp::MazeEditor as ObjectSubclass>::Class) {
    for name in ["editor.new", "editor.open", "editor.save", "editor.save-as"] {
        class.install_action_async(name, None, |editor, name, _| async move {
            let _turn = editor.imp().turn.lock().await;
            editor.commit_fields();
            match name.as_str() {
                "editor.new" => editor.start_anew().await,
                "editor.open" => editor.open().await,
                "editor.save" => editor.save().await,
                _ => editor.save_as().await,
            };
        });
    }
}

// Each step that the user can cancel, or that can fail, gives `None` then.
impl MazeEditor {
    /// Waits for any save under way, then asks about unsaved work; `true` if the window may close.
    pub(crate) async fn confirm_close(&self) -> bool {
        let _turn = self.imp().turn.lock().await;
        self.confirm_discard().await.is_some()
    }

    /// The level with its bonus level, ready to be played; `None`, after saying why, if it is not.
    pub(crate) async fn stage(&self) -> Option<CampaignLevel> {
        self.commit_fields();
        let level = self.imp().draft.borrow().level();
        let stage = match (level, self.path()) {
            (Ok(level), None) => Ok(CampaignLevel::new(level, None)),
            (Ok(level), Some(path)) => {
                background::run(move || CampaignLevel::with_bonus_beside(level, &path))
                    .await
                    .map_err(|error| messages::load_error(&error))
            }
            (Err(fault), _) => {
                Err(messages::editor::appraisal(Some(&Solvability::Invalid(fault))).1)
            }
        };
        if let Err(cause) = &stage {
            dialogs::tell(self, &gettext("The level cannot be played yet"), cause).await;
        }
        stage.ok()
    }

    /// Shows the file's name, and whether there is anything to save.
    pub(super) fn show_file_name(&self) {
        let mut name = self
            .path()
            .map_or_else(|| gettext("New level"), |path| name_of(&path));
        if self.is_unsaved() {
            name = fill(&gettext("{name} (not saved)"), &[("name", &name)]);
        }
        self.imp().file_name.set_text(&name);
    }

    /// The file that the level came from, or was last saved to.
    fn path(&self) -> Option<PathBuf> {
        self.imp().path.borrow().clone()
    }

    /// Whether closing now would lose work.
    pub(super) fn is_unsaved(&self) -> bool {
        self.imp().draft.borrow().is_unsaved()
    }

    /// Puts `draft`, from the file at `path`, in place of the level in hand.
    fn take_up(&self, draft: LevelDraft, path: Option<PathBuf>) {
        self.imp().path.replace(path);
        self.edit(|old| *old = draft);
        self.grab_focus();
    }

    /// Goes back to the ready-made room.
    async fn start_anew(&self) -> Option<()> {
        self.confirm_discard().await?;
        self.take_up(LevelDraft::default(), None);
        Some(())
    }

    /// Asks for a level file, and opens it.
    async fn open(&self) -> Option<()> {
        let dialog = self.dialog(
            &gettext("Open"),
            gtk::FileChooserAction::Open,
            &gettext("_Open"),
        );
        let path = chosen(&dialog).await?;
        // Saving comes before reading, since both may be of the same file.
        self.confirm_discard().await?;
        let (source, before) = (path.clone(), self.imp().draft.borrow().text());
        match background::run(move || LevelDraft::load(&source)).await {
            Ok(draft) => {
                // A slow disk leaves time to paint some more.
                if self.imp().draft.borrow().text() != before {
                    self.confirm_discard().await?;
                }
                self.take_up(draft, Some(path));
                Some(())
            }
            Err(error) => {
                tell_load_error(self, &path, &error).await;
                None
            }
        }
    }

    /// Saves to the level's file, or asks for one.
    async fn save(&self) -> Option<()> {
        match self.path() {
            Some(path) => self.write(path).await,
            None => self.save_as().await,
        }
    }

    /// Asks for a file, and saves to it.
    async fn save_as(&self) -> Option<()> {
        loop {
            let dialog = self.dialog(
                &gettext("Save As"),
                gtk::FileChooserAction::Save,
                &gettext("_Save"),
            );
            dialog.set_current_name(&self.suggested_name());
            let typed = chosen(&dialog).await?;
            let path = with_extension(&typed);
            if may_write(self, &path, &typed).await && self.write(path).await.is_some() {
                return Some(());
            }
        }
    }

    /// Writes the level to `path`, or says why it could not.
    async fn write(&self, path: PathBuf) -> Option<()> {
        let text = self.imp().draft.borrow().text();
        let (target, contents) = (path.clone(), text.clone());
        if let Err(error) =
            background::run(move || storage::write(&target, contents.as_bytes())).await
        {
            let heading = fill(
                &gettext("Could not save “{name}”"),
                &[("name", &name_of(&path))],
            );
            dialogs::tell(self, &heading, &file_error(&error)).await;
            return None;
        }
        self.imp().path.replace(Some(path));
        self.edit(|draft| draft.mark_saved(text));
        Some(())
    }

    /// Offers to save the level, if it has changed.
    async fn confirm_discard(&self) -> Option<()> {
        while self.is_unsaved() {
            let answers = [
                (Some(false), gettext("_Discard"), ButtonStyle::Destructive),
                (None, gettext("_Cancel"), ButtonStyle::Plain),
                (Some(true), gettext("_Save"), ButtonStyle::Suggested),
            ];
            let heading = gettext("Save the level in the editor?");
            let detail = gettext("Changes that are not saved will be lost.");
            if !dialogs::ask(self, &heading, &detail, &answers).await?? {
                break;
            }
            self.save().await?;
        }
        Some(())
    }

    /// A dialog that lists level files, in the folder of the level in hand.
    fn dialog(
        &self,
        title: &str,
        action: gtk::FileChooserAction,
        accept: &str,
    ) -> gtk::FileChooserNative {
        let dialog = chooser(self, title, action, accept, self.path().as_deref());
        let filter = gtk::FileFilter::new();
        filter.set_name(Some(&gettext("Maze levels")));
        filter.add_suffix(EXTENSION);
        dialog.add_filter(&filter);
        dialog
    }

    /// The name of the level's file, or one made from its title.
    fn suggested_name(&self) -> String {
        let draft = self.imp().draft.borrow();
        let title = draft.caption(Caption::Title, Language::current().code());
        let stem: String = title.trim_matches([' ', '.']).chars().take(50).collect();
        match self.path() {
            Some(path) => name_of(&path),
            None if stem.is_empty() => format!("{}.{EXTENSION}", gettext("level")),
            None => format!("{}.{EXTENSION}", one_line(&stem).replace('/', "-")),
        }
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
