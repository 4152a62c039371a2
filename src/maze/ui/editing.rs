//! Goes between the game and the level editor, whose level is tested in the game itself.

use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::editor::MazeEditor;
use super::{MazePage, imp};
use crate::base::profile::Profile;
use crate::base::storage::CrashCopy;
use crate::maze::files::{LevelCopy, PackCopy};
use crate::maze::model::{Campaign, CampaignLevel, Command, Ending, Screen};
use crate::widgets::{accessible, background};

/// What the game is shown for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    Play,
    /// To try the editor's level, and then go back to the editor.
    Test,
}

impl MazePage {
    /// Gives the page's `class` the actions of the buttons that lead to and from the editor.
    pub(super) fn install_actions(class: &mut <imp::MazePage as ObjectSubclass>::Class) {
        class.install_action("maze.menu", None, |page, _, _| {
            page.show_game(Purpose::Play)
        });
        class.install_action("maze.edit", None, |page, _, _| page.show_editor());
        class.install_action_async("maze.test", None, |page, _, _| async move {
            if let Some(editor) = page.imp().editor.get()
                && let Some(level) = editor.playable_level().await
            {
                page.play(level, Purpose::Test);
            }
        });
    }

    /// Shows the editor as it was left, with the main menu behind it.
    pub(super) fn show_editor(&self) {
        let imp = self.imp();
        if imp.back_to_editor.get_visible() {
            imp.back_to_editor.set_visible(false);
            self.execute(Command::MainMenu);
        }
        self.editor()
            .inspect(|&editor| imp.stack.set_visible_child(editor));
        self.update_unsaved_work();
        self.grab_focus();
    }

    /// Looks in `profile` for a level and a pack that a crash left, which their editors would open on.
    pub(super) async fn look_for_crash_copies(&self, profile: &Profile) {
        let data = profile.data_folder().to_owned();
        let look = move || {
            (
                CrashCopy::<LevelCopy>::left_behind(&data).is_some(),
                CrashCopy::<PackCopy>::left_behind(&data).is_some(),
            )
        };
        let found = background::run_or_tell(self, look).await;
        self.imp().found_crash_copies.set(found.unwrap_or_default());
        self.update_unsaved_work();
    }

    /// Tells of each at the main menu, until its editor has been opened.
    pub(super) fn update_unsaved_work(&self) {
        let imp = self.imp();
        let (level, pack) = imp.found_crash_copies.get();
        let is_at_menu = self.is_at_main_menu() && imp.game.is_child_visible();
        imp.unsaved_level
            .set_visible(level && is_at_menu && imp.editor.get().is_none());
        imp.unsaved_pack
            .set_visible(pack && is_at_menu && imp.pack_editor.get().is_none());
    }

    /// Whether the game is at its main menu, with or without the editor over it.
    pub(super) fn is_at_main_menu(&self) -> bool {
        self.screen() == Screen::MainMenu
    }

    /// Starts a game of one `level`.
    pub(super) fn play(&self, level: CampaignLevel, purpose: Purpose) {
        let effect = self.imp().session.borrow_mut().open(Campaign::new([level]));
        self.show_game(purpose);
        self.show_effect(effect);
    }

    /// Shows the game in place of the editor.
    pub(super) fn show_game(&self, purpose: Purpose) {
        let imp = self.imp();
        imp.back_to_editor.set_visible(purpose == Purpose::Test);
        imp.stack.set_visible_child(&*imp.game);
        self.update_unsaved_work();
        self.grab_focus();
    }

    /// Goes back to the editor if its level was being tested, and no longer is.
    pub(super) fn follow_test(&self) {
        if !self.imp().back_to_editor.get_visible() {
            return;
        }
        let (screen, score) = {
            let session = self.imp().session.borrow();
            (
                session.screen(),
                session.run().map(|run| run.game().score()),
            )
        };
        match (screen, score) {
            (Screen::GameOver(Ending::Completed), Some(score)) => {
                self.show_editor();
                self.editor()
                    .inspect(|editor| editor.show_test_result(score));
            }
            (Screen::MainMenu | Screen::GameOver(Ending::GaveUp | Ending::Skipped), _) => {
                self.show_editor()
            }
            _ => {}
        }
    }

    /// Adds an `editor` to what the page can show.
    pub(super) fn add_to_stack(&self, editor: &impl IsA<gtk::Widget>) {
        self.imp().stack.add_child(editor);
        accessible::leave_pages_unnamed(&self.imp().stack);
    }

    /// The editor, built on first use.
    pub(super) fn editor(&self) -> Option<&MazeEditor> {
        let profile = self.imp().profile.get()?;
        Some(self.imp().editor.get_or_init(|| {
            let editor = MazeEditor::new(profile);
            self.add_to_stack(&editor);
            editor
        }))
    }
}
