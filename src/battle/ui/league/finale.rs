//! The screen for whoever has won the league: the trophy, and every trainer with their badge.

use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use crate::battle::messages::league as messages;
use crate::battle::model::league::Trainer;
use crate::battle::ui::celebration::Celebration;
use crate::battle::ui::trainer_art;
use crate::widgets::icon::icon;
use crate::widgets::sound::{self, Effect};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/recreio/Recreio/battle/ui/finale.ui")]
    pub(crate) struct Finale {
        #[template_child]
        pub(super) guests: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) back: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) celebration: TemplateChild<Celebration>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Finale {
        const NAME: &'static str = "RecreioBattleFinale";
        type Type = super::Finale;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            Celebration::ensure_type();
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for Finale {}

    impl WidgetImpl for Finale {
        fn grab_focus(&self) -> bool {
            self.back.grab_focus()
        }
    }

    impl BoxImpl for Finale {}
}

glib::wrapper! {
    pub(crate) struct Finale(ObjectSubclass<imp::Finale>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

impl Finale {
    /// The screen, with every trainer.
    pub(super) fn new() -> Self {
        let finale: Self = glib::Object::new();
        for trainer in Trainer::ALL {
            let guest = gtk::Box::new(gtk::Orientation::Vertical, 0);
            guest.add_css_class("guest");
            guest.append(&icon(&trainer_art::face_icon(trainer), 88));
            guest.append(&icon(&trainer_art::badge_icon(trainer), 44));
            guest.set_tooltip_text(Some(&messages::name(trainer)));
            finale.imp().guests.append(&guest);
        }
        finale
    }

    /// Starts the fireworks and the fanfare.
    pub(super) fn celebrate(&self) {
        self.imp().celebration.start();
        sound::play(Effect::Victory);
    }
}
