//! The Battle page: shows a [`Session`], and holds no rules.

mod action_button;
mod arena;
mod arena_view;
mod backup_state;
mod beats;
mod card;
mod celebration;
mod choices;
mod class_flow;
mod classroom;
mod connection;
mod countdown_label;
mod description;
mod dialog;
mod gauges;
mod help;
mod host_dialog;
mod input;
mod input_state;
mod join_dialog;
mod keys;
mod league;
mod league_file;
mod league_flow;
mod league_state;
mod leaving;
mod log;
mod narration;
mod narrator;
mod network;
pub(crate) mod page;
mod place_action;
mod pupil_dialog;
mod recovery;
mod remember;
mod result_panel;
mod results;
mod room_list;
mod room_row;
mod screens;
mod solo;
mod sounds;
mod start_screen;
mod team_button;
mod trainer_art;

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use self::arena::Arena;
use self::backup_state::BackupState;
use self::choices::PlayerChoices;
use self::classroom::Classroom;
use self::connection::Connection;
use self::dialog::Role;
use self::help::Help;
use self::input_state::InputState;
use self::league_state::LeagueState;
use self::narrator::Narrator;
use self::start_screen::StartScreen;
use crate::base::profile::Profile;
use crate::base::settings::Settings;
use crate::battle::model::computer::Difficulty;
use crate::battle::model::session::{Battle, Session};
use crate::widgets::background::Task;
use crate::widgets::double_click::DoubleClickGuard;
use crate::widgets::{accessible, menus};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/io/github/recreio/Recreio/battle/ui/page.ui")]
    #[properties(wrapper_type = super::BattlePage)]
    pub(crate) struct BattlePage {
        #[template_child]
        pub(super) menu_bar: TemplateChild<gtk::PopoverMenuBar>,
        #[template_child]
        pub(super) pages: TemplateChild<gtk::Stack>,
        #[template_child]
        pub(super) start_screen: TemplateChild<StartScreen>,
        #[template_child]
        pub(super) arena: TemplateChild<Arena>,
        #[template_child]
        pub(super) classroom: TemplateChild<Classroom>,
        #[template_child]
        pub(super) help: TemplateChild<Help>,
        /// Whether the help covers the start screen or the arena.
        pub(super) shows_help: Cell<bool>,
        /// Whether it is the player's turn while another page is showing.
        #[property(get)]
        pub(super) needs_attention: Cell<bool>,
        pub(super) connection: RefCell<Option<Connection>>,
        /// The chosen rules are also a property, which the menu and the start screen's buttons show and set.
        #[property(name = "rules", type = String, get = |imp: &Self| choices::rules_id(imp.choices.borrow().rules).to_owned(), set = |imp: &Self, id: String| imp.obj().choose_rules(&id))]
        pub(super) choices: RefCell<PlayerChoices>,
        /// Whether a question is open.
        pub(super) asking: Cell<bool>,
        pub(super) profile: OnceCell<Profile>,
        pub(super) league: LeagueState,
        pub(super) backup: BackupState,
        /// Brings a class's board back, a while after a match has ended.
        pub(super) back_to_class: RefCell<Option<Task>>,
        pub(super) input: InputState,
        pub(super) narrator: RefCell<Narrator>,
        pub(super) double_clicks: Rc<DoubleClickGuard>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for BattlePage {
        const NAME: &'static str = "RecreioBattlePage";
        type Type = super::BattlePage;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            StartScreen::ensure_type();
            Arena::ensure_type();
            Help::ensure_type();
            Classroom::ensure_type();
            super::BattlePage::install_actions(class);
            super::BattlePage::install_league_actions(class);
            super::BattlePage::install_class_actions(class);
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for BattlePage {}

    impl WidgetImpl for BattlePage {
        /// Takes the keys as the page comes into view.
        fn map(&self) {
            self.parent_map();
            self.obj().start_listening();
            self.narrator.borrow_mut().forget();
            self.obj().narrate_soon();
            self.obj().update_attention();
        }

        /// Gives the keys back as it goes out of view.
        fn unmap(&self) {
            self.parent_unmap();
            self.obj().stop_listening();
            self.obj().update_attention();
        }

        fn grab_focus(&self) -> bool {
            self.pages
                .visible_child()
                .is_some_and(|child| child.grab_focus())
        }
    }

    impl BoxImpl for BattlePage {}
}

glib::wrapper! {
    pub(crate) struct BattlePage(ObjectSubclass<imp::BattlePage>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

impl BattlePage {
    /// The idle page, with the choices in `settings`.
    fn new(profile: &Profile, settings: &Settings) -> Self {
        let page: Self = glib::Object::new();
        page.imp().profile.get_or_init(|| profile.clone());
        page.imp()
            .choices
            .replace(PlayerChoices::of_settings(settings));
        page.notify_rules();
        page.imp()
            .start_screen
            .suggest(settings.get(choices::DIFFICULTY).unwrap_or_default());
        accessible::leave_pages_unnamed(&page.imp().pages);
        menus::guard(&page.imp().menu_bar);
        // Whatever came up while a menu was open has yet to be given the keyboard.
        let settle = glib::clone!(
            #[weak]
            page,
            move || page.leave_menus()
        );
        menus::connect_closed(&page.imp().menu_bar, settle);
        page.imp().double_clicks.watch(&page);
        page.refresh();
        let (recovering, profile) = (page.clone(), profile.clone());
        glib::spawn_future_local(async move { recovering.recover(profile).await });
        page
    }

    /// Adds the actions that the menu and the buttons name.
    fn install_actions(class: &mut <imp::BattlePage as ObjectSubclass>::Class) {
        for (name, role) in [("battle.host", Role::Host), ("battle.join", Role::Guest)] {
            class.install_action_async(name, None, move |page, _, _| async move {
                page.ask_to_connect(role).await;
            });
        }
        for (name, difficulty) in [
            ("battle.easy", Difficulty::Easy),
            ("battle.normal", Difficulty::Normal),
            ("battle.hard", Difficulty::Hard),
        ] {
            class.install_action_async(name, None, move |page, _, _| async move {
                page.play_alone(difficulty).await;
            });
        }
        class.install_property_action("battle.rules", "rules");
        class.install_action("battle.help", None, |page, _, _| page.toggle_help());
        class.install_action_async("battle.disconnect", None, |page, _, _| async move {
            page.ask_to_leave().await;
        });
        class.install_action_async("battle.rematch", None, |page, _, _| async move {
            match page.difficulty_to_restart() {
                Some(difficulty) => page.play_alone(difficulty).await,
                None => page.request(Session::ask_rematch),
            }
        });
        for (name, choose) in [
            ("battle.act", Self::act as fn(&Self, usize)),
            ("battle.pick", Self::pick),
        ] {
            place_action::install::<imp::BattlePage>(class, name, move |page, place| {
                if page.is_fresh_click((name, place)) {
                    choose(page, place);
                }
            });
        }
    }

    /// Opens the help, or goes back to what it covers.
    fn toggle_help(&self) {
        self.imp().help.fill();
        self.imp().shows_help.update(|shows_help| !shows_help);
        self.refresh();
    }

    /// Whether there is a battle, and it passes `test`.
    fn battle_is(&self, test: impl FnOnce(&Battle) -> bool) -> bool {
        let connection = self.imp().connection.borrow();
        let session = connection.as_ref().map(|connection| &connection.session);
        session.and_then(Session::battle).is_some_and(test)
    }
}
