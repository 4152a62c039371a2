//! The guide to the game: how to play, the types, the moves and items, and the keys.

use std::cell::Cell;

use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::{action_button, gauges, keys};
use crate::base::i18n::gettext;
use crate::battle::messages;
use crate::battle::model::rules::{Action, Rules};
use crate::battle::model::species::{Matchup, Species};
use crate::widgets::accessible;
use crate::widgets::icon::icon;
use crate::widgets::widget_tree::children;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/recreio/Recreio/battle/ui/help.ui")]
    pub(crate) struct Help {
        #[template_child]
        pub(super) back: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) topics: TemplateChild<gtk::Stack>,
        #[template_child]
        pub(super) classic: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) tactical: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) types: TemplateChild<gtk::FlowBox>,
        #[template_child]
        pub(super) moves: TemplateChild<gtk::Grid>,
        #[template_child]
        pub(super) keys: TemplateChild<gtk::Grid>,
        pub(super) is_filled: Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Help {
        const NAME: &'static str = "RecreioBattleHelp";
        type Type = super::Help;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for Help {}

    impl WidgetImpl for Help {
        fn grab_focus(&self) -> bool {
            self.back.grab_focus()
        }
    }

    impl BoxImpl for Help {}
}

glib::wrapper! {
    pub(crate) struct Help(ObjectSubclass<imp::Help>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

impl Help {
    /// Writes what comes from the rules. This waits for the first visit, to keep start-up quick.
    pub(super) fn fill(&self) {
        let imp = self.imp();
        if imp.is_filled.replace(true) {
            return;
        }
        imp.classic.set_label(&messages::summary(Rules::Classic));
        imp.tactical.set_label(&messages::summary(Rules::Tactical));
        for species in Species::ALL {
            imp.types.append(&type_card(species));
        }
        self.fill_moves();
        self.fill_keys();
        children(imp.topics.upcast_ref()).for_each(|topic| accessible::describe_by_labels(&topic));
    }

    /// Sets each action beside what it does under both sets of rules.
    fn fill_moves(&self) {
        let grid = &self.imp().moves;
        let columns = || (1..).zip(Rules::ALL);
        for (column, rules) in columns() {
            grid.attach(&label(&messages::rules(rules), "topic"), column, 0, 1, 1);
        }
        // Row by row, which is the order that a screen reader reads them in.
        for (row, action) in (1..).zip(Action::ALL) {
            let style_class = action_button::style_class(action);
            let tile = gtk::Box::builder()
                .spacing(8)
                .css_classes(["tile", style_class])
                .build();
            tile.append(&icon(&format!("recreio-battle-{style_class}"), 36));
            tile.append(&label(&messages::action(action), "name"));
            grid.attach(&tile, 0, row, 1, 1);
            for (column, rules) in columns() {
                let text = label(&messages::explanation(rules, action, None), "sheet");
                text.set_hexpand(true);
                text.set_wrap(true);
                text.set_max_width_chars(1);
                grid.attach(&text, column, row, 1, 1);
            }
        }
    }

    /// Lists the keys, a group to each pair of columns.
    fn fill_keys(&self) {
        let grid = &self.imp().keys;
        for (column, group) in (0..).step_by(2).zip(keys::groups()) {
            for (row, help) in (0..).zip(group.rows) {
                let caps = help.keycaps();
                caps.set_homogeneous(true);
                grid.attach(&caps, column, row, 1, 1);
                grid.attach(&label(&help.meaning, "meaning"), column + 1, row, 1, 1);
            }
        }
    }
}

/// A creature's picture and type, beside the types that it is strong and weak against.
fn type_card(species: Species) -> gtk::Grid {
    let card = gtk::Grid::builder()
        .column_spacing(8)
        .row_homogeneous(true)
        .css_classes(["sheet"])
        .build();
    card.attach(&gauges::portrait(species, 72), 0, 0, 1, 2);
    let name = label(species.base_stats().name, "name");
    name.set_width_request(110);
    card.attach(&name, 1, 0, 1, 1);
    card.attach(&badge(species), 1, 1, 1, 1);
    for (row, matchup) in (0..).zip([Matchup::Strong, Matchup::Weak]) {
        let heading = match matchup {
            Matchup::Strong => label(&gettext("▲ Strong against"), "strong"),
            _ => label(&gettext("▼ Weak against"), "weak"),
        };
        heading.add_css_class("matchup");
        card.attach(&heading, 2, row, 1, 1);
        for (column, other) in (3..).zip(species.targets(matchup)) {
            card.attach(&badge(other), column, row, 1, 1);
        }
    }
    card
}

/// The badge of the type of `species`.
fn badge(species: Species) -> gtk::Label {
    let badge = gtk::Label::builder()
        .valign(gtk::Align::Center)
        .halign(gtk::Align::Start)
        .width_request(92)
        .build();
    gauges::show_element(&badge, species.base_stats().element);
    badge
}

/// A label with `text` at its start, in the style `class`.
fn label(text: &str, class: &str) -> gtk::Label {
    gtk::Label::builder()
        .label(text)
        .xalign(0.0)
        .css_classes([class])
        .build()
}
