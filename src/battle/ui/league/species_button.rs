//! A species in the team picker, with the trainer's creatures that it is strong and weak against.

use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use crate::battle::model::league::Trainer;
use crate::battle::model::species::{Matchup, Species};
use crate::battle::ui::description::describe;
use crate::battle::ui::gauges;
use crate::battle::ui::place_action;
use crate::battle::{messages, render};
use crate::widgets::accessible;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/recreio/Recreio/battle/ui/species-button.ui")]
    pub(crate) struct SpeciesButton {
        #[template_child]
        pub(super) picture: TemplateChild<gtk::Image>,
        #[template_child]
        pub(super) name: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) element: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) strong: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) weak: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) place: TemplateChild<gtk::Label>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for SpeciesButton {
        const NAME: &'static str = "RecreioBattleSpeciesButton";
        type Type = super::SpeciesButton;
        type ParentType = gtk::ToggleButton;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for SpeciesButton {}
    impl WidgetImpl for SpeciesButton {}
    impl ButtonImpl for SpeciesButton {}
    impl ToggleButtonImpl for SpeciesButton {}
}

glib::wrapper! {
    pub(crate) struct SpeciesButton(ObjectSubclass<imp::SpeciesButton>)
        @extends gtk::ToggleButton, gtk::Button, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Actionable;
}

impl SpeciesButton {
    /// The button of `species`, in a team that is to face `trainer`.
    pub(super) fn new(species: Species, trainer: Trainer) -> Self {
        let button: Self = glib::Object::new();
        let (imp, stats) = (button.imp(), species.base_stats());
        imp.picture.set_resource(Some(&render::portrait(species)));
        imp.name.set_label(stats.name);
        gauges::show_element(&imp.element, stats.element);
        for (row, matchup, arrow, class) in [
            (&imp.strong, Matchup::Strong, "▲", "strong"),
            (&imp.weak, Matchup::Weak, "▼", "weak"),
        ] {
            let targets = trainer.targets(species, matchup);
            if !targets.is_empty() {
                row.append(&gtk::Label::new(Some(arrow)));
                row.set_css_classes(&["targets", class]);
            }
            for target in targets {
                row.append(&gauges::portrait(target, 34));
            }
        }
        let matchups = messages::league::matchups(species, trainer);
        button.set_tooltip_text(Some(matchups.as_str()).filter(|text| !text.is_empty()));
        describe(&button, stats.name, &[&imp.element.label(), &matchups]);
        accessible::as_check_box(&button);
        place_action::connect(&button, "battle.draft", species as usize);
        button
    }

    /// Shows the creature's `place` in the team, if it has one.
    pub(super) fn show_place(&self, place: Option<usize>) {
        let label = &self.imp().place;
        label.set_visible(place.is_some());
        label.set_label(&place.map_or_else(String::new, |place| (place + 1).to_string()));
        self.set_active(place.is_some());
    }
}
