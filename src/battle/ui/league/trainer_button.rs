//! A trainer in their arena, as the button that challenges them.

use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use crate::battle::messages::league as messages;
use crate::battle::model::league::{Standing, Trainer};
use crate::battle::ui::description::describe;
use crate::battle::ui::place_action;
use crate::battle::ui::trainer_art;
use crate::widgets::css::set_class;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/recreio/Recreio/battle/ui/trainer-button.ui")]
    pub(crate) struct TrainerButton {
        #[template_child]
        pub(super) face: TemplateChild<gtk::Image>,
        #[template_child]
        pub(super) badge: TemplateChild<gtk::Image>,
        #[template_child]
        pub(super) number: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) name: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) standing: TemplateChild<gtk::Label>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for TrainerButton {
        const NAME: &'static str = "RecreioBattleTrainerButton";
        type Type = super::TrainerButton;
        type ParentType = gtk::Button;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for TrainerButton {}
    impl WidgetImpl for TrainerButton {}
    impl ButtonImpl for TrainerButton {}
}

glib::wrapper! {
    pub(crate) struct TrainerButton(ObjectSubclass<imp::TrainerButton>)
        @extends gtk::Button, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Actionable;
}

impl TrainerButton {
    /// The button of `trainer`.
    pub(super) fn new(trainer: Trainer) -> Self {
        let button: Self = glib::Object::new();
        let (imp, place) = (button.imp(), trainer as usize);
        imp.face
            .set_icon_name(Some(&trainer_art::face_icon(trainer)));
        imp.badge
            .set_icon_name(Some(&trainer_art::badge_icon(trainer)));
        imp.number.set_label(&(place + 1).to_string());
        imp.name.set_label(&messages::name(trainer));
        button.add_css_class(&trainer_art::venue_class(trainer));
        place_action::connect(&button, "battle.challenge", place);
        button
    }

    /// Shows where the trainer is on the player's way.
    pub(super) fn show_standing(&self, standing: Standing) {
        let (imp, words) = (self.imp(), messages::standing(standing));
        imp.standing.set_label(&words);
        imp.badge.set_visible(standing == Standing::Beaten);
        set_class(self, "next", standing == Standing::Next);
        self.set_sensitive(standing != Standing::Locked);
        describe(self, &imp.name.label(), &[&words]);
    }
}
