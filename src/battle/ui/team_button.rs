//! A creature of the player's team, as the button that sends it into the arena.

use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::description::{describe, set_tooltip};
use super::gauges;
use crate::base::i18n::gettext;
use crate::battle::model::rules::{Choice, Creature};
use crate::battle::model::session::Battle;
use crate::battle::model::species::Matchup;
use crate::battle::{messages, render};
use crate::widgets::css::set_class;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/recreio/Recreio/battle/ui/team-button.ui")]
    pub(crate) struct TeamButton {
        #[template_child]
        pub(super) picture: TemplateChild<gtk::Image>,
        #[template_child]
        pub(super) name: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) key: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) element: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) matchup: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) bar: TemplateChild<gtk::ProgressBar>,
        #[template_child]
        pub(super) life: TemplateChild<gtk::Label>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for TeamButton {
        const NAME: &'static str = "RecreioBattleTeamButton";
        type Type = super::TeamButton;
        type ParentType = gtk::Button;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for TeamButton {}
    impl WidgetImpl for TeamButton {}
    impl ButtonImpl for TeamButton {}
}

glib::wrapper! {
    pub(crate) struct TeamButton(ObjectSubclass<imp::TeamButton>)
        @extends gtk::Button, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Actionable;
}

impl Default for TeamButton {
    fn default() -> Self {
        glib::Object::new()
    }
}

impl TeamButton {
    /// Shows `key` as the button's shortcut.
    pub(super) fn set_key(&self, key: char) {
        self.imp().key.set_label(&key.to_string());
    }

    /// Shows `member` as it stands in `battle`.
    pub(super) fn show_member(&self, member: Creature, battle: &Battle) {
        let imp = self.imp();
        let (species, stats) = (member.species, member.species.base_stats());
        let portrait = render::portrait(species);
        if imp.picture.resource().as_deref() != Some(&portrait) {
            imp.picture.set_resource(Some(&portrait));
        }
        imp.name.set_label(stats.name);
        gauges::show_element(&imp.element, stats.element);
        let foe = battle.view.foe.filter(|_| member.is_alive());
        gauges::show_matchup(
            &imp.matchup,
            foe.map_or(Matchup::Even, |foe| species.against(foe.species)),
        );
        gauges::show_life(&imp.bar, member.life);
        imp.life.set_label(&member.life.to_string());

        let is_in_arena = battle.view.active == Some(species);
        set_class(self, "in-arena", is_in_arena);
        set_class(
            self,
            "chosen",
            battle.view.chosen == Some(Choice::Pick(species)),
        );
        set_class(self, "optional", battle.view.active.is_some());
        set_class(self, "defeated", !member.is_alive());
        self.set_sensitive(battle.allows(Choice::Pick(species)));
        let details = messages::details(member);
        set_tooltip(self, &details);
        let place = if is_in_arena {
            gettext("In the arena")
        } else {
            String::new()
        };
        describe(self, &messages::creature(member), &[&place, &details]);
    }
}
