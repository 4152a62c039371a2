//! A class's board: who is in, the round's matches and the standings, and the teacher's buttons.

mod fit_grid;
mod game_button;
mod pupil_button;

use std::cell::{Cell, RefCell};

use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use self::fit_grid::FitGrid;
use self::game_button::GameButton;
use self::pupil_button::PupilButton;
use super::celebration::Celebration;
use super::countdown_label::CountdownLabel;
use super::description::describe;
use crate::battle::messages::{class as messages, spoken};
use crate::battle::model::address::Address;
use crate::battle::model::protocol::Stage;
use crate::battle::model::session::ClassView;
use crate::widgets::sound::{self, Effect};

/// The most pupils whose matches and standings a projector shows together.
const MAX_SIDE_BY_SIDE: usize = 24;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[properties(wrapper_type = super::Classroom)]
    #[template(resource = "/io/github/recreio/Recreio/battle/ui/classroom.ui")]
    pub(crate) struct Classroom {
        #[template_child]
        pub(super) header: TemplateChild<gtk::Frame>,
        #[template_child]
        pub(super) room: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) terms: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) headline: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) status: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) countdown: TemplateChild<CountdownLabel>,
        #[template_child]
        pub(super) notice: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) champion_box: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) champion: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) games_box: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) games: TemplateChild<FitGrid>,
        #[template_child]
        pub(super) pupils_box: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) pupils_title: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) pupils: TemplateChild<FitGrid>,
        #[template_child]
        pub(super) celebration: TemplateChild<Celebration>,
        #[template_child]
        pub(super) teachers_buttons: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) start: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) door: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) cut_short: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) export: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) projector: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) leave: TemplateChild<gtk::Button>,
        /// Whether its window fills the screen.
        #[property(get, set)]
        pub(super) projected: Cell<bool>,
        /// What is on show.
        pub(super) class: RefCell<Option<ClassView>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Classroom {
        const NAME: &'static str = "RecreioBattleClassroom";
        type Type = super::Classroom;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            FitGrid::ensure_type();
            CountdownLabel::ensure_type();
            Celebration::ensure_type();
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for Classroom {
        fn constructed(&self) {
            self.parent_constructed();
            let classroom = self.obj();
            let window = classroom.property_expression_weak("root");
            let is_full = window.chain_property::<gtk::Window>("fullscreened");
            is_full.bind(&*classroom, "projected", glib::Object::NONE);
            classroom.connect_projected_notify(super::Classroom::choose_panes);
        }
    }

    impl WidgetImpl for Classroom {
        /// Takes the keyboard where a key that was meant for a match presses nothing.
        fn grab_focus(&self) -> bool {
            self.header.grab_focus()
        }

        /// Cheers the champion, whose final was on show until now.
        fn map(&self) {
            self.parent_map();
            if self.champion_box.is_visible() {
                self.celebration.start();
                sound::play(Effect::Victory);
            }
        }
    }

    impl BoxImpl for Classroom {}
}

glib::wrapper! {
    pub(crate) struct Classroom(ObjectSubclass<imp::Classroom>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

impl Classroom {
    /// The stage that is on show.
    pub(super) fn stage(&self) -> Option<Stage> {
        Some(self.imp().class.borrow().as_ref()?.board.header.stage)
    }

    /// Takes note that the class has been left, so that the next is shown afresh.
    pub(super) fn forget_class(&self) {
        self.imp().class.take();
    }

    /// Shows `class`, whose teacher's computer has `addresses` if it is this one.
    pub(super) fn show_class(&self, class: &ClassView, addresses: &[Address]) {
        let (imp, board) = (self.imp(), &class.board);
        if imp.class.replace(Some(class.clone())).as_ref() == Some(class) {
            return;
        }
        self.show_header(class, addresses);
        self.show_buttons(class);

        let champion = board.champion();
        imp.champion_box.set_visible(champion.is_some());
        match champion {
            Some(row) => imp.champion.set_label(&row.name.to_string()),
            None => imp.celebration.stop(),
        }
        self.choose_panes();
        let buttons = imp.games.rows::<GameButton>(board.tables.len());
        for (table, (button, game)) in (0..).zip(buttons.iter().zip(&board.tables)) {
            button.show_game(table, game, class);
        }
        imp.pupils_title.set_label(&messages::pupils_title(board));
        let buttons = imp.pupils.rows::<PupilButton>(board.pupils.len());
        for (place, (button, row)) in (1..).zip(buttons.iter().zip(&board.pupils)) {
            button.show_pupil(place, row, class);
        }
    }

    /// What the board shows that its reader should hear of.
    pub(super) fn situation(&self) -> Vec<String> {
        let Some(class) = self.imp().class.borrow().clone() else {
            return Vec::new();
        };
        let mut lines = Vec::new();
        // With the focus on the header, a screen reader follows these by itself.
        if !self.imp().header.is_focus() {
            lines.push(messages::headline(&class.board.header));
            lines.push(spoken::class_status(&class));
        }
        lines.extend(spoken::board(&class));
        lines
    }

    /// Shows the matches and the standings, as far as there are any. To be read from afar, those of
    /// a large class take turns at the whole screen.
    fn choose_panes(&self) {
        let (imp, class) = (self.imp(), self.imp().class.borrow().clone());
        let Some(ClassView { board, .. }) = class else {
            return;
        };
        let takes_turns = self.projected() && board.pupils.len() > MAX_SIDE_BY_SIDE;
        let (games, pupils) = match board.header.stage {
            Stage::Gathering | Stage::Over => (false, true),
            Stage::Playing => (true, !takes_turns),
            Stage::Break | Stage::Held => (!takes_turns, true),
        };
        imp.projector
            .set_label(&messages::projector_button(self.projected()));
        imp.games_box.set_visible(games);
        imp.pupils_box.set_visible(pupils);
    }

    /// Says which room it is, how far it has come, and what the reader is to do.
    fn show_header(&self, class: &ClassView, addresses: &[Address]) {
        let (imp, header) = (self.imp(), &class.board.header);
        let (headline, status) = (messages::headline(header), messages::status(class));
        let notice = messages::teachers_notice(class, addresses.first());
        imp.room.set_label(&header.name.to_string());
        imp.terms.set_label(&messages::terms(header.terms));
        imp.headline.set_label(&headline);
        imp.status.set_label(&status);
        let countdown = class.outage.or(class.next_round);
        imp.countdown
            .show_countdown(countdown.filter(|_| class.ended.is_none()));
        imp.notice.set_label(&notice);
        imp.notice.set_visible(!notice.is_empty());
        describe(
            &*imp.header,
            &headline,
            &[&spoken::class_status(class), &notice],
        );
    }

    /// Shows the buttons that are of use to the reader of `class` at this stage.
    fn show_buttons(&self, class: &ClassView) {
        let (imp, header) = (self.imp(), &class.board.header);
        imp.teachers_buttons.set_visible(class.is_in_charge());
        let start = messages::start_button(header.stage);
        imp.start.set_visible(start.is_some());
        imp.start.set_label(&start.unwrap_or_default());
        imp.door.set_label(&messages::door_button(header.is_open));
        imp.cut_short
            .set_visible(class.is_under_way() && header.has_more_rounds());
        imp.export.set_visible(header.stage != Stage::Gathering);
        imp.leave.set_label(&messages::leave_button(class));
    }
}
