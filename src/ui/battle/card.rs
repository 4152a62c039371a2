//! The card beside a creature in the arena: its player, name, type, life and stats.

use std::cell::Cell;

use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::gauges;
use crate::battle::name::Name;
use crate::battle::rules::{Creature, FULL_LIFE, TEAM_SIZE};
use crate::battle::species::Matchup;
use crate::i18n::{fill, ngettext};
use crate::render::battle::timeline::Actor;
use crate::words;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/recreio/Recreio/ui/battle/card.ui")]
    pub(crate) struct Card {
        #[template_child]
        pub(super) player: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) left: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) details: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) name: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) element: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) matchup: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) life: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) bar: TemplateChild<gtk::ProgressBar>,
        #[template_child]
        pub(super) stats: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) poisoned: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) burned: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) paralysed: TemplateChild<gtk::Label>,
        pub(super) creature: Cell<Option<Creature>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Card {
        const NAME: &'static str = "RecreioBattleCard";
        type Type = super::Card;
        type ParentType = gtk::Box;

        /// Binds the layout.
        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        /// Builds the layout.
        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for Card {}
    impl WidgetImpl for Card {}
    impl BoxImpl for Card {}
}

glib::wrapper! {
    pub(crate) struct Card(ObjectSubclass<imp::Card>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

impl Card {
    /// Shows whose side this is, and how many creatures they have left.
    pub(super) fn show_player(&self, name: &Name, left: usize) {
        let imp = self.imp();
        let left = left.min(TEAM_SIZE);
        imp.player.set_label(&name.to_string());
        imp.left
            .set_label(&("●".repeat(left) + &"○".repeat(TEAM_SIZE - left)));
        let template = ngettext(
            "{count} creature left",
            "{count} creatures left",
            left as u32,
        );
        let sentence = fill(&template, &[("count", &left)]);
        imp.left.set_tooltip_text(Some(&sentence));
        imp.left
            .update_property(&[gtk::accessible::Property::Label(&sentence)]);
    }

    /// Fills the bar as far as the life of `actor`, if the scene is showing this card's creature.
    pub(super) fn follow(&self, actor: Option<Actor>) {
        if let Some(creature) = self.imp().creature.get() {
            let actor = actor.filter(|actor| actor.species == creature.species);
            // Until then it is faint, so that nobody reads it as the card of the one before.
            self.imp()
                .details
                .set_opacity(if actor.is_some() { 1.0 } else { 0.25 });
            gauges::show_life(
                &self.imp().bar,
                actor.map_or(creature.life, |actor| actor.life),
            );
        }
    }

    /// Shows the `creature` in the arena, if any, and how it does against its `opponent`.
    pub(super) fn show_creature(&self, creature: Option<Creature>, opponent: Option<Creature>) {
        let imp = self.imp();
        imp.creature.set(creature);
        imp.details.set_visible(creature.is_some());
        let Some(creature) = creature else { return };
        let (species, profile) = (creature.species, creature.species.profile());
        imp.name.set_label(profile.name);
        gauges::show_element(&imp.element, profile.element);
        let matchup = opponent.map_or(Matchup::Even, |opponent| species.against(opponent.species));
        gauges::show_matchup(&imp.matchup, matchup);
        imp.life
            .set_label(&format!("{}/{FULL_LIFE}", creature.life));
        imp.poisoned.set_visible(creature.poisoned);
        imp.burned.set_visible(creature.burned);
        imp.paralysed.set_visible(creature.slowed > 0);
        imp.stats.set_label(&words::battle::stats(creature));
        gauges::set_class(&*imp.stats, "slowed", creature.slowed > 0);
        imp.details
            .set_tooltip_text(Some(&words::battle::strengths(species)));
    }
}
