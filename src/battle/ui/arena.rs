//! A match on screen: the scene, the two cards, the moves, the team, the log and the result.

use std::cell::RefCell;

use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::action_button::ActionButton;
use super::arena_view::ArenaView;
use super::card::Card;
use super::keys::{ACTION_KEYS, TEAM_KEYS};
use super::log::Log;
use super::team_button::TeamButton;
use super::{beats, gauges};
use crate::battle::messages;
use crate::battle::model::name::Name;
use crate::battle::model::protocol::Pairing;
use crate::battle::model::rules::{Action, TEAM_SIZE};
use crate::battle::model::session::{Battle, LogItem, Turn};
use crate::battle::model::view::{Event, PlayerView};
use crate::battle::render::timeline::{Animation, Beat, Side};
use crate::drawing::Sprite;
use crate::widgets::font::font_scale;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/recreio/Recreio/battle/ui/arena.ui")]
    pub(crate) struct Arena {
        #[template_child]
        pub(super) arena_view: TemplateChild<ArenaView>,
        #[template_child]
        pub(super) status: TemplateChild<gtk::Frame>,
        #[template_child]
        pub(super) rules: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) switches: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) own_card: TemplateChild<Card>,
        #[template_child]
        pub(super) foe_card: TemplateChild<Card>,
        #[template_child]
        pub(super) prompt: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) actions: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) team: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) log: TemplateChild<Log>,
        #[template_child]
        pub(super) result: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) heading: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) question: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) rematch: TemplateChild<gtk::Button>,
        pub(super) action_buttons: [ActionButton; Action::ALL.len()],
        pub(super) team_buttons: [TeamButton; TEAM_SIZE],
        /// The view that the scene has been given.
        pub(super) animated_view: RefCell<Option<PlayerView>>,
        /// What has happened since, to be acted out when the next view comes.
        pub(super) pending_beats: RefCell<Vec<Beat>>,
        /// The button that last had the focus, which gets it back when it can be pressed again.
        pub(super) last_focus: glib::WeakRef<gtk::Widget>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Arena {
        const NAME: &'static str = "RecreioBattleArena";
        type Type = super::Arena;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            Card::ensure_type();
            Log::ensure_type();
            ArenaView::ensure_type();
            class.bind_template();
            class.bind_template_instance_callbacks();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for Arena {
        fn constructed(&self) {
            self.parent_constructed();
            self.obj().set_up();
        }
    }

    impl WidgetImpl for Arena {
        fn grab_focus(&self) -> bool {
            let (arena, last) = (self.obj(), self.last_focus.upgrade());
            let mut buttons = last.iter().chain(arena.buttons());
            buttons.any(|button| button.is_sensitive() && button.grab_focus())
                || (self.result.is_visible()
                    && self.result.child_focus(gtk::DirectionType::TabForward))
        }
    }

    impl BoxImpl for Arena {}
}

