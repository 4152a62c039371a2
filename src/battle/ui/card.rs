//! The card beside a creature in the arena: its player, name, type, life and stats.

use std::cell::Cell;

use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::description::describe;
use super::gauges;
use crate::base::i18n::gettext;
use crate::battle::messages;
use crate::battle::model::name::Name;
use crate::battle::model::rules::{Creature, FULL_LIFE, TEAM_SIZE};
use crate::battle::model::species::Matchup;
use crate::battle::render::timeline::Actor;
use crate::widgets::css::set_class;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/recreio/Recreio/battle/ui/card.ui")]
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

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            // A plain box can have no name since GTK 4.12.
            class.set_accessible_role(gtk::AccessibleRole::Group);
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for Card {}

    impl WidgetImpl for Card {
        /// Makes Tab stop here; a box would only pass it on to its children.
        fn focus(&self, _direction: gtk::DirectionType) -> bool {
            !self.obj().is_focus() && self.obj().grab_focus()
        }
    }

    impl BoxImpl for Card {}
}

glib::wrapper! {
    pub(crate) struct Card(ObjectSubclass<imp::Card>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

impl Card {
    /// Shows the side of `player`, who has `left` of `size` creatures, and `creature` in the arena.
    pub(super) fn show_side(
        &self,
        player: &Name,
        (left, size): (usize, usize),
        creature: Option<Creature>,
        opponent: Option<Creature>,
    ) {
        let imp = self.imp();
        let size = size.min(TEAM_SIZE);
        let left = left.min(size);
        let count = messages::creatures_left(left);
        imp.player.set_label(&player.to_string());
        imp.left
            .set_label(&("●".repeat(left) + &"○".repeat(size - left)));
        imp.left.set_tooltip_text(Some(&count));
        describe(&*imp.left, &count, &[]);
        imp.creature.set(creature);
        imp.details.set_visible(creature.is_some());
        if let Some(creature) = creature {
            self.show_creature(creature, opponent);
        }

        // With the focus here, a screen reader says the whole card at once.
        let fighter = creature.map_or_else(|| gettext("nobody in the arena"), messages::creature);
        let details = creature.map(messages::details).unwrap_or_default();
        describe(self, &format!("{player}: {fighter}"), &[&count, &details]);
    }

    /// Fills the bar as far as the life of `actor`, if the scene is showing this card's creature.
    pub(super) fn sync_with_scene(&self, actor: Option<Actor>) {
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

    /// Shows the `creature` in the arena, and how it does against its `opponent`.
    fn show_creature(&self, creature: Creature, opponent: Option<Creature>) {
        let imp = self.imp();
        let (species, stats) = (creature.species, creature.species.base_stats());
        imp.name.set_label(stats.name);
        gauges::show_element(&imp.element, stats.element);
        let matchup = opponent.map_or(Matchup::Even, |opponent| species.against(opponent.species));
        gauges::show_matchup(&imp.matchup, matchup);
        imp.matchup.set_visible(matchup != Matchup::Even);
        imp.life
            .set_label(&format!("{}/{FULL_LIFE}", creature.life));
        imp.poisoned.set_visible(creature.poisoned);
        imp.burned.set_visible(creature.burned);
        imp.paralysed.set_visible(creature.is_paralysed());
        imp.stats.set_label(&messages::stats(creature));
        set_class(&*imp.stats, "slowed", creature.is_paralysed());
        imp.details
            .set_tooltip_text(Some(&messages::details(creature)));
    }
}
