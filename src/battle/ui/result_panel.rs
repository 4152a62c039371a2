//! The end of a match: who won, the prize, the figures, and what can be done next.

use std::cell::{Cell, RefCell};

use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::description::describe;
use super::trainer_art;
use crate::battle::model::league::Trainer;
use crate::battle::model::session::{Battle, LogItem};
use crate::battle::model::summary::MatchSummary;
use crate::battle::model::view::Seat;
use crate::battle::{messages, render};
use crate::widgets::css::set_class;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/recreio/Recreio/battle/ui/result-panel.ui")]
    pub(crate) struct ResultPanel {
        #[template_child]
        pub(super) prize: TemplateChild<gtk::Image>,
        #[template_child]
        pub(super) heading: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) question: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) figures: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) rounds: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) rounds_value: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) rounds_caption: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) hits: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) hits_value: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) hits_caption: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) best: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) best_value: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) best_caption: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) best_picture: TemplateChild<gtk::Image>,
        #[template_child]
        pub(super) onward: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) standings: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) rematch: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) change_team: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) leave: TemplateChild<gtk::Button>,
        pub(super) summary: RefCell<MatchSummary>,
        /// What it shows, for a screen reader.
        pub(super) sentences: RefCell<Vec<String>>,
        /// The opponent, in a match of the league.
        pub(super) rival: Cell<Option<Trainer>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for ResultPanel {
        const NAME: &'static str = "RecreioBattleResultPanel";
        type Type = super::ResultPanel;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            class.set_accessible_role(gtk::AccessibleRole::Group);
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for ResultPanel {}

    impl WidgetImpl for ResultPanel {
        /// Takes the keyboard on the first button that can be pressed.
        fn grab_focus(&self) -> bool {
            [
                &self.onward,
                &self.standings,
                &self.rematch,
                &self.change_team,
                &self.leave,
            ]
            .iter()
            .any(|button| button.is_visible() && button.is_sensitive() && button.grab_focus())
        }
    }

    impl BoxImpl for ResultPanel {}
}

glib::wrapper! {
    pub(crate) struct ResultPanel(ObjectSubclass<imp::ResultPanel>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

impl ResultPanel {
    /// Makes the matches from now on ones of the league against `rival`, or ordinary ones.
    pub(super) fn set_rival(&self, rival: Option<Trainer>) {
        self.imp().rival.set(rival);
    }

    /// Counts `item` towards the figures of the player in `seat`.
    pub(super) fn record(&self, item: &LogItem, seat: Seat) {
        self.imp().summary.borrow_mut().record(item, seat);
    }

    /// Makes the panel solid, or faint while the scene has yet to show the last hit. It never
    /// vanishes, as its buttons work.
    pub(super) fn set_revealed(&self, is_revealed: bool) {
        self.set_opacity(if is_revealed { 1.0 } else { 0.25 });
        set_class(self, "revealed", is_revealed);
    }

    /// Shows how `battle` ended and what can follow, unless it is still running.
    pub(super) fn show_battle(&self, battle: &Battle) {
        self.set_visible(!battle.is_running());
        if battle.is_running() {
            return;
        }
        let (imp, won) = (self.imp(), battle.is_won());
        let is_decided = battle.view.winner.is_some();
        // A spectator cheers whoever won.
        let won = won || (is_decided && battle.is_watched());
        let rival = imp
            .rival
            .get()
            .filter(|_| is_decided && battle.ended.is_none());
        let (heading, question) = messages::match_result(battle);
        let question = rival.map_or(question, |rival| messages::league::outcome(rival, won));
        imp.heading.set_label(&heading);
        imp.question.set_label(&question);
        imp.question.set_visible(!question.is_empty());
        set_class(self, "won", won);

        let prize = match (rival, won) {
            (Some(rival), true) => Some(trainer_art::badge_icon(rival)),
            (Some(rival), false) => Some(trainer_art::face_icon(rival)),
            (None, true) => Some("recreio-battle-trophy".to_owned()),
            (None, false) => None,
        };
        imp.prize.set_icon_name(prize.as_deref());
        imp.prize.set_visible(prize.is_some());
        // A spectator has no figures, nor has a window that was opened after the last round.
        let has_figures = is_decided && !battle.is_watched() && imp.summary.borrow().rounds > 0;
        imp.figures.set_visible(has_figures);
        let figures = if has_figures {
            self.show_figures()
        } else {
            String::new()
        };
        describe(self, &heading, &[&question, &figures]);
        imp.sentences.replace(vec![heading, figures, question]);

        let has_badge = rival.is_some() && won;
        imp.onward.set_visible(has_badge);
        imp.rematch
            .set_visible(battle.ended.is_none() && !has_badge && !battle.is_in_class);
        imp.change_team.set_visible(rival.is_some() && !won);
        imp.leave
            .set_visible(rival.is_none() && !battle.is_in_class);
        imp.standings.set_visible(battle.is_in_class);
    }

    /// The result, the figures and what can follow, as last shown.
    pub(super) fn sentences(&self) -> Vec<String> {
        self.imp().sentences.borrow().clone()
    }

    /// Shows the figures of the match, and gives them as one text for a screen reader.
    fn show_figures(&self) -> String {
        let imp = self.imp();
        let summary = imp.summary.borrow().clone();
        let portrait = summary
            .best_creature()
            .map(|(species, _)| render::portrait(species));
        imp.best_picture.set_resource(portrait.as_deref());
        let tiles = [
            (&imp.rounds, &imp.rounds_value, &imp.rounds_caption),
            (&imp.hits, &imp.hits_value, &imp.hits_caption),
            (&imp.best, &imp.best_value, &imp.best_caption),
        ];
        let mut lines = Vec::new();
        for ((tile, value, caption), figure) in tiles.into_iter().zip(messages::figures(&summary)) {
            tile.set_visible(figure.is_some());
            if let Some((number, words)) = figure {
                value.set_label(&number);
                caption.set_label(&words);
                lines.push(format!("{number} {words}"));
            }
        }
        lines.join("\n")
    }
}
