//! All that the window knows of a page.

use std::path::PathBuf;
use std::pin::Pin;

use super::keyboard::KeyGroup;
use super::menus;
use crate::base::profile::Profile;
use crate::base::settings::Settings;
use crate::drawing::Sprite;

/// What an `async fn` would give, in the form that a trait object can.
pub(crate) type PageFuture<'a, T> = Pin<Box<dyn Future<Output = T> + 'a>>;

/// Has the page that it is given open a certain file.
pub(crate) type FileOpener = Box<dyn FnOnce(&dyn Page)>;

/// What is known of a page before it is built, which waits until it is first shown.
pub(crate) struct PageInfo {
    /// Its name on the command line, in the settings and in `resources/`.
    pub(crate) id: &'static str,
    /// The name on its tab.
    pub(crate) name: fn() -> String,
    /// The extensions of the files that it opens. The first page gets all other files.
    pub(crate) extensions: &'static [&'static str],
    /// Whether it is the page that opens a folder.
    pub(crate) opens_folders: bool,
    /// Starts to read a file from the command line while GTK starts, if its files can be large.
    pub(crate) read_ahead: Option<fn(PathBuf) -> FileOpener>,
    /// Its keys, for the shortcuts window.
    pub(crate) shortcuts: fn() -> Vec<KeyGroup>,
    /// Builds it for a user's profile, with the settings that the profile was opened with.
    pub(crate) build: fn(&Profile, &Settings) -> Box<dyn Page>,
}

/// A page of the window.
pub(crate) trait Page: AsRef<gtk::Widget> {
    /// What to call the window while the page is in front, if not by the page's name.
    fn title(&self) -> Option<String> {
        None
    }

    /// A word or two for its tab, while the page wants the user back.
    fn badge(&self) -> Option<String> {
        None
    }

    /// Calls `handler` whenever the title or the badge changes.
    fn connect_status_changed(&self, _handler: Box<dyn Fn()>) {}

    /// Takes the keyboard, unless a menu has it.
    fn focus(&self) {
        menus::focus_unless_open(self.as_ref());
    }

    /// Shows the `character` that the user drew and plays as, or goes back to having none.
    fn set_character(&self, _character: Option<Sprite>) {}

    /// Opens the file at `path`, or says why it cannot. A page with no files is never asked.
    fn open_file(&self, _path: PathBuf) {}

    /// Asks about whatever closing would lose; `true` if the page may close, with the window or
    /// to make way for another profile's. It gives up nothing yet, as the user may still cancel on
    /// another page. Before a question it calls `bring_to_front`, so that the user sees what would
    /// be lost.
    fn confirm_close<'a>(&'a self, bring_to_front: &'a dyn Fn()) -> PageFuture<'a, bool>;

    /// Lets go of everything, once every page has agreed to close.
    fn close(&self) -> PageFuture<'_, ()>;

    /// Writes down all that is unsaved, and asks nothing: the user is being logged out.
    fn keep_unsaved_work(&self) -> PageFuture<'_, ()> {
        Box::pin(async {})
    }
}
