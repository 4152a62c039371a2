//! A pupil on the board: place, name and wins. The teacher presses it to rename or remove them.

use std::cell::Cell;

use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use crate::battle::messages;
use crate::battle::model::protocol::{Presence, PupilRow, Stage};
use crate::battle::model::session::ClassView;
use crate::battle::ui::description::describe;
use crate::widgets::css::set_class;

/// A name of more characters than this takes two lines, so that the standings stay large.
const NAME_WIDTH: i32 = 14;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/recreio/Recreio/battle/ui/pupil-button.ui")]
    pub(crate) struct PupilButton {
        #[template_child]
        pub(super) place: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) name: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) presence: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) wins: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) pencil: TemplateChild<gtk::Image>,
        pub(super) pupil: Cell<u64>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for PupilButton {
        const NAME: &'static str = "RecreioBattlePupilButton";
        type Type = super::PupilButton;
        type ParentType = gtk::Button;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for PupilButton {}
    impl WidgetImpl for PupilButton {}
    impl ButtonImpl for PupilButton {
        fn clicked(&self) {
            let pupil = self.pupil.get().to_variant();
            let _ = self.obj().activate_action("battle.pupil", Some(&pupil));
        }
    }
}

glib::wrapper! {
    pub(crate) struct PupilButton(ObjectSubclass<imp::PupilButton>)
        @extends gtk::Button, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Actionable;
}

impl Default for PupilButton {
    fn default() -> Self {
        glib::Object::new()
    }
}

impl PupilButton {
    /// Shows `row`, which is at `place` on the board of `class`, counting from 1.
    pub(super) fn show_pupil(&self, place: usize, row: &PupilRow, class: &ClassView) {
        let (imp, stage) = (self.imp(), class.board.header.stage);
        let (is_ranked, presence) = (
            stage != Stage::Gathering,
            messages::class::presence(row.presence),
        );
        imp.pupil.set(row.id.0);
        imp.place.set_label(&place.to_string());
        imp.name.set_label(&row.name.to_string());
        imp.name
            .set_max_width_chars(if is_ranked { NAME_WIDTH } else { -1 });
        imp.presence.set_label(&presence);
        // Once it is over, leaving is worth a word only if it cost a place in the final.
        let matters = stage != Stage::Over || class.board.has_missed_final(place, row.wins);
        let is_missed = row.presence != Presence::Here && matters;
        imp.presence.set_visible(is_missed);
        imp.wins.set_label(&format!("★ {}", row.wins));
        imp.wins.set_visible(is_ranked);
        imp.pencil.set_visible(class.is_in_charge() && !is_ranked);
        self.set_can_target(class.is_in_charge());
        set_class(self, "own", class.pupil == Some(row.id));
        set_class(self, "missed", is_missed);
        for (number, medal) in (1..).zip(["gold", "silver", "bronze"]) {
            set_class(self, medal, stage == Stage::Over && place == number);
        }
        let standing = is_ranked.then(|| messages::class::standing(place, row.wins));
        describe(
            self,
            &row.name.to_string(),
            &[&standing.unwrap_or_default(), &presence],
        );
    }
}
