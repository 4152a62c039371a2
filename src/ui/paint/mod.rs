//! The Paint page.

use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::PaintPage)]
    pub(crate) struct PaintPage {
        #[property(get, set)]
        needs_attention: std::cell::Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for PaintPage {
        const NAME: &'static str = "RecreioPaintPage";
        type Type = super::PaintPage;
        type ParentType = gtk::Box;
    }

    #[glib::derived_properties]
    impl ObjectImpl for PaintPage {}
    impl WidgetImpl for PaintPage {}
    impl BoxImpl for PaintPage {}
}

glib::wrapper! {
    pub(crate) struct PaintPage(ObjectSubclass<imp::PaintPage>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

impl PaintPage {
    /// Opens `file`, if there is one.
    pub(super) fn start(&self, _file: Option<std::path::PathBuf>) {}

    /// Settles what is unsaved; `true` if the window may close.
    pub(super) async fn confirm_close(&self) -> bool {
        true
    }
}
