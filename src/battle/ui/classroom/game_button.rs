//! A match on the board: its two players, and who won. Pressing it watches the match.

use std::cell::Cell;

use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use crate::battle::messages;
use crate::battle::model::session::ClassView;
use crate::battle::model::tournament::Game;
use crate::battle::model::view::Seat;
use crate::battle::ui::description::{describe, set_tooltip};
use crate::widgets::css::set_class;

/// The folder of the pictures that stand between two names.
const MARKS: &str = "/io/github/recreio/Recreio/battle/marks";

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/recreio/Recreio/battle/ui/game-button.ui")]
    pub(crate) struct GameButton {
        #[template_child]
        pub(super) one: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) two: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) mark: TemplateChild<gtk::Image>,
        /// Its place on the board, while the match can be watched.
        pub(super) table: Cell<Option<u32>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for GameButton {
        const NAME: &'static str = "RecreioBattleGameButton";
        type Type = super::GameButton;
        type ParentType = gtk::Button;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for GameButton {}
    impl WidgetImpl for GameButton {}
    impl ButtonImpl for GameButton {
        fn clicked(&self) {
            if let Some(table) = self.table.get() {
                let _ = self
                    .obj()
                    .activate_action("battle.watch", Some(&table.to_variant()));
            }
        }
    }
}

glib::wrapper! {
    pub(crate) struct GameButton(ObjectSubclass<imp::GameButton>)
        @extends gtk::Button, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Actionable;
}

impl Default for GameButton {
    fn default() -> Self {
        glib::Object::new()
    }
}

impl GameButton {
    /// Shows `game`, which is at `table` on the board of `class`.
    pub(super) fn show_game(&self, table: u32, game: &Game, class: &ClassView) {
        let (imp, board) = (self.imp(), &class.board);
        let names = game
            .players
            .map(|player| messages::class::player(board, player));
        for (seat, label) in Seat::BOTH.into_iter().zip([&imp.one, &imp.two]) {
            label.set_label(&names[seat.index()]);
            set_class(&**label, "winner", game.winner == Some(seat));
            set_class(&**label, "loser", game.winner == Some(seat.other()));
        }
        let is_live = class.is_live(game);
        imp.table.set(is_live.then_some(table));
        // Not an icon, which would be drawn small and then enlarged with the row.
        let mark = format!("{MARKS}/{}.svg", if is_live { "watch" } else { "versus" });
        if imp.mark.resource().as_deref() != Some(&mark) {
            imp.mark.set_resource(Some(&mark));
        }
        self.set_can_target(is_live);
        set_class(self, "live", is_live);
        let is_own = class
            .pupil
            .is_some_and(|pupil| game.seat_of(pupil).is_some());
        set_class(self, "own", is_own);
        let (title, state) = messages::class::game(&names, game.winner, is_live);
        set_tooltip(self, &state);
        describe(self, &title, &[&state]);
    }
}
