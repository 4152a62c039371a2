//! The Battle page.

use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::BattlePage)]
    pub(crate) struct BattlePage {
        #[property(get, set)]
        needs_attention: std::cell::Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for BattlePage {
        const NAME: &'static str = "RecreioBattlePage";
        type Type = super::BattlePage;
        type ParentType = gtk::Box;
    }

    #[glib::derived_properties]
    impl ObjectImpl for BattlePage {}
    impl WidgetImpl for BattlePage {}
    impl BoxImpl for BattlePage {}
}

glib::wrapper! {
    pub(crate) struct BattlePage(ObjectSubclass<imp::BattlePage>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

impl BattlePage {
    /// The idle page.
    pub(super) fn new() -> Self {
        glib::Object::new()
    }

    /// Whether closing the window would end a battle.
    pub(super) fn is_busy(&self) -> bool {
        false
    }

    /// Leaves any battle, telling the other player, and stops hosting.
    pub(super) async fn leave(&self) {}
}