glib::wrapper! {
    pub(crate) struct Arena(ObjectSubclass<imp::Arena>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

/// More beats than any round has.
const MAX_PENDING_BEATS: usize = 12;
/// In an arena narrower than this, words of the usual size only fit beside smaller pictures.
const ROOMY_WIDTH: f64 = 1153.0;

#[gtk::template_callbacks]
impl Arena {
    /// Has `trainer` stand beside the player's creature.
    pub(super) fn set_trainer(&self, trainer: Option<Sprite>) {
        self.imp().arena_view.set_trainer(trainer);
    }

    /// Names the buttons, and puts them in their rows.
    fn set_up(&self) {
        let imp = self.imp();
        for (place, button) in imp.action_buttons.iter().enumerate() {
            button.set_up(Action::ALL[place], ACTION_KEYS[place]);
            add_button(&imp.actions, button.upcast_ref(), "battle.act", place);
        }
        for (place, button) in imp.team_buttons.iter().enumerate() {
            button.set_key(TEAM_KEYS[place]);
            add_button(&imp.team, button.upcast_ref(), "battle.pick", place);
        }
    }

    /// Keeps the life bars and the result in step with the scene.
    #[template_callback]
    fn on_moved(&self) {
        let imp = self.imp();
        imp.own_card
            .sync_with_scene(imp.arena_view.actor(Side::Own));
        imp.foe_card
            .sync_with_scene(imp.arena_view.actor(Side::Foe));
        // Solid, the result would cover the last hit. It never vanishes, as its buttons work.
        let is_decided = matches!(imp.arena_view.animation(), None | Some(Animation::Cheer));
        imp.result.set_opacity(if is_decided { 1.0 } else { 0.25 });
    }

    /// Fits the buttons to the window. They start narrow, so as never to push it past the screen.
    #[template_callback]
    fn on_resized(&self) {
        let is_narrow = f64::from(self.width()) < ROOMY_WIDTH * font_scale(self);
        gauges::set_class(self, "narrow", is_narrow);
    }

    /// Jumps to the end of the animations.
    pub(super) fn fast_forward(&self) {
        self.imp().arena_view.skip();
    }

    /// Has the scene act out the way to the view of `battle`, if that is new.
    fn animate_to(&self, battle: &Battle) {
        let imp = self.imp();
        let before = imp.animated_view.replace(Some(battle.view.clone()));
        if before.as_ref() != Some(&battle.view) {
            let is_lost = battle.turn() == Turn::Over { won: false };
            imp.arena_view
                .play(imp.pending_beats.take(), beats::cast(&battle.view), is_lost);
        }
    }

    /// The buttons for the actions, then those for the team.
    fn buttons(&self) -> impl Iterator<Item = &gtk::Widget> {
        let imp = self.imp();
        let actions = imp.action_buttons.iter().map(Cast::upcast_ref);
        actions.chain(imp.team_buttons.iter().map(Cast::upcast_ref))
    }

    /// Adds `item` to the log, and keeps it for the scene.
    pub(super) fn add_to_log(&self, item: &LogItem, pairing: &Pairing) {
        let imp = self.imp();
        imp.log.add(item, pairing);
        match *item {
            LogItem::Event { event, effect, .. } => {
                // A replacement waits for the defeat before it; anything else is a new round.
                if !matches!(event, Event::Entered { .. }) {
                    self.fast_forward();
                }
                let mut pending = imp.pending_beats.borrow_mut();
                pending.truncate(MAX_PENDING_BEATS);
                pending.extend(beats::beat(event, effect, pairing.seat));
            }
            // There is nothing to act out.
            LogItem::NoEffect { .. } => self.fast_forward(),
            LogItem::Began => {
                imp.animated_view.take();
                imp.pending_beats.take();
                imp.arena_view.play(Vec::new(), [None; 2], false);
                self.fast_forward();
            }
        }
    }

    /// Shows `battle` to the player called `name`.
    pub(super) fn show_battle(&self, battle: &Battle, name: &Name) {
        let (imp, view) = (self.imp(), &battle.view);
        if let Some(focused) = self.buttons().find(|button| button.is_focus()) {
            imp.last_focus.set(Some(focused));
        }
        let (own, foe) = (view.fighter(), view.foe);
        imp.own_card
            .show_side(name, view.creatures_left(), own, foe);
        imp.foe_card
            .show_side(&battle.pairing.opponent, view.foes_left, foe, own);
        self.show_status(battle);
        for (button, action) in imp.action_buttons.iter().zip(Action::ALL) {
            button.show_action(action, battle);
        }
        for (button, &member) in imp.team_buttons.iter().zip(&view.team) {
            button.show_member(member, battle);
        }
        self.show_result(battle);
        self.animate_to(battle);
        self.on_moved();
    }

    /// Says whose turn it is in `battle`, by which rules, and how many switches are left.
    fn show_status(&self, battle: &Battle) {
        let (imp, rules) = (self.imp(), battle.pairing.rules);
        let (prompt, rules_name) = (messages::prompt(battle), messages::rules(rules));
        let switches = match rules.switches() {
            0 => String::new(),
            _ => messages::switches(&battle.view),
        };
        imp.prompt.set_label(&prompt);
        gauges::set_class(&*imp.prompt, "own-turn", battle.is_own_turn());
        imp.rules.set_label(&rules_name);
        imp.rules.set_tooltip_text(Some(&messages::summary(rules)));
        imp.switches.set_label(&switches);
        imp.switches.set_visible(!switches.is_empty());
        gauges::describe(&*imp.status, &prompt, &[&rules_name, &switches]);
    }

    /// Shows how `battle` ended and asks about a rematch, unless it is still running.
    fn show_result(&self, battle: &Battle) {
        let imp = self.imp();
        imp.result.set_visible(!battle.is_running());
        if !battle.is_running() {
            let (heading, question) = messages::match_result(battle);
            imp.heading.set_label(&heading);
            imp.question.set_label(&question);
            gauges::describe(&*imp.result, &heading, &[&question]);
            imp.rematch.set_visible(battle.ended.is_none());
            gauges::set_class(
                &*imp.result,
                "won",
                battle.turn() == Turn::Over { won: true },
            );
        }
    }
}

/// Adds to `row` a `button` that activates the page's `action` with its `place`.
fn add_button(row: &gtk::Box, button: &gtk::Button, action: &'static str, place: usize) {
    // Naming the action on the button would tie all six to one sensitivity.
    button.connect_clicked(move |button| {
        let _ = button.activate_action(action, Some(&(place as u32).to_variant()));
    });
    row.append(button);
}
