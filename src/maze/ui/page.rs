//! Maze as a page of the window.

use std::path::PathBuf;

use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::editing::Purpose;
use super::editor::MazeEditor;
use super::{MazePage, keys};
use crate::base::i18n::{fill, gettext};
use crate::drawing::Sprite;
use crate::maze::files::{LEVEL_EXTENSION, PACK_EXTENSION, is_pack};
use crate::maze::messages;
use crate::maze::model::CampaignLevel;
use crate::widgets::chooser::name_of;
use crate::widgets::document::Document;
use crate::widgets::page::{Page, PageFuture, PageInfo};
use crate::widgets::{background, dialogs};

/// The page.
pub(crate) const PAGE: PageInfo = PageInfo {
    id: "maze",
    name: || gettext("Maze"),
    extensions: &[LEVEL_EXTENSION, PACK_EXTENSION],
    opens_folders: true,
    read_ahead: None,
    shortcuts: keys::groups,
    build: |profile, _| Box::new(MazePage::new(profile)),
};

impl MazePage {
    /// Plays the level in the file at `path`, or says why not.
    async fn open_level(&self, path: PathBuf) -> Option<()> {
        let heading = fill(
            &MazeEditor::messages().not_opened,
            &[("name", &name_of(&path))],
        );
        match background::run_or_tell(self, move || CampaignLevel::load(&path)).await? {
            Ok(level) => self.play(level, Purpose::Play),
            Err(error) => dialogs::tell(self, &heading, &messages::load_error(&error)).await,
        }
        Some(())
    }
}

impl Page for MazePage {
    fn set_character(&self, character: Option<Sprite>) {
        self.imp().character.replace(character);
        self.imp().area.queue_draw();
    }

    fn open_file(&self, path: PathBuf) {
        let page = self.clone();
        glib::spawn_future_local(async move {
            let owned = path.clone();
            if background::run_or_tell(&page, move || is_pack(&owned)).await? {
                page.open_pack(path).await
            } else {
                page.open_level(path).await
            }
        });
    }

    fn confirm_close<'a>(&'a self, bring_to_front: &'a dyn Fn()) -> PageFuture<'a, bool> {
        let show_level = move || {
            bring_to_front();
            // A game in hand stays on the screen, for whoever cancels.
            if self.is_at_main_menu() {
                self.show_editor();
            }
        };
        let show_pack = move || {
            bring_to_front();
            if self.is_at_main_menu() {
                self.show_pack_editor();
            }
        };
        Box::pin(async move {
            if let Some(editor) = self.imp().editor.get()
                && !editor.document().confirm_close(&show_level).await
            {
                return false;
            }
            if let Some(editor) = self.imp().pack_editor.get()
                && !editor.document().confirm_close(&show_pack).await
            {
                return false;
            }
            if let Some((heading, detail)) = self.save_progress().await {
                dialogs::tell(self, &heading, &detail).await;
            }
            true
        })
    }

    fn close(&self) -> PageFuture<'_, ()> {
        Box::pin(async {
            if let Some(editor) = self.imp().editor.get() {
                editor.document().close().await;
            }
            if let Some(editor) = self.imp().pack_editor.get() {
                editor.document().close().await;
            }
        })
    }

    fn keep_unsaved_work(&self) -> PageFuture<'_, ()> {
        Box::pin(async {
            if let Some(editor) = self.imp().editor.get() {
                editor.document().keep_unsaved_work().await;
            }
            if let Some(editor) = self.imp().pack_editor.get() {
                editor.document().keep_unsaved_work().await;
            }
            self.save_progress().await;
        })
    }
}
