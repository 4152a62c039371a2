//! The Maze page.

use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::MazePage)]
    pub(crate) struct MazePage {
        #[property(get, set)]
        needs_attention: std::cell::Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for MazePage {
        const NAME: &'static str = "RecreioMazePage";
        type Type = super::MazePage;
        type ParentType = gtk::Box;
    }

    #[glib::derived_properties]
    impl ObjectImpl for MazePage {}
    impl WidgetImpl for MazePage {}
    impl BoxImpl for MazePage {}
}

glib::wrapper! {
    pub(crate) struct MazePage(ObjectSubclass<imp::MazePage>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

impl MazePage {
    /// The page, at its main menu.
    pub(super) fn new() -> Self {
        glib::Object::new()
    }

    /// Plays the level in the file at `path`, or says what is wrong with it.
    pub(super) fn open_level(&self, _path: std::path::PathBuf) {}

    /// Settles what is unsaved; `true` if the window may close.
    pub(super) async fn confirm_close(&self) -> bool {
        true
    }
}
