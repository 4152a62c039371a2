//! Carries levels between the level editor and the pack that is being built.

use std::path::PathBuf;

use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::pack_editor::PackEditor;
use super::{MazePage, imp};
use crate::base::i18n::{fill, gettext};
use crate::maze::files::{LoadError, OpenedPack};
use crate::maze::messages;
use crate::maze::model::{LevelDraft, PackEntry};
use crate::widgets::document::Document;
use crate::widgets::{background, dialogs};

impl MazePage {
    /// Gives the page's `class` the actions that the pack editor needs of it.
    pub(super) fn install_pack_actions(class: &mut <imp::MazePage as ObjectSubclass>::Class) {
        class.install_action("maze.pack", None, |page, _, _| _ = page.show_pack_editor());
        class.install_action("maze.pack-add", None, |page, _, _| {
            page.alone(async |page| page.put_in_pack(false).await)
        });
        class.install_action("maze.pack-update", None, |page, _, _| {
            page.alone(async |page| page.put_in_pack(true).await)
        });
        class.install_action("maze.pack-edit", None, |page, _, _| {
            page.alone(async |page| page.edit_from_pack().await)
        });
        class.install_action("maze.pack-new-level", None, |page, _, _| {
            page.show_editor();
            page.editor()
                .map(|editor| editor.activate_action("editor.new", None));
        });
        let path = PathBuf::static_variant_type();
        class.install_action_async("maze.pack-saved", Some(&path), |page, _, path| async move {
            if let Some(path) = path.and_then(|path| path.get()) {
                page.offer_saved_pack(path).await;
            }
        });
    }

    /// Shows the pack as it was left.
    pub(super) fn show_pack_editor(&self) -> Option<()> {
        let packs = self.pack_editor()?;
        packs.follow_level(self.editor()?.opened_levels());
        self.imp().stack.set_visible_child(packs);
        self.update_unsaved_work();
        self.grab_focus();
        Some(())
    }

    /// Puts the editor's level at the end of the pack, or `in_place` of the one that it came from.
    async fn put_in_pack(&self, in_place: bool) -> Option<()> {
        let (editor, packs) = (self.editor()?, self.pack_editor()?);
        let (level, text) = (editor.playable_level().await?, editor.revision());
        packs.put(PackEntry::new(&text, &level), in_place).await?;
        editor.document().note_kept(text);
        Some(())
    }

    /// Opens the pack's chosen level in the level editor.
    async fn edit_from_pack(&self) -> Option<()> {
        let (editor, packs) = (self.editor()?, self.pack_editor()?);
        let chosen = packs.chosen()?;
        match LevelDraft::read(chosen.entry.text().as_bytes()) {
            Ok(draft) => {
                // Any question is about the level that is in the editor now.
                self.show_editor();
                editor.document().start_on(async || Some(draft)).await?;
                packs.link(chosen.id, editor.opened_levels());
            }
            Err(error) => {
                let cause = messages::load_error(&LoadError::Level(error));
                dialogs::tell(self, &gettext("This level cannot be edited here"), &cause).await;
            }
        }
        Some(())
    }

    /// Puts the pack that was just saved to `path` in the chooser, where its maker can try it.
    async fn offer_saved_pack(&self, path: PathBuf) -> Option<()> {
        let owned = path.clone();
        let opened = background::run_or_tell(self, move || OpenedPack::load(&owned)).await?;
        let pack = opened.ok()?.pack;
        if !pack.entries.is_empty() {
            self.pack_editor()?.show_notice(&match self.keep_pack(pack, &path).await {
                Ok(_) => gettext("Saved! Hand out that file. On this computer, the pack is in Choose a Level."),
                Err(cause) => fill(&gettext("Saved, but not put in Choose a Level. {cause}"), &[("cause", &cause)]),
            });
        }
        Some(())
    }

    /// The pack editor, built on first use.
    fn pack_editor(&self) -> Option<&PackEditor> {
        let profile = self.imp().profile.get()?;
        Some(self.imp().pack_editor.get_or_init(|| {
            let editor = PackEditor::new(profile);
            self.imp().stack.add_child(&editor);
            editor
        }))
    }
}
