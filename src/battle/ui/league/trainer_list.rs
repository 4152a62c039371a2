//! The league's first screen: the eight trainers, and the badges won.

use std::cell::RefCell;

use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::trainer_button::TrainerButton;
use crate::battle::messages::league as messages;
use crate::battle::model::league::{LeagueProgress, Trainer};
use crate::battle::ui::description::describe;
use crate::battle::ui::trainer_art;
use crate::widgets::css::set_class;
use crate::widgets::icon::icon;

/// How many trainers stand in a row.
const COLUMNS: i32 = 4;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/recreio/Recreio/battle/ui/trainer-list.ui")]
    pub(crate) struct TrainerList {
        #[template_child]
        pub(super) badges: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) trophy: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) grid: TemplateChild<gtk::Grid>,
        /// Each trainer's button, and their badge in the case.
        pub(super) entries: RefCell<Vec<(TrainerButton, gtk::Image)>>,
        /// The button that Enter should press.
        pub(super) suggested: glib::WeakRef<gtk::Button>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for TrainerList {
        const NAME: &'static str = "RecreioBattleTrainerList";
        type Type = super::TrainerList;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for TrainerList {}

    impl WidgetImpl for TrainerList {
        fn grab_focus(&self) -> bool {
            self.suggested
                .upgrade()
                .is_some_and(|button| button.grab_focus())
        }
    }

    impl BoxImpl for TrainerList {}
}

glib::wrapper! {
    pub(crate) struct TrainerList(ObjectSubclass<imp::TrainerList>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

impl TrainerList {
    /// The screen, with every trainer.
    pub(super) fn new() -> Self {
        let list: Self = glib::Object::new();
        let imp = list.imp();
        for (place, trainer) in (0..).zip(Trainer::ALL) {
            let button = TrainerButton::new(trainer);
            imp.grid
                .attach(&button, place % COLUMNS, place / COLUMNS, 1, 1);
            let badge = icon(&trainer_art::badge_icon(trainer), 32);
            badge.set_tooltip_text(Some(&messages::badge(trainer)));
            imp.badges.append(&badge);
            imp.entries.borrow_mut().push((button, badge));
        }
        list
    }

    /// Shows the badges of `progress`, and who is next.
    pub(super) fn show_progress(&self, progress: &LeagueProgress) {
        let (imp, next) = (self.imp(), progress.next());
        imp.trophy.set_visible(next.is_none());
        imp.suggested.set(Some(&imp.trophy));
        let entries = imp.entries.borrow().clone();
        for ((button, badge), trainer) in entries.iter().zip(Trainer::ALL) {
            button.show_standing(progress.standing(trainer));
            set_class(badge, "missing", !progress.badges.contains(&trainer));
            if next == Some(trainer) {
                imp.suggested.set(Some(button.upcast_ref()));
            }
        }
        describe(&*imp.badges, &messages::badge_count(progress), &[]);
    }
}
