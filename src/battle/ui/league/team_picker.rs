//! The screen before a battle of the league: the trainer and their team, and the player's choice.

use std::cell::{Cell, RefCell};

use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::species_button::SpeciesButton;
use crate::battle::messages::league as messages;
use crate::battle::model::league::{TeamDraft, Trainer};
use crate::battle::model::species::Species;
use crate::battle::ui::description::describe;
use crate::battle::ui::{gauges, trainer_art};
use crate::widgets::widget_tree::empty_grid;

/// How many species stand in a row.
const COLUMNS: i32 = 5;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/recreio/Recreio/battle/ui/team-picker.ui")]
    pub(crate) struct TeamPicker {
        #[template_child]
        pub(super) host: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) face: TemplateChild<gtk::Image>,
        #[template_child]
        pub(super) name: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) greeting: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) rivals: TemplateChild<gtk::Grid>,
        #[template_child]
        pub(super) tip: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) prompt: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) start: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) grid: TemplateChild<gtk::Grid>,
        /// Whom the screen has been filled in for.
        pub(super) trainer: Cell<Option<Trainer>>,
        /// One for each of [`Species::ALL`].
        pub(super) buttons: RefCell<Vec<SpeciesButton>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for TeamPicker {
        const NAME: &'static str = "RecreioBattleTeamPicker";
        type Type = super::TeamPicker;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for TeamPicker {}

    impl WidgetImpl for TeamPicker {
        fn grab_focus(&self) -> bool {
            // Not a member, whom Enter would take out of the team.
            let first = self
                .buttons
                .borrow()
                .iter()
                .find(|it| !it.is_active())
                .cloned();
            (self.start.is_sensitive() && self.start.grab_focus())
                || first.is_some_and(|button| button.grab_focus())
        }
    }

    impl BoxImpl for TeamPicker {}
}

glib::wrapper! {
    pub(crate) struct TeamPicker(ObjectSubclass<imp::TeamPicker>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

impl TeamPicker {
    /// The screen, with no trainer yet.
    pub(super) fn new() -> Self {
        glib::Object::new()
    }

    /// Shows `draft`, and the trainer whom it is to face.
    pub(super) fn show_draft(&self, draft: &TeamDraft) {
        let (imp, trainer) = (self.imp(), draft.trainer());
        if imp.trainer.replace(Some(trainer)) != Some(trainer) {
            self.show_trainer(trainer);
            self.show_species(trainer);
        }
        let buttons = imp.buttons.borrow().clone();
        for (button, species) in buttons.iter().zip(Species::ALL) {
            button.show_place(draft.members().iter().position(|&it| it == species));
        }
        imp.prompt.set_label(&messages::draft_prompt(draft));
    }

    /// Introduces `trainer` and their team.
    fn show_trainer(&self, trainer: Trainer) {
        let (imp, team) = (self.imp(), trainer.team());
        let [name, greeting, tip] =
            [messages::name, messages::greeting, messages::tip].map(|words| words(trainer));
        imp.host
            .set_css_classes(&["trainer", &trainer_art::venue_class(trainer)]);
        imp.face
            .set_icon_name(Some(&trainer_art::face_icon(trainer)));
        imp.name.set_label(&name);
        imp.greeting.set_label(&greeting);
        imp.tip.set_label(&tip);
        describe(&*imp.host, &name, &[&greeting, &tip]);
        describe(&*imp.rivals, &messages::species_list(team), &[]);

        empty_grid(&imp.rivals);
        let columns = if team.len() == 4 { 2 } else { 3 };
        for (place, &species) in (0..).zip(team) {
            let badge = gtk::Label::builder().halign(gtk::Align::Center).build();
            gauges::show_element(&badge, species.base_stats().element);
            let portrait = gauges::portrait(species, 52);
            portrait.set_tooltip_text(Some(species.base_stats().name));
            let (column, row) = (place % columns, place / columns * 2);
            imp.rivals.attach(&portrait, column, row, 1, 1);
            imp.rivals.attach(&badge, column, row + 1, 1, 1);
        }
    }

    /// Offers every species, marked for a battle against `trainer`.
    fn show_species(&self, trainer: Trainer) {
        let imp = self.imp();
        let buttons = Species::ALL.map(|species| SpeciesButton::new(species, trainer));
        empty_grid(&imp.grid);
        for (place, button) in (0..).zip(&buttons) {
            imp.grid
                .attach(button, place % COLUMNS, place / COLUMNS, 1, 1);
        }
        imp.buttons.replace(buttons.into());
    }
}
