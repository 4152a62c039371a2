//! The name and the picture in the window's corner, which lead to the list of profiles.

use gtk::accessible::Property;
use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::card::Card;
use crate::base::i18n::{fill, gettext};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/recreio/Recreio/shell/ui/profile-button.ui")]
    pub(crate) struct ProfileButton {
        #[template_child]
        pub(super) button: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) picture: TemplateChild<gtk::Image>,
        #[template_child]
        pub(super) name: TemplateChild<gtk::Label>,
        pub(super) list: glib::WeakRef<gtk::Popover>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for ProfileButton {
        const NAME: &'static str = "RecreioProfileButton";
        type Type = super::ProfileButton;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for ProfileButton {}
    impl WidgetImpl for ProfileButton {}
    impl BoxImpl for ProfileButton {}
}

glib::wrapper! {
    pub(crate) struct ProfileButton(ObjectSubclass<imp::ProfileButton>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

impl ProfileButton {
    /// Shows the profile of `card` as the window's.
    pub(in crate::shell) fn show_card(&self, card: &Card) {
        let imp = self.imp();
        let picture = card.paintable(self, imp.picture.pixel_size());
        imp.picture.set_paintable(Some(&picture));
        imp.name.set_text(&card.name);
        let label = fill(&gettext("Profile: {name}"), &[("name", &card.name)]);
        imp.button.update_property(&[Property::Label(&label)]);
    }

    /// Opens `list` under the button, in place of the one before.
    pub(in crate::shell) fn open(&self, list: &gtk::Popover) {
        if let Some(old) = self.imp().list.upgrade() {
            old.popdown();
            old.unparent();
        }
        self.imp().list.set(Some(list));
        list.set_parent(self);
        list.popup();
    }

    /// Closes the list, if it is open.
    pub(in crate::shell) fn close(&self) {
        self.imp().list.upgrade().inspect(|list| list.popdown());
    }
}
