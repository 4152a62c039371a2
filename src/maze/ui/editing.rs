//! Goes between the game and the level editor, whose level is tested in the game itself.

use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::editor::MazeEditor;
use super::{MazePage, imp};
use crate::maze::model::{Campaign, CampaignLevel, Command, Ending, Screen};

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
        self.grab_focus();
    }

    /// Starts a game of one `level`.
    pub(super) fn play(&self, level: CampaignLevel, purpose: Purpose) {
        let effect = self.imp().session.borrow_mut().open(Campaign::new([level]));
        self.show_game(purpose);
        self.show_effect(effect);
    }

    /// Shows the game in place of the editor.
    fn show_game(&self, purpose: Purpose) {
        let imp = self.imp();
        imp.back_to_editor.set_visible(purpose == Purpose::Test);
        imp.stack.set_visible_child(&*imp.game);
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

    /// The editor, built on first use.
    fn editor(&self) -> Option<&MazeEditor> {
        let profile = self.imp().profile.get()?;
        Some(self.imp().editor.get_or_init(|| {
            let editor = MazeEditor::new(profile);
            self.imp().stack.add_child(&editor);
            editor
        }))
    }
}
