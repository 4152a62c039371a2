//! Carries levels between the level editor and the pack that is being built.

use std::path::PathBuf;

use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::link::Link;
use super::pack_editor::PackEditor;
use super::{MazePage, imp};
use crate::base::i18n::{fill, gettext};
use crate::maze::files::{LoadError, OpenedPack};
use crate::maze::messages;
use crate::maze::model::{EntryId, LevelDraft, PackEntry};
use crate::widgets::background;
use crate::widgets::dialogs::{self, Answer, ButtonStyle};
use crate::widgets::document::Document;

/// What to do with a level of the pack that was changed in the level editor.
#[derive(Clone, Copy)]
enum Change {
    Leave,
    Add,
    Update,
}

impl MazePage {
    /// Gives the page's `class` the actions that the pack editor needs of it.
    pub(super) fn install_pack_actions(class: &mut <imp::MazePage as ObjectSubclass>::Class) {
        class.install_action("maze.pack", None, |page, _, _| {
            page.alone(async |page| page.go_to_pack().await)
        });
        class.install_action("maze.pack-add", None, |page, _, _| {
            page.alone(async |page| {
                // A double click must not add the level twice.
                let text = page.editor()?.revision();
                let same = page.link().filter(|link| link.text == text);
                page.put_in_pack(same.map(|link| link.id)).await
            })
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
        class.install_action("maze.pack-open", Some(&path), |page, _, path| {
            if let (Some(packs), Some(path)) =
                (page.show_pack_editor(), path.and_then(|path| path.get()))
            {
                packs
                    .document()
                    .queue(async |document| document.open(path).await);
            }
        });
        class.install_action_async("maze.pack-saved", Some(&path), |page, _, path| async move {
            if let Some(path) = path.and_then(|path| path.get()) {
                page.offer_saved_pack(path).await;
            }
        });
    }

    /// Shows the pack as it was left.
    pub(super) fn show_pack_editor(&self) -> Option<&PackEditor> {
        let packs = self.pack_editor()?;
        packs.show_notice("");
        self.imp().stack.set_visible_child(packs);
        self.update_unsaved_work();
        self.grab_focus();
        Some(packs)
    }

    /// Shows the pack. If the editor has changed one of its levels, it first asks what to do with
    /// that, or the pack could be saved without the change.
    async fn go_to_pack(&self) -> Option<()> {
        let (editor, packs) = (self.editor()?, self.pack_editor()?);
        editor.finish_editing().await;
        let Some(link) = self.link().filter(|link| link.text != editor.revision()) else {
            return self.show_pack_editor().map(drop);
        };
        let number = [("number", &packs.number_of(link.id)? as _)];
        let heading = fill(
            &gettext("You have changed level {number} of the pack"),
            &number,
        );
        let detail = gettext("What is to become of the changed level?");
        let update = fill(&gettext("_Update Level {number}"), &number);
        let answers = [
            Answer::new(
                Change::Leave,
                gettext("_Not Now"),
                ButtonStyle::Plain,
                "recreio-go-back",
            ),
            Answer::new(
                Change::Add,
                gettext("_Add as Another"),
                ButtonStyle::Plain,
                "list-add-symbolic",
            ),
            Answer::new(
                Change::Update,
                update,
                ButtonStyle::Suggested,
                "recreio-tick",
            ),
        ];
        let change = dialogs::ask(self, &heading, &detail, &answers).await?;
        self.show_pack_editor();
        match change {
            Change::Leave => Some(()),
            Change::Add => self.put_in_pack(None).await,
            Change::Update => self.put_in_pack(Some(link.id)).await,
        }
    }

    /// Puts the editor's level in the `place` of one of the pack's, or else at its end.
    async fn put_in_pack(&self, place: Option<EntryId>) -> Option<()> {
        let (editor, packs) = (self.editor()?, self.pack_editor()?);
        let (level, text) = (editor.playable_level().await?, editor.revision());
        let id = packs.put(PackEntry::new(&text, &level), place).await?;
        editor.document().note_kept(text);
        self.link_to(id)
    }

    /// Notes that the level editor holds the pack's level `id`.
    fn link_to(&self, id: EntryId) -> Option<()> {
        let (text, opened) = (self.editor()?.revision(), self.opened()?);
        self.imp().link.replace(Some(Link { id, text, opened }));
        Some(())
    }

    /// The level of the pack that the level editor holds, if it still holds one.
    fn link(&self) -> Option<Link> {
        let link = self.imp().link.borrow().clone()?;
        self.pack_editor()?.number_of(link.id)?;
        (link.opened == self.opened()?).then_some(link)
    }

    /// How many levels and how many packs have been opened.
    fn opened(&self) -> Option<(u64, u64)> {
        Some((
            self.editor()?.opened_levels(),
            self.pack_editor()?.opened_packs(),
        ))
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
                self.link_to(chosen.id);
                let notice =
                    gettext("This is level {number} of the pack. When it is ready, click “Pack…”.");
                editor.show_notice(&fill(&notice, &[("number", &packs.number_of(chosen.id)?)]));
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
        let (pack, packs) = (
            Some(pack).filter(|it| !it.entries.is_empty())?,
            self.pack_editor()?,
        );
        packs.show_notice(&match (self.keep_pack(pack, &path).await, packs.first_faulty()) {
            (Err(cause), _) => fill(&gettext("Saved, but not put in Choose a Level. {cause}"), &[("cause", &cause)]),
            (_, Some(number)) => fill(&gettext("Saved, but nobody can finish level {number}. Edit it before you hand out the pack."), &[("number", &number)]),
            _ => gettext("Saved! Hand out that file. On this computer, the pack is in Choose a Level."),
        });
        Some(())
    }

    /// The pack editor, built on first use.
    fn pack_editor(&self) -> Option<&PackEditor> {
        let profile = self.imp().profile.get()?;
        Some(self.imp().pack_editor.get_or_init(|| {
            let editor = PackEditor::new(profile);
            self.add_to_stack(&editor);
            editor
        }))
    }
}
